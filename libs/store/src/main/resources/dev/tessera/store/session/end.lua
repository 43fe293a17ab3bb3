-- Voids the resume token of the given session, or with 0 of any.
local player, session = nextKey(), nextArg()
if session == '0' or redis.call('HGET', player, 'session') == session then
  redis.call('HDEL', player, 'token')
end
return {}

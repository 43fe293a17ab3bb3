-- Stores the controls, unless Redis has later ones.
local controls, version = nextKey(), nextArg()
if tonumber(redis.call('HGET', controls, 'version') or 0) < tonumber(version) then
  redis.call('HSET', controls, 'version', version, 'message', nextArg())
end
return {}

-- Continues a session on a new connection. Returns name, session and connection, or nothing for a void token.

local names, player, online = nextKey(), nextKey(), nextKey()
local id, tokenHash, address = nextArg(), nextArg(), nextArg()

local token, session, validUntil = unpack(redis.call('HMGET', player, 'token', 'session', 'until'))
if token ~= tokenHash or (redis.call('SISMEMBER', online, id) == 0 and nowMillis() > tonumber(validUntil)) then
  return {}
end
redis.call('HSET', player, 'address', address, 'visited', whole(nowMillis()))
return { redis.call('HGET', names, id), session, redis.call('HINCRBY', player, 'connection', 1) }

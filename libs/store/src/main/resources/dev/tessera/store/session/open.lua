-- Starts a session, which voids the last one's resume token. Returns name and number, or nothing for a player that is
-- absent or has to leave the world first.

local names, player, resting, online = nextKey(), nextKey(), nextKey(), nextKey()
local id, name, tokenHash, resumeMillis, address = nextArg(), nextArg(), nextArg(), nextCount(), nextArg()

local storedName = redis.call('HGET', names, id)
if not storedName then
  return {}
end
-- Login's name is the true one: Redis may have lost a rename.
if storedName ~= name then
  redis.call('HSET', names, id, name)
  redis.call('HSET', player, 'renamed', 1)
end
-- A cell reads a name only as the character comes in.
if redis.call('HEXISTS', player, 'renamed') == 1 and redis.call('SISMEMBER', online, id) == 1 then
  return {}
end
redis.call('HDEL', player, 'renamed')
-- From the clock, so that numbers go on rising after Redis has lost the player.
local now = nowMillis()
local number = whole(math.max(now, (redis.call('HGET', player, 'connection') or 0) + 1))
redis.call('HSET', player, 'session', number, 'connection', number, 'token', tokenHash)
redis.call('HSET', player, 'until', whole(now + resumeMillis), 'address', address, 'visited', whole(now))
redis.call('ZADD', resting, 'XX', whole(now), id)
return { name, number, number }

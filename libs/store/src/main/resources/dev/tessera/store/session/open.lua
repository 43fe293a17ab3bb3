-- Starts a session, which voids the last one's resume token. Returns name and number, or nothing for an absent player.

local names, player, resting = nextKey(), nextKey(), nextKey()
local id, tokenHash, resumeMillis = nextArg(), nextArg(), nextCount()

local name = redis.call('HGET', names, id)
if not name then
  return {}
end
-- From the clock, so that numbers go on rising after Redis has lost the player.
local now = nowMillis()
local number = whole(math.max(now, (redis.call('HGET', player, 'connection') or 0) + 1))
redis.call('HSET', player, 'session', number, 'connection', number, 'token', tokenHash)
redis.call('HSET', player, 'until', whole(now + resumeMillis))
redis.call('ZADD', resting, 'XX', whole(now), id)
return { name, number, number }

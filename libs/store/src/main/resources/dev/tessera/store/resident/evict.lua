-- Removes a character that has rested long enough, if the archive has all of it. Returns 1, or nothing.

local meta, names, owners, resting, player, holder = nextKey(), nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local id, restingBefore, archivedVersion = nextArg(), nextCount(), nextArg()

local since = redis.call('ZSCORE', resting, id)
if isPaused(meta) or not since or tonumber(since) > restingBefore then
  return {}
end
if redis.pcall('HGET', holder, 'v') ~= archivedVersion or hasField(holder, '^m:') then
  -- To the back of the line, so that it does not hold up the others.
  redis.call('ZADD', resting, whole(nowMillis()), id)
  return {}
end
redis.call('HINCRBY', meta, 'evictions', 1)
redis.call('HDEL', names, id)
redis.call('HDEL', owners, id)
redis.call('ZREM', resting, id)
redis.call('DEL', player, holder)
return { 1 }

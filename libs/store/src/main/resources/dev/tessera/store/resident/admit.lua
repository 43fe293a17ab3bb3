-- Makes Redis hold a character, and name a usable cell for it. Returns 1, or nothing if what the caller read may be
-- out of date.

local meta, names, owners, cells, orphans = nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local online, resting, player, holder, formerLive = nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local formerPopulation = nextKey()
local id, name, generation, evictions = nextArg(), nextArg(), nextArg(), nextArg()
local formerCell, formerCopy, toCell, state = nextArg(), nextArg(), nextArg(), nextArg()

local current = redis.call('HMGET', meta, 'generation', 'evictions')
local cell, epoch = ownerOf(owners, id)
local mayBeStale = (current[2] or '0') ~= evictions and redis.call('HEXISTS', names, id) == 0
if isPaused(meta) or current[1] ~= generation or mayBeStale or (cell or '0') ~= formerCell then
  return {}
end

-- A holder that has gone missing by itself may have been ahead of the archive: that takes a repair.
if redis.call('EXISTS', holder) == 0 and redis.call('HEXISTS', names, id) == 0 then
  writeFields(holder)
end
if redis.call('HSET', names, id, name) == 1 then
  redis.call('HSET', player, 'state', state)
elseif cell and redis.call('HEXISTS', cells, cell) == 1 and redis.call('SISMEMBER', orphans, cell) == 0 then
  return { 1 }
end

local stranded = redis.call('HGET', formerLive, id)
if stranded then
  redis.call('HSET', player, 'state', stranded)
  redis.call('HDEL', formerLive, id)
  redis.call('SREM', online, id)
  redis.call('HINCRBY', formerPopulation, formerCopy, -1)
end
passOwnership(owners, id, toCell, epoch)
redis.call('ZADD', resting, whole(nowMillis()), id)
return { 1 }

-- Changes a character that is out of the world and still as it was inspected. Returns 1, or nothing.
local meta, names, owners, online, resting = nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local player, holder = nextKey(), nextKey()
local id, generation, dump, state = nextArg(), nextArg(), nextArg(), nextArg()

local function remove()
  -- An admission that read the archive before this must read it again.
  redis.call('HINCRBY', meta, 'evictions', 1)
  redis.call('HDEL', names, id)
  redis.call('HDEL', owners, id)
  redis.call('ZREM', resting, id)
  redis.call('DEL', player, holder)
  return { 1 }
end

local changes = {}

function changes.evict()
  local since = redis.call('ZSCORE', resting, id)
  return since and tonumber(since) <= nextCount() and remove() or {}
end

function changes.postpone()
  redis.call('ZADD', resting, 'XX', whole(nowMillis()), id)
  return { 1 }
end

function changes.purge()
  local outbox, outcome, entry, keepMillis = nextKey(), nextKey(), nextArg(), nextArg()
  -- An evicted character looks the same before and after its purge, so only the key tells a repeat.
  if dump == '' and redis.call('EXISTS', outcome) == 1 then
    return {}
  end
  appendToOutbox(meta, outbox, entry)
  redis.call('SET', outcome, '', 'PX', keepMillis)
  return remove()
end

function changes.replace()
  redis.call('HSET', player, 'state', nextArg())
  redis.call('DEL', holder)
  writeFields(holder)
  redis.call('PUBLISH', nextArg(), nextArg())
  return { 1 }
end

if isPaused(meta) or redis.call('HGET', meta, 'generation') ~= generation or redis.call('SISMEMBER', online, id) == 1
  or (redis.call('DUMP', holder) or '') ~= dump or (redis.call('HGET', player, 'state') or '') ~= state then
  return {}
end
return changes[nextArg()]()

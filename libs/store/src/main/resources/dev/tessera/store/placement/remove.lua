-- The leader removes a cell that has handed all its players on, or a whole space that has no players. Returns 1; 0 if
-- it is not empty; or nothing.

local meta, cells, placements, writes, owners = nextKey(), nextKey(), nextKey(), nextKey(), nextKey()
local quarantine, orphans, origins, population = nextKey(), nextKey(), nextKey(), nextKey()
local leader, copy, wholeSpace = nextArg(), nextArg(), nextArg() == '1'

if not isLeader(meta, leader) or isPaused(meta) then
  return {}
end
local doomed = {}
for i = 1, nextCount() do
  local cell = { id = nextArg(), live = nextKey(), arrivals = nextKey() }
  if redis.call('HGET', cells, cell.id) ~= nextArg() then
    return { 0 }
  end
  doomed[i] = cell
end
local function closeSpace()
  if redis.call('HGET', population, copy) ~= '0' then
    return false
  end
  redis.call('HDEL', population, copy)
  redis.call('DEL', origins)
  for _ = 1, nextCount() do
    dropUnlessItHolds(nextKey())
  end
  return true
end

local function bequeath(live)
  local heirLive, heirArrivals, heir = nextKey(), nextKey(), nextArg()
  local left = {}
  for _ = 1, nextCount() do
    local id = nextArg()
    left[#left + 1] = redis.call('HEXISTS', live, id) == 1 and id or nil
  end
  if redis.call('HLEN', live) ~= #left or redis.call('HEXISTS', cells, heir) == 0 then
    return false
  end
  for _, id in ipairs(left) do
    passOwnership(owners, id, heir, (select(2, ownerOf(owners, id))))
    redis.call('HSET', heirLive, id, redis.call('HGET', live, id))
    redis.call('SADD', heirArrivals, id)
    redis.call('HDEL', live, id)
  end
  return true
end

if not (wholeSpace and closeSpace() or not wholeSpace and bequeath(doomed[1].live)) then
  return { 0 }
end
for _, cell in ipairs(doomed) do
  for _, id in ipairs(redis.call('HKEYS', cell.live)) do
    redis.call('HDEL', owners, id)
  end
  redis.call('DEL', cell.live, cell.arrivals)
  for _, hash in ipairs({ cells, placements, writes, quarantine }) do
    redis.call('HDEL', hash, cell.id)
  end
  redis.call('SREM', orphans, cell.id)
end
return { 1 }

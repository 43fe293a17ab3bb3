-- The leader removes a cell that has handed all its entities on, or a whole space that has no players. Returns 1; 0 if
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
  if redis.call('HGET', cells, cell.id) ~= nextArg() or (not wholeSpace and redis.call('EXISTS', cell.live) == 1) then
    return { 0 }
  end
  doomed[i] = cell
end
if wholeSpace then
  if redis.call('HGET', population, copy) ~= '0' then
    return { 0 }
  end
  redis.call('HDEL', population, copy)
  redis.call('DEL', origins)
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
for _ = 1, nextCount() do
  dropUnlessItHolds(nextKey())
end
return { 1 }

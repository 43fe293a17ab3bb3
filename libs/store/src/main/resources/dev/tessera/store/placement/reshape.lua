-- The leader changes the regions of a space's cells, and may add a cell. Returns the new cell's id, or 0; -1 if the
-- space's tree is not as the leader read it; or nothing.

local meta, cells = nextKey(), nextKey()
local leader, added = nextArg(), nextArg()

if not isLeader(meta, leader) or isPaused(meta) then
  return {}
end
for _ = 1, nextCount() do
  if redis.call('HGET', cells, nextArg()) ~= nextArg() then
    return { -1 }
  end
end
writeFields(cells)
if added == '' then
  return { 0 }
end
local cell = whole(redis.call('HINCRBY', meta, 'cell', 1))
redis.call('HSET', cells, cell, added)
return { cell }

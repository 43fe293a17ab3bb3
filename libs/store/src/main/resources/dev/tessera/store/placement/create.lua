-- The leader adds a map's open world, as one space with one cell. Returns the cell's id, or nothing.

local meta, cells = nextKey(), nextKey()
local leader, map = nextArg(), nextArg()

if not isLeader(meta, leader) or isPaused(meta) then
  return {}
end
local cell = whole(redis.call('HINCRBY', meta, 'cell', 1))
redis.call('HSET', cells, cell, cell .. ' ' .. map)
return { cell }

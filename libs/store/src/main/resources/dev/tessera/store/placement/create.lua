-- The leader opens a space, with one cell. Returns the cell's id; 0 if the space is there already; or nothing.

local meta, cells, population = nextKey(), nextKey(), nextKey()
local leader, map, copy = nextArg(), nextArg(), nextArg()

if not isLeader(meta, leader) or isPaused(meta) then
  return {}
elseif redis.call('HSETNX', population, copy, 0) == 0 then
  return { 0 }
end
local cell = whole(redis.call('HINCRBY', meta, 'cell', 1))
redis.call('HSET', cells, cell, cell .. ' ' .. map .. ' ' .. copy .. ' *')
return { cell }

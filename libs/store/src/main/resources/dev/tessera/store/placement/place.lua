-- The leader gives a cell to a zone under a higher fence, or to nobody. Returns the fence, or nothing.

local meta, placements, cells = nextKey(), nextKey(), nextKey()
local leader, cell, zone = nextArg(), nextArg(), nextArg()

if not isLeader(meta, leader) or isPaused(meta) or redis.call('HEXISTS', cells, cell) == 0 then
  return {}
end
local fence = whole(redis.call('HINCRBY', meta, 'fence', 1))
if zone == '' then
  redis.call('HDEL', placements, cell)
else
  redis.call('HSET', placements, cell, fence .. ' ' .. zone)
end
return { fence }

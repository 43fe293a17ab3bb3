-- Returns the cell that owns a character and its placement (empty if it has none); nothing if no usable cell is named.

local owners, cells, orphans, placements = nextKey(), nextKey(), nextKey(), nextKey()

local cell = ownerOf(owners, nextArg())
if not cell or redis.call('HEXISTS', cells, cell) == 0 or redis.call('SISMEMBER', orphans, cell) == 1 then
  return {}
end
return { cell, redis.call('HGET', placements, cell) or '' }

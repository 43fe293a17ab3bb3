-- Returns for each character the cell that owns it and its placement (empty if it has none); nothing if no usable cell
-- is named.

local owners, cells, orphans, placements = nextKey(), nextKey(), nextKey(), nextKey()

local routes, byCell = {}, { [''] = {} }
for i, id in ipairs(ARGV) do
  local cell = ownerOf(owners, id) or ''
  if not byCell[cell] then
    local usable = redis.call('HEXISTS', cells, cell) == 1 and redis.call('SISMEMBER', orphans, cell) == 0
    byCell[cell] = usable and { cell, redis.call('HGET', placements, cell) or '' } or {}
  end
  routes[i] = byCell[cell]
end
return routes

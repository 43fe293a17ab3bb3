-- Returns, as of one moment, for each cell the entities whose state it stores, each with the cell that owns it.

local owners = nextKey()

local cells = {}
for i = 1, nextCount() do
  cells[i] = {}
  for j, id in ipairs(redis.call('HKEYS', nextKey())) do
    cells[i][j] = { id, ownerOf(owners, id) or '0' }
  end
end
return cells

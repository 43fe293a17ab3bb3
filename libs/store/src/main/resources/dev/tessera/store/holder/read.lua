-- Returns the fields of each holder. A further key is written, so that waiting for replicas covers what was read.
local holders = {}
for i = 1, nextCount() do
  holders[i] = holderFields(nextKey())
end
local barrier = nextKey()
if barrier then
  redis.call('SET', barrier, '')
end
return holders

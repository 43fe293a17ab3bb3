-- Returns a holder's fields. A second key is written, so that waiting for replicas covers what was read.
local holder, barrier = nextKey(), nextKey()
if barrier then
  redis.call('SET', barrier, '')
end
return holderFields(holder)

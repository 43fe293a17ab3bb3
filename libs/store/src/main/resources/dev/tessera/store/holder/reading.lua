-- Where the journal stands, and for each holder whether it is a loaded character, and its fields.
local meta, names = nextKey(), nextKey()
local journal = redis.call('HMGET', meta, 'generation', 'sequence')
local reading = { journal[1] or 0, journal[2] or 0, isPaused(meta) and 1 or 0 }
for i = 1, nextCount() do
  reading[3 + i] = { redis.call('HEXISTS', names, nextArg()), holderFields(nextKey()) }
end
return reading

-- Removes a cell's posting, if it is still the given one.
local postings, cell = nextKey(), nextArg()
return redis.call('HGET', postings, cell) == nextArg() and { redis.call('HDEL', postings, cell) } or {}

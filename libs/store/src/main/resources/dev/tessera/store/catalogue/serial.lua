-- Returns a serial number for a new id, or nothing while the counter may be behind.
local meta = nextKey()
return isPaused(meta) and {} or { redis.call('HINCRBY', meta, 'serial', 1) }

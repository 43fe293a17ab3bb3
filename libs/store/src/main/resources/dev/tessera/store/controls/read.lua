-- Returns the version that Redis has, and the controls too if they are later than the caller's.
local controls, known = nextKey(), nextCount()
local version = redis.call('HGET', controls, 'version') or '0'
return tonumber(version) > known and { version, redis.call('HGET', controls, 'message') } or { version }

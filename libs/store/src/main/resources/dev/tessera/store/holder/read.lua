-- Returns a holder's fields, or a single value if its key is of another type.

local fields = redis.pcall('HGETALL', nextKey())
return fields.err and { fields.err } or fields

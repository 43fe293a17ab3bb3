local address, at = unpack(redis.call('HMGET', nextKey(), 'address', 'visited'))
return address and { address, at } or {}

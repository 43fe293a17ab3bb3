local stored = redis.call('HGET', nextKey(), 'catalogue')
return stored and { stored } or {}

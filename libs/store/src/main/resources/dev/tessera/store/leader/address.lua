return { redis.call('GET', nextKey()) or '' }

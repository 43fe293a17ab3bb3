-- Marks commits that the archive holds as applied.

for _, key in ipairs(KEYS) do
  redis.call('SET', key, '', 'PX', ARGV[1])
end
return {}

-- name: all
SELECT id, name FROM realms ORDER BY id

-- name: lock-named
INSERT INTO players (id, name) VALUES (:id, :name) ON CONFLICT (id) DO UPDATE SET name = excluded.name RETURNING deleted

-- name: lock
INSERT INTO players (id) VALUES (:id) ON CONFLICT (id) DO UPDATE SET name = players.name RETURNING name

-- name: mark-deleted
UPDATE players SET deleted = true WHERE id = :id

-- name: purge
DELETE FROM players WHERE id = :id

-- name: lock
INSERT INTO players (id, name) VALUES (:id, :name)
ON CONFLICT (id) DO UPDATE SET name = CASE WHEN players.name = '' AND NOT players.purged THEN excluded.name ELSE players.name END
RETURNING name, deleted, purged, map

-- name: maps
SELECT id, map FROM players WHERE id = ANY (:ids::bigint[])

-- name: move
UPDATE players SET map = :map, map_since = :at WHERE id = :player AND map_since <= :at

-- name: enter
UPDATE players SET banned = false WHERE id = :id AND banned

-- name: ban
UPDATE players SET banned = true WHERE id = :id

-- name: rename
UPDATE players SET name = :name WHERE id = :id

-- name: delete
UPDATE players SET deleted = true WHERE id = :id

-- name: restore
UPDATE players SET deleted = false WHERE id = :id

-- name: purge
UPDATE players SET purged = true, name = '', map = '', muted_until = 0, mute_reason = '' WHERE id = :id

-- name: add
INSERT INTO deeds (realm, key) VALUES (:realm, :key) ON CONFLICT DO NOTHING

-- name: sweep
-- Twice as long as Kafka keeps them.
DELETE FROM deeds
WHERE ctid IN (SELECT ctid FROM deeds WHERE at < now() - interval '28 days' LIMIT 100000 FOR UPDATE SKIP LOCKED)

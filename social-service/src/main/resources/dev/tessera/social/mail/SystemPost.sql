-- name: record
INSERT INTO system_letters (key, letter, unsent) VALUES (:key, :letter, :mail) ON CONFLICT DO NOTHING

-- name: letter
SELECT letter FROM system_letters WHERE key = :key

-- name: take
WITH waiting AS (SELECT key, unsent FROM system_letters WHERE key = :key AND unsent IS NOT NULL FOR UPDATE)
UPDATE system_letters SET unsent = NULL FROM waiting WHERE system_letters.key = waiting.key RETURNING letter, waiting.unsent

-- name: unsent
-- In no fixed order, so that one which cannot be sent does not hold up the others.
SELECT key FROM system_letters WHERE unsent IS NOT NULL ORDER BY random() LIMIT 100

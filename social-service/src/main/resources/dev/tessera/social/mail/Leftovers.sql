-- name: add
INSERT INTO leftovers VALUES (:id, :realm, :player, :key, :seenEmpty, now() + :seconds * interval '1 second')
ON CONFLICT (id) DO UPDATE SET player = excluded.player, seen_empty = excluded.seen_empty, due = excluded.due

-- name: take
DELETE FROM leftovers
WHERE id IN (SELECT id FROM leftovers WHERE due <= now() ORDER BY due LIMIT 100 FOR UPDATE SKIP LOCKED)
RETURNING id, realm, player, text_key, seen_empty

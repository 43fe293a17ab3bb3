-- name: add
INSERT INTO messages (realm, channel, room, sender, audience, text, typed)
VALUES (:realm, :channel, :room, :player, :audience::bigint[], :text, nullif(:typed, :text))
RETURNING id, channel, (SELECT name FROM players WHERE players.id = sender) AS "from",
    coalesce((SELECT name FROM players WHERE players.id = room AND channel = 'whisper'), '') AS "to", text, millis(at) AS at

-- name: heard
SELECT id, channel, "from", "to", text, millis(at) AS at FROM named_messages
WHERE audience @> ARRAY[:player::bigint] AND channel = :channel AND id < :before
  AND :room IN (0, room) AND :partner IN (0, room, sender)
  AND sender NOT IN (SELECT blocked FROM blocks WHERE player = :player)
ORDER BY id DESC LIMIT :most

-- name: of-realm
SELECT id, channel, "from", "to", text, millis(at) AS at FROM named_messages
WHERE audience IS NULL AND realm = :realm AND id < :before
  AND sender NOT IN (SELECT blocked FROM blocks WHERE player = :player)
ORDER BY id DESC LIMIT :most

-- name: sent-by
SELECT id, channel, "from", "to", coalesce(typed, text) AS text, millis(at) AS at FROM named_messages
WHERE sender = :player
ORDER BY id DESC LIMIT 10000

-- name: purge
DELETE FROM messages WHERE sender = :player OR (channel = 'whisper' AND audience @> ARRAY[:player::bigint])

-- name: sweep
DELETE FROM messages
WHERE id IN (SELECT id FROM messages WHERE at < now() - :seconds * interval '1 second' LIMIT 100000 FOR UPDATE SKIP LOCKED)

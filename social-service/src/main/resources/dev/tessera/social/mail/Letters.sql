-- name: add
INSERT INTO letters (id, realm, sender, recipient, subject, body, key, params, goods, kept, expires_at)
VALUES (:id, :realm, :sender, :player, :subject, :body, :key, :params, :goods, :kept, now() + :seconds * interval '1 second')

-- name: find
SELECT * FROM named_letters WHERE id = :id

-- name: of
SELECT * FROM named_letters WHERE recipient = :player AND position < :before ORDER BY position DESC LIMIT :most

-- name: sent-by
SELECT * FROM named_letters WHERE sender = :player AND sender <> 0 AND NOT returned ORDER BY position DESC

-- name: count
SELECT count(*) FILTER (WHERE sender <> 0 AND NOT returned) AS from_players, count(*) FILTER (WHERE returned) AS returned,
       count(*) FILTER (WHERE NOT read) AS unread
FROM letters WHERE recipient = :player

-- name: expired
SELECT * FROM named_letters WHERE expires_at <= now() ORDER BY expires_at LIMIT 500

-- name: mark-read
UPDATE letters SET read = true WHERE id = :id

-- name: send-back
UPDATE letters
SET sender = recipient, recipient = sender, returned = true, kept = true, read = false, position = DEFAULT,
    sent_at = now(), expires_at = now() + :seconds * interval '1 second'
WHERE id = :id

-- name: prolong
UPDATE letters SET expires_at = now() + :seconds * interval '1 second' WHERE id = :id

-- name: delete
DELETE FROM letters WHERE id = :id

-- name: forget-sender
-- A returned letter's text is its recipient's own.
UPDATE letters
SET sender = 0, subject = CASE WHEN returned THEN subject ELSE '' END, body = CASE WHEN returned THEN body ELSE '' END
WHERE sender = :player AND sender <> 0

-- name: circle
SELECT kind, id, name
FROM (
    SELECT 'friend', friend, since FROM friendships WHERE player = :player
    UNION ALL SELECT 'incoming', sender, sent_at FROM friend_requests WHERE recipient = :player
    UNION ALL SELECT 'outgoing', recipient, sent_at FROM friend_requests WHERE sender = :player
    UNION ALL SELECT 'blocked', blocked, since FROM blocks WHERE player = :player
) relations (kind, id, since)
JOIN players USING (id)
ORDER BY since, id

-- name: add-request
INSERT INTO friend_requests (sender, recipient) VALUES (:player, :other)

-- name: befriend
WITH answered AS (DELETE FROM friend_requests WHERE sender = :player AND recipient = :other)
INSERT INTO friendships (player, friend) VALUES (:player, :other), (:other, :player)

-- name: part
WITH requests AS (DELETE FROM friend_requests WHERE (sender, recipient) IN ((:player, :other), (:other, :player)))
DELETE FROM friendships WHERE (player, friend) IN ((:player, :other), (:other, :player))

-- name: block
INSERT INTO blocks (player, blocked) VALUES (:player, :other)

-- name: unblock
DELETE FROM blocks WHERE player = :player AND blocked = :other

-- name: is-blocked
SELECT EXISTS (SELECT FROM blocks WHERE (player, blocked) IN ((:player, :other), (:other, :player)))

-- name: blockers
SELECT id, name FROM blocks JOIN players ON id = player WHERE blocked = :player

-- name: take-untold
WITH taken AS (UPDATE friend_requests SET told = true WHERE recipient = :player AND NOT told RETURNING sender, sent_at)
SELECT name FROM taken JOIN players ON id = sender ORDER BY sent_at

-- name: mark-untold
UPDATE friend_requests SET told = false WHERE recipient = :player AND told

-- name: remove-all
WITH requests AS (DELETE FROM friend_requests WHERE sender = :player OR recipient = :player),
     unblocked AS (DELETE FROM blocks WHERE player = :player OR blocked = :player)
DELETE FROM friendships WHERE player = :player OR friend = :player

-- name: sweep
DELETE FROM friend_requests
WHERE (sender, recipient) IN (
    SELECT sender, recipient FROM friend_requests
    WHERE sent_at < now() - :seconds * interval '1 second'
    FOR UPDATE SKIP LOCKED
)

-- name: lock
INSERT INTO reply_windows (player, session) VALUES (:player, :session)
ON CONFLICT (player, session) DO UPDATE SET used_at = now()
RETURNING forgotten

-- name: find
SELECT reply FROM replies WHERE player = :player AND session = :session AND request = :request

-- name: store
INSERT INTO replies VALUES (:player, :session, :request, :reply)

-- name: trim
WITH dropped AS (
    DELETE FROM replies
    WHERE player = :player AND session = :session AND request = (
        SELECT request FROM replies WHERE player = :player AND session = :session
        ORDER BY request DESC OFFSET :size LIMIT 1
    )
    RETURNING request
)
UPDATE reply_windows SET forgotten = dropped.request FROM dropped WHERE player = :player AND session = :session

-- name: purge
DELETE FROM reply_windows WHERE player = :player

-- name: sweep
-- A request is sent again only while its client waits for the reply, which is far less than a day.
DELETE FROM reply_windows
WHERE (player, session) IN (
    SELECT player, session FROM reply_windows WHERE used_at < now() - interval '1 day' LIMIT 10000 FOR UPDATE SKIP LOCKED
)

-- name: open
WITH evicted AS (
    DELETE FROM sessions
    WHERE id IN (SELECT id FROM sessions WHERE account = :account ORDER BY expires_at DESC OFFSET :othersKept)
)
INSERT INTO sessions (account, family_digest, current_digest, expires_at)
VALUES (:account, :family, :current, now() + :seconds * interval '1 second')
RETURNING id

-- name: rotate
UPDATE sessions
SET current_digest = :next, expires_at = now() + :seconds * interval '1 second'
WHERE family_digest = :family AND current_digest = :current AND expires_at > now()
RETURNING account, id AS session

-- name: end-family
DELETE FROM sessions WHERE family_digest = :family AND expires_at > now()

-- name: is-live
SELECT EXISTS (SELECT FROM sessions WHERE id = :session AND account = :account AND expires_at > now())

-- name: end
DELETE FROM sessions WHERE id = :session

-- name: end-others
DELETE FROM sessions WHERE account = :account AND id <> :session

-- name: sweep
DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE expires_at < now() FOR UPDATE SKIP LOCKED)

-- name: end-all
DELETE FROM sessions WHERE account = :account

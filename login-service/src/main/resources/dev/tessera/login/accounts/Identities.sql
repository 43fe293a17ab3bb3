-- name: create-account
-- The identity comes first, so that one that is taken leaves no account behind.
WITH identity AS (
    INSERT INTO identities (provider, subject, account, username, password_hash)
    VALUES (:provider, :subject, nextval(pg_get_serial_sequence('accounts', 'id')), :username, :passwordHash)
    ON CONFLICT DO NOTHING
    RETURNING account
)
INSERT INTO accounts (id) OVERRIDING SYSTEM VALUE SELECT account FROM identity RETURNING id

-- name: with-username
SELECT provider, subject, username, password_hash FROM identities WHERE provider = 'password' AND subject = :subject

-- name: of-account
SELECT provider, subject, username, password_hash FROM identities WHERE account = :account ORDER BY provider

-- name: hold
SELECT account FROM identities
WHERE provider = :provider AND subject = :subject AND password_hash = :passwordHash
FOR NO KEY UPDATE

-- name: replace
UPDATE identities
SET provider = :provider, subject = :subject, username = :username, password_hash = :passwordHash
WHERE provider = :oldProvider AND subject = :oldSubject AND password_hash = :oldHash

-- name: sweep
DELETE FROM accounts
WHERE id IN (
    SELECT account FROM identities guest
    WHERE provider = 'guest'
      AND NOT EXISTS (SELECT FROM sessions WHERE account = guest.account)
      AND NOT EXISTS (SELECT FROM characters WHERE account = guest.account)
    LIMIT 1000
    FOR UPDATE SKIP LOCKED
)

-- name: remove-account
DELETE FROM accounts WHERE id = :account

-- name: owner
SELECT account FROM characters WHERE id = :character

-- name: account
SELECT created_at FROM accounts WHERE id = :account

-- name: lock-identities
SELECT provider FROM identities WHERE account = :account FOR UPDATE

-- name: lock
SELECT id FROM accounts WHERE id = :account FOR UPDATE

-- name: identities
SELECT provider, CASE provider WHEN 'password' THEN username WHEN 'guest' THEN '' ELSE subject END AS name
FROM identities
WHERE account = :account
ORDER BY provider

-- name: characters
SELECT id, realm, name, created_at, deleted_at FROM characters WHERE account = :account ORDER BY id

-- name: sessions
SELECT expires_at FROM sessions WHERE account = :account AND expires_at > now() ORDER BY expires_at

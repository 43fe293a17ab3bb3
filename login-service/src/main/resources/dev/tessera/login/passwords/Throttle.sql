-- name: wait-seconds
SELECT coalesce(ceil(extract(epoch FROM max(expires_at) - now())), 0)::bigint
FROM failures
JOIN (VALUES (:pair, :perPair), (:username, :perUsername), (:address, :perAddress)) limits (digest, most) USING (digest)
WHERE count >= most
  AND expires_at > now()
  AND (digest = :pair OR NOT EXISTS (SELECT FROM known_pairs WHERE digest = :pair AND expires_at > now()))

-- name: fail
INSERT INTO failures AS old
SELECT digest, 1, now() + :seconds * interval '1 second'
FROM (VALUES (:pair), (:username), (:address)) counted (digest)
ORDER BY digest
ON CONFLICT (digest) DO UPDATE
SET count      = CASE WHEN old.expires_at > now() THEN old.count + 1 ELSE 1 END,
    expires_at = CASE WHEN old.expires_at > now() THEN old.expires_at ELSE excluded.expires_at END

-- name: succeed
WITH forgiven AS (DELETE FROM failures WHERE digest = :pair)
INSERT INTO known_pairs VALUES (:pair, now() + interval '30 days', :username)
ON CONFLICT (digest) DO UPDATE SET expires_at = excluded.expires_at, username = excluded.username

-- name: sweep
WITH forgotten AS (
    DELETE FROM known_pairs
    WHERE digest IN (SELECT digest FROM known_pairs WHERE expires_at < now() FOR UPDATE SKIP LOCKED)
)
DELETE FROM failures WHERE digest IN (SELECT digest FROM failures WHERE expires_at < now() FOR UPDATE SKIP LOCKED)

-- name: forget
WITH forgiven AS (DELETE FROM failures WHERE digest = :username)
DELETE FROM known_pairs WHERE username = :username

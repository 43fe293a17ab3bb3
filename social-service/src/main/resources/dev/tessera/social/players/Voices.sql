-- name: find
SELECT muted_until, mute_reason FROM players WHERE id = :player

-- name: mute
UPDATE players SET muted_until = :until, mute_reason = :reason WHERE id = :player

-- name: spend
INSERT INTO rate_limits VALUES (:player, :what, now() + :cost * interval '1 millisecond')
ON CONFLICT (player, what) DO UPDATE SET rested = greatest(rate_limits.rested, now()) + :cost * interval '1 millisecond'
WHERE rate_limits.rested + :cost * interval '1 millisecond' <= now() + :most * interval '1 millisecond'

-- name: sweep
DELETE FROM rate_limits WHERE ctid IN (SELECT ctid FROM rate_limits WHERE rested < now() FOR UPDATE SKIP LOCKED)

-- name: add
INSERT INTO outbox (event) VALUES (:event)

-- name: size
SELECT count(*) FROM outbox

-- name: take-turn
-- The time-out frees the turn of a replica that freezes while it has it.
SELECT pg_try_advisory_xact_lock('outbox'::regclass::oid::bigint)
FROM set_config('idle_in_transaction_session_timeout', '10s', true)

-- name: take-oldest
WITH taken AS (
    DELETE FROM outbox WHERE id IN (SELECT id FROM outbox ORDER BY id LIMIT :most) RETURNING id, event
)
SELECT event FROM taken ORDER BY id

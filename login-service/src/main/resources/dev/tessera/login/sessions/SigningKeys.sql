-- name: due-generation
SELECT coalesce(max(generation), 0) + 1
FROM signing_keys
HAVING count(*) = 0 OR max(signs_from) < now() - :seconds * interval '1 second'

-- name: add
INSERT INTO signing_keys VALUES (:generation, :jwk, now() + :seconds * interval '1 second') ON CONFLICT DO NOTHING

-- name: retire
DELETE FROM signing_keys
WHERE generation < (SELECT max(generation) FROM signing_keys WHERE signs_from < now() - :seconds * interval '1 second')

-- name: all
SELECT jwk, signs_from FROM signing_keys ORDER BY generation

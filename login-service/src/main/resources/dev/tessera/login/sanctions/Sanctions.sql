-- name: add
INSERT INTO sanctions (account, character_id, kind, imposed_by, reason, until, former_name)
VALUES (:account, nullif(:character, 0), :kind, :by, :reason, to_timestamp(nullif(:until, 0) / 1000.0), :formerName)

-- name: lift
UPDATE sanctions_in_force SET lifted_at = now(), lifted_by = :by, lifted_for = :reason
WHERE account = :account AND coalesce(character_id, 0) = :character AND kind = :kind

-- name: of-account
SELECT *, id IN (SELECT id FROM sanctions_in_force WHERE account = :account) AS in_force
FROM sanctions
WHERE account = :account
ORDER BY in_force DESC, id DESC
LIMIT :most

-- name: hold-account
SELECT id FROM accounts WHERE id = :account FOR KEY SHARE

-- name: ban
SELECT *, true AS in_force FROM sanctions_in_force WHERE account = :account AND kind = 'BAN'

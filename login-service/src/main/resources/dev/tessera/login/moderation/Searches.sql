-- name: characters
SELECT *, EXISTS (SELECT FROM sanctions_in_force WHERE account = page.account AND kind = 'BAN') AS banned
FROM (
    SELECT *
    FROM (
        SELECT c.id, c.account, coalesce(username, '') AS username, c.id AS character_id, realm, name,
               deleted_at IS NOT NULL AS deleted,
               CASE WHEN c.id = :id OR name_key = :key OR subject = :key THEN 0 ELSE 1 END AS rank
        FROM characters c
        LEFT JOIN identities i ON i.account = c.account AND provider = 'password'
        WHERE (c.id = :id OR c.account = :id OR strpos(name_key, :key) > 0 OR strpos(subject, :key) > 0)
          AND (:anyRealm OR realm = ANY (:realms))
          AND (:anyCharacter OR c.id IN (SELECT unnest(:among)))
          AND (:anyState OR (deleted_at IS NOT NULL) = :deleted)
    ) matches
    WHERE (rank, id) > (:afterRank, :afterId)
    ORDER BY rank, id
    LIMIT :most
) page
ORDER BY rank, id

-- name: accounts
SELECT *, id AS account, 0 AS character_id, 0 AS realm, '' AS name, false AS deleted,
       EXISTS (SELECT FROM sanctions_in_force WHERE account = page.id AND kind = 'BAN') AS banned
FROM (
    SELECT *
    FROM (
        SELECT a.id, coalesce(username, '') AS username, CASE WHEN a.id = :id OR subject = :key THEN 0 ELSE 1 END AS rank
        FROM accounts a
        LEFT JOIN identities i ON i.account = a.id AND provider = 'password'
        WHERE (a.id = :id OR strpos(coalesce(subject, ''), :key) > 0)
          AND (:anyRealm OR EXISTS (SELECT FROM characters WHERE account = a.id AND realm = ANY (:realms)))
    ) matches
    WHERE (rank, id) > (:afterRank, :afterId)
    ORDER BY rank, id
    LIMIT :most
) page
ORDER BY rank, id

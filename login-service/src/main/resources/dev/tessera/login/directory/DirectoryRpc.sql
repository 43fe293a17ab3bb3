-- name: named
SELECT id, realm, coalesce(name, '') AS name
FROM unnest(:keys::text[]) WITH ORDINALITY AS asked (key, position)
LEFT JOIN characters ON realm = :realm AND name_key = key AND deleted_at IS NULL
ORDER BY position

-- name: with-ids
SELECT id, realm, name FROM characters WHERE id = ANY (:ids) AND deleted_at IS NULL

-- name: list
SELECT id, realm, name FROM characters
WHERE realm = :realm AND id > :after AND id <= :last AND deleted_at IS NULL ORDER BY id LIMIT :limit

-- name: count
SELECT count(*), max(id) FROM characters WHERE realm = :realm AND id > :after AND id <= :last AND deleted_at IS NULL

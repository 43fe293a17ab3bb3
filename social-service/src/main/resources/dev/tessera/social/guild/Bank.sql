-- name: add
INSERT INTO bank_log (guild, player, deposit, goods, at) VALUES (:guild, :player, :deposit, :goods, to_timestamp(:at / 1000.0))

-- name: log
SELECT bank_log.id, name, deposit, goods, at FROM bank_log JOIN players ON players.id = player
WHERE guild = :guild AND bank_log.id < :before
ORDER BY bank_log.id DESC LIMIT :most

-- name: sweep
DELETE FROM bank_log
WHERE id IN (SELECT id FROM bank_log WHERE at < now() - :seconds * interval '1 second' LIMIT 100000 FOR UPDATE SKIP LOCKED)

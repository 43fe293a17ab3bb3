-- name: most
SELECT greatest(count(*) FILTER (WHERE guild = :guild), count(*) FILTER (WHERE player = :player))
FROM guild_offers WHERE (guild = :guild OR player = :player) AND applied = :applied

-- name: add
INSERT INTO guild_offers (guild, player, sender, text) VALUES (:guild, :player, :sender, :text)

-- name: take
DELETE FROM guild_offers WHERE guild = :guild AND player = :player AND applied = :applied

-- name: invitations
SELECT guilds.name AS guild, players.name AS "from"
FROM guild_offers JOIN guilds ON guilds.id = guild JOIN players ON players.id = sender
WHERE player = :player AND NOT applied
ORDER BY guild_offers.id

-- name: applied-to
SELECT name FROM guild_offers JOIN guilds ON guilds.id = guild WHERE player = :player AND applied ORDER BY guild_offers.id

-- name: applications
SELECT name, text, millis(at) AS at FROM guild_offers JOIN players ON players.id = player
WHERE guild = :guild AND applied AND player NOT IN (SELECT blocked FROM blocks WHERE blocks.player = :player)
ORDER BY guild_offers.id

-- name: remove-all
DELETE FROM guild_offers WHERE player = :player OR sender = :player

-- name: remove-between
DELETE FROM guild_offers WHERE (player, sender) IN ((:player, :other), (:other, :player))

-- name: sweep
DELETE FROM guild_offers
WHERE ctid IN (SELECT ctid FROM guild_offers WHERE at < now() - :seconds * interval '1 second' FOR UPDATE SKIP LOCKED)

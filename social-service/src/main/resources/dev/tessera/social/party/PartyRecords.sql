-- name: members
SELECT parties.id AS party, players.id = leader AS leads, players.id, name
FROM parties JOIN party_members ON party = parties.id JOIN players ON players.id = player
WHERE parties.id = (SELECT party FROM party_members WHERE player = :player)
ORDER BY since

-- name: lock
SELECT id FROM parties WHERE id = (SELECT party FROM party_members WHERE player = :player) FOR UPDATE

-- name: create
INSERT INTO parties (realm, leader) VALUES (:realm, :player) RETURNING id

-- name: add
INSERT INTO party_members (player, party) VALUES (:player, :party)

-- name: remove
DELETE FROM party_members WHERE player = :player

-- name: end
DELETE FROM parties WHERE id = :party

-- name: promote
UPDATE parties SET leader = :player WHERE id = :party

-- name: set-away
UPDATE party_members SET away_since = CASE WHEN :away THEN coalesce(away_since, now()) END WHERE player = :player

-- name: long-away
SELECT realm, player AS id, '' AS name FROM party_members JOIN parties ON parties.id = party
WHERE away_since < now() - :seconds * interval '1 second'
LIMIT 10000

-- name: invite
INSERT INTO party_invitations VALUES (:player, :other, now() + :seconds * interval '1 second')
ON CONFLICT (sender, recipient) DO UPDATE SET ends_at = excluded.ends_at

-- name: take-invitation
DELETE FROM party_invitations WHERE sender = :player AND recipient = :other AND ends_at > now()

-- name: inviters
SELECT id, name FROM party_invitations JOIN players ON id = sender
WHERE recipient = :player AND ends_at > now()
ORDER BY ends_at

-- name: count-sent
SELECT count(*) FROM party_invitations WHERE sender = :player AND ends_at > now()

-- name: remove-invitations
DELETE FROM party_invitations WHERE sender = :player OR recipient = :player

-- name: sweep
DELETE FROM party_invitations
WHERE ctid IN (SELECT ctid FROM party_invitations WHERE ends_at < now() FOR UPDATE SKIP LOCKED)

-- A purged character keeps its row, without a name, so that an event which comes late cannot bring it back.
ALTER TABLE players
    ADD COLUMN purged      boolean NOT NULL DEFAULT false,
    -- Since it was last in the world.
    ADD COLUMN banned      boolean NOT NULL DEFAULT false,
    ADD COLUMN map         text    NOT NULL DEFAULT '',
    -- Times in bigint columns are milliseconds since 1970.
    ADD COLUMN map_since   bigint  NOT NULL DEFAULT 0,
    ADD COLUMN muted_until bigint  NOT NULL DEFAULT 0,
    ADD COLUMN mute_reason text    NOT NULL DEFAULT '';

CREATE TABLE blocks (
    player  bigint NOT NULL REFERENCES players,
    blocked bigint NOT NULL REFERENCES players,
    since   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player, blocked)
);
CREATE INDEX ON blocks (blocked);

-- Unlogged, since a crash may as well forget a few seconds' use.
CREATE UNLOGGED TABLE rate_limits (
    player  bigint NOT NULL,
    what    text   NOT NULL,
    -- When all that the player has used has come back.
    rested  timestamptz NOT NULL,
    PRIMARY KEY (player, what)
);

-- What a player's cell has yet to be told. Without a type, only that the player's standing may have changed.
CREATE TABLE tidings (
    id     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    realm  integer NOT NULL,
    player bigint  NOT NULL,
    type   text    NOT NULL,
    json   bytea   NOT NULL,
    due    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON tidings (player);
CREATE INDEX ON tidings (due);

-- The commits whose deeds have been carried out.
CREATE TABLE deeds (
    realm integer NOT NULL,
    key   text    NOT NULL,
    at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (realm, key)
);
CREATE INDEX ON deeds (at);

CREATE TABLE messages (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    realm     integer NOT NULL,
    channel   text    NOT NULL,
    -- The party or the guild; for a whisper, the recipient.
    room      bigint  NOT NULL,
    sender    bigint  NOT NULL REFERENCES players,
    -- Who may read it, the sender included; null for everyone in the realm.
    audience  bigint[],
    text      text    NOT NULL,
    -- If the filter changed it.
    typed     text,
    at        timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON messages (realm, id) WHERE audience IS NULL;
CREATE INDEX ON messages USING gin (audience);
CREATE INDEX ON messages (sender, id);
CREATE INDEX ON messages (at);

CREATE TABLE reports (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    realm       integer NOT NULL,
    reporter    bigint  NOT NULL REFERENCES players,
    accused     bigint  NOT NULL REFERENCES players,
    reason      text    NOT NULL,
    at          timestamptz NOT NULL DEFAULT now(),
    resolved_by text    NOT NULL DEFAULT '',
    resolution  text    NOT NULL DEFAULT ''
);
CREATE INDEX ON reports (reporter);
CREATE INDEX ON reports (accused);
CREATE INDEX ON reports (id) WHERE resolved_by = '';

CREATE TABLE reported_messages (
    report  bigint NOT NULL REFERENCES reports ON DELETE CASCADE,
    id      bigint NOT NULL,
    sender  bigint NOT NULL,
    channel text   NOT NULL,
    text    text   NOT NULL,
    at      timestamptz NOT NULL,
    PRIMARY KEY (report, id)
);

CREATE TABLE parties (
    id     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    realm  integer NOT NULL,
    leader bigint  NOT NULL REFERENCES players
);

CREATE TABLE party_members (
    player     bigint PRIMARY KEY REFERENCES players,
    party      bigint NOT NULL REFERENCES parties ON DELETE CASCADE,
    since      timestamptz NOT NULL DEFAULT clock_timestamp(),
    away_since timestamptz
);
CREATE INDEX ON party_members (party);
CREATE INDEX ON party_members (away_since) WHERE away_since IS NOT NULL;

CREATE TABLE party_invitations (
    sender    bigint NOT NULL REFERENCES players,
    recipient bigint NOT NULL REFERENCES players,
    ends_at   timestamptz NOT NULL,
    PRIMARY KEY (sender, recipient)
);
CREATE INDEX ON party_invitations (recipient);

-- The id is also that of the bank's escrow.
CREATE TABLE guilds (
    id       bigint PRIMARY KEY,
    realm    integer NOT NULL,
    name     text    NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    motd     text    NOT NULL DEFAULT '',
    -- JSON, from the top.
    ranks    text    NOT NULL,
    UNIQUE (realm, name_key)
);

CREATE TABLE guild_members (
    player bigint PRIMARY KEY REFERENCES players,
    guild  bigint  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    -- A position among the ranks; 0 is the leader's.
    rank   integer NOT NULL,
    since  timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON guild_members (guild);

-- An application is an offer whose sender is the player.
CREATE TABLE guild_offers (
    id      bigint GENERATED ALWAYS AS IDENTITY,
    guild   bigint  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    player  bigint  NOT NULL REFERENCES players,
    sender  bigint  NOT NULL REFERENCES players,
    applied boolean GENERATED ALWAYS AS (sender = player) STORED,
    text    text    NOT NULL,
    at      timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (guild, player, applied)
);
CREATE INDEX ON guild_offers (player);
CREATE INDEX ON guild_offers (sender);
CREATE INDEX ON guild_offers (at);

CREATE TABLE bank_log (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    guild   bigint  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    player  bigint  NOT NULL,
    deposit boolean NOT NULL,
    goods   text    NOT NULL,
    at      timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON bank_log (guild, id);
CREATE INDEX ON bank_log (at);

-- The id is also that of the letter's escrow, which alone says whether the goods are still there.
CREATE TABLE letters (
    id         bigint PRIMARY KEY,
    realm      integer NOT NULL,
    -- Its place in the mailbox.
    position   bigint GENERATED BY DEFAULT AS IDENTITY,
    -- 0 for the system, and for a sender who is purged.
    sender     bigint  NOT NULL,
    recipient  bigint  NOT NULL,
    subject    text    NOT NULL,
    body       text    NOT NULL,
    key        text    NOT NULL,
    params     text    NOT NULL,
    goods      text    NOT NULL,
    read       boolean NOT NULL DEFAULT false,
    returned   boolean NOT NULL DEFAULT false,
    -- It does not expire while it holds goods.
    kept       boolean NOT NULL,
    sent_at    timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON letters (recipient, position);
CREATE INDEX ON letters (sender) WHERE sender <> 0;
CREATE INDEX ON letters (expires_at);

-- Escrows whose letter or guild is gone, with who is to get whatever they hold.
CREATE TABLE leftovers (
    id         bigint PRIMARY KEY,
    realm      integer NOT NULL,
    player     bigint  NOT NULL,
    text_key   text    NOT NULL,
    seen_empty boolean NOT NULL,
    due        timestamptz NOT NULL
);
CREATE INDEX ON leftovers (due);

-- Kept for good, so that a key never sends twice.
CREATE TABLE system_letters (
    key    text PRIMARY KEY,
    letter bigint NOT NULL,
    -- The SystemMail, until its goods are created and it is delivered.
    unsent bytea,
    at     timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON system_letters (at) WHERE unsent IS NOT NULL;

CREATE TABLE board_periods (
    realm  integer NOT NULL,
    board  text    NOT NULL,
    -- When it ends; 0 for never.
    period bigint  NOT NULL,
    -- Its best players have been told.
    closed boolean NOT NULL DEFAULT false,
    PRIMARY KEY (realm, board, period)
);

CREATE TABLE scores (
    realm  integer NOT NULL,
    board  text    NOT NULL,
    period bigint  NOT NULL,
    player bigint  NOT NULL,
    score  bigint  NOT NULL,
    -- The score, negated where a high one is better, so that one order serves all boards.
    place  bigint  NOT NULL,
    at     bigint  NOT NULL,
    hidden boolean NOT NULL,
    PRIMARY KEY (player, board, period, realm),
    FOREIGN KEY (realm, board, period) REFERENCES board_periods ON DELETE CASCADE
);
CREATE INDEX ON scores (realm, board, period, hidden, place, at, player);

CREATE VIEW named_letters AS
SELECT letters.*, coalesce(name, '') AS sender_name FROM letters LEFT JOIN players ON players.id = sender;

CREATE FUNCTION millis(timestamptz) RETURNS bigint IMMUTABLE RETURN floor(extract(epoch FROM $1) * 1000);

CREATE VIEW named_messages AS
SELECT messages.*, speaker.name AS "from", coalesce(hearer.name, '') AS "to"
FROM messages
JOIN players speaker ON speaker.id = sender
LEFT JOIN players hearer ON hearer.id = room AND channel = 'whisper';

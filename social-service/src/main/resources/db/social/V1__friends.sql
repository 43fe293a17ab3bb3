-- The characters that social has met. A deleted one stays until it is purged, so that a request still on its way fails.
CREATE TABLE players (
    id      bigint PRIMARY KEY,
    name    text    NOT NULL DEFAULT '',
    deleted boolean NOT NULL DEFAULT false
);

-- Two rows for each friendship, one from either side.
CREATE TABLE friendships (
    player bigint NOT NULL REFERENCES players,
    friend bigint NOT NULL REFERENCES players,
    since  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player, friend),
    CHECK (player <> friend)
);
CREATE INDEX ON friendships (friend);

CREATE TABLE friend_requests (
    sender    bigint  NOT NULL REFERENCES players,
    recipient bigint  NOT NULL REFERENCES players,
    -- The recipient has been told during this stay in the world.
    told      boolean NOT NULL DEFAULT false,
    sent_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (sender, recipient),
    CHECK (sender <> recipient)
);
CREATE INDEX ON friend_requests (recipient);
CREATE INDEX ON friend_requests (sent_at);

CREATE TABLE reply_windows (
    player    bigint NOT NULL,
    session   bigint NOT NULL,
    -- The highest request id whose reply has dropped out of the window.
    forgotten bigint NOT NULL DEFAULT 0,
    used_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player, session)
);
CREATE INDEX ON reply_windows (used_at);

CREATE TABLE replies (
    player  bigint NOT NULL,
    session bigint NOT NULL,
    request bigint NOT NULL,
    reply   bytea  NOT NULL,
    PRIMARY KEY (player, session, request),
    FOREIGN KEY (player, session) REFERENCES reply_windows ON DELETE CASCADE
);

CREATE TABLE accounts (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- The subject is a username's key, the digest of a guest's key, or an OpenID provider's "sub".
CREATE TABLE identities (
    provider      text   NOT NULL,
    subject       text COLLATE "C" NOT NULL,
    account       bigint NOT NULL REFERENCES accounts ON DELETE CASCADE,
    username      text   NOT NULL,
    password_hash text   NOT NULL,
    PRIMARY KEY (provider, subject),
    UNIQUE (account, provider)
);

-- A refresh token has two secrets: the family stays for the whole session, and the other changes with each use.
CREATE TABLE sessions (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account        bigint NOT NULL REFERENCES accounts ON DELETE CASCADE,
    family_digest  text   NOT NULL UNIQUE,
    current_digest text   NOT NULL,
    expires_at     timestamptz NOT NULL
);
CREATE INDEX ON sessions (account);
CREATE INDEX ON sessions (expires_at);

CREATE TABLE signing_keys (
    generation integer PRIMARY KEY,
    jwk        text NOT NULL,
    signs_from timestamptz NOT NULL
);

-- Unlogged, since a crash may as well forget a minute's failures.
CREATE UNLOGGED TABLE failures (
    digest     text PRIMARY KEY,
    count      integer NOT NULL,
    expires_at timestamptz NOT NULL
);

-- Pairs of username and address that have signed in.
CREATE TABLE known_pairs (
    digest     text PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON known_pairs (expires_at);

CREATE TABLE realms (
    id   integer PRIMARY KEY CHECK (id BETWEEN 1 AND 4095),
    name text NOT NULL
);
INSERT INTO realms VALUES (1, 'Realm 1');

CREATE SEQUENCE character_serials;

CREATE TABLE characters (
    id         bigint PRIMARY KEY,
    account    bigint  NOT NULL REFERENCES accounts,
    realm      integer NOT NULL REFERENCES realms,
    name       text    NOT NULL,
    name_key   text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    deleted_at timestamptz,
    UNIQUE (realm, name_key)
);
CREATE INDEX ON characters (account);
CREATE INDEX ON characters (deleted_at) WHERE deleted_at IS NOT NULL;

-- No foreign keys: a ticket lives for a minute, and its session and character are checked when it is redeemed.
CREATE TABLE tickets (
    digest       text PRIMARY KEY,
    character_id bigint NOT NULL,
    session      bigint NOT NULL,
    expires_at   timestamptz NOT NULL
);

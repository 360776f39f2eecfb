-- Runs on SQLite and on PostgreSQL. Times are milliseconds since 1970.

CREATE TABLE libraries (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- Of the last revision. A sequence would let a later position be committed before an earlier one.
    position BIGINT NOT NULL DEFAULT 0,
    entries BIGINT NOT NULL DEFAULT 0
);

-- The authors of revisions: worlds and, with no token, imported files.
CREATE TABLE members (
    id TEXT PRIMARY KEY,
    library TEXT NOT NULL REFERENCES libraries,
    name TEXT NOT NULL,
    role TEXT NOT NULL CHECK (role IN ('editor', 'reader')),
    token_hash TEXT UNIQUE,
    joined_at BIGINT NOT NULL,
    revoked_at BIGINT
);

CREATE TABLE invitations (
    code_hash TEXT PRIMARY KEY,
    library TEXT NOT NULL REFERENCES libraries,
    role TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    used_by TEXT REFERENCES members
);

CREATE TABLE pairing_attempts (
    source TEXT PRIMARY KEY,
    since BIGINT NOT NULL,
    failures BIGINT NOT NULL
);

-- Rows are only ever added.
CREATE TABLE revisions (
    library TEXT NOT NULL,
    position BIGINT NOT NULL,
    nonce BIGINT NOT NULL,
    entry TEXT NOT NULL,
    id TEXT NOT NULL,
    author TEXT NOT NULL,
    at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (library, position),
    UNIQUE (library, entry, id)
);

CREATE TABLE heads (
    library TEXT NOT NULL,
    entry TEXT NOT NULL,
    revision TEXT NOT NULL,
    position BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    PRIMARY KEY (library, entry),
    UNIQUE (library, position)
);

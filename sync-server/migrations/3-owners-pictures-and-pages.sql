-- SQLite cannot change a column's CHECK, so the column is replaced.
ALTER TABLE members ADD COLUMN new_role TEXT NOT NULL DEFAULT 'reader' CHECK (new_role IN ('owner', 'editor', 'reader'));
UPDATE members SET new_role = role;
ALTER TABLE members DROP COLUMN role;
ALTER TABLE members RENAME COLUMN new_role TO role;

-- Null for one that a command made.
ALTER TABLE invitations ADD COLUMN made_by TEXT REFERENCES members;

CREATE TABLE pictures (
    name TEXT PRIMARY KEY,
    data BYTEA NOT NULL
);

-- A library can read only the pictures that it has sent, though another may have sent the same.
CREATE TABLE library_pictures (
    library TEXT NOT NULL REFERENCES libraries,
    name TEXT NOT NULL REFERENCES pictures,
    bytes BIGINT NOT NULL,
    PRIMARY KEY (library, name)
);

-- A room holds the pages of one Foundry world, whichever of its browsers writes them.
CREATE TABLE room_pages (
    library TEXT NOT NULL REFERENCES libraries,
    room TEXT NOT NULL,
    id TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (library, room, id)
);

CREATE TABLE links (
    link_hash TEXT PRIMARY KEY,
    library TEXT NOT NULL,
    room TEXT NOT NULL,
    page TEXT NOT NULL,
    member TEXT NOT NULL REFERENCES members,
    FOREIGN KEY (library, room, page) REFERENCES room_pages ON DELETE CASCADE
);
CREATE INDEX links_by_page ON links (library, room, page);

-- A mail that asks something, known by its reply token. A yes carries out `lines`.
CREATE TABLE question (
    id INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE,
    address TEXT NOT NULL,
    game_id INTEGER NOT NULL,
    is_invitation INTEGER NOT NULL,
    lines TEXT NOT NULL,
    expires_at INTEGER NOT NULL
);
CREATE INDEX question_by_expiry ON question (expires_at);

-- Addresses that want no invitations.
CREATE TABLE uninvited (address TEXT PRIMARY KEY) WITHOUT ROWID;

ALTER TABLE seat ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN called_at INTEGER NOT NULL DEFAULT 0;

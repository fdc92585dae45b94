-- A sign-in link, or the session that one was exchanged for. Only the hash of its secret is kept.
CREATE TABLE pass (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    kind INTEGER NOT NULL,
    address TEXT NOT NULL,
    destination TEXT,
    issued_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
);
CREATE INDEX pass_by_address ON pass (address);
CREATE INDEX pass_by_expiry ON pass (expires_at);

-- The conversation in which the site shows a copy, and whether its reader has opened it there.
ALTER TABLE press_copy ADD COLUMN conversation TEXT NOT NULL DEFAULT 'other';
ALTER TABLE press_copy ADD COLUMN writer TEXT NOT NULL DEFAULT '';
ALTER TABLE press_copy ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
CREATE INDEX press_copy_by_conversation ON press_copy (seat_id, conversation);
CREATE INDEX press_copy_unread ON press_copy (seat_id) WHERE unread;

-- So that the lobby costs the same however many games are unlisted, or have no seat open.
CREATE INDEX game_listed ON game (state, id) WHERE instr(settings, char(10) || 'listed 1');
CREATE INDEX seat_left ON seat (game_id) WHERE standing;

-- Times are seconds since 1970, with 0 for none. Sets of sides are bit masks. The numbers in
-- `state`, `role` and the like are the enums in db/*.h.

-- A game keeps the text of its variant file, so editing the file cannot change it.
CREATE TABLE board (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    text TEXT NOT NULL
);

CREATE TABLE game (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    ruleset TEXT NOT NULL,
    variant TEXT NOT NULL,
    board_id INTEGER NOT NULL,
    state INTEGER NOT NULL,
    settings TEXT NOT NULL,
    comment TEXT,
    long_comment TEXT,
    created_at INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    ending INTEGER NOT NULL,
    winners INTEGER NOT NULL,
    minor_winners INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    grace INTEGER NOT NULL,
    earliest INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    stage INTEGER NOT NULL,
    process_asked INTEGER NOT NULL,
    nag_at INTEGER NOT NULL,
    nags INTEGER NOT NULL,
    wake_at INTEGER NOT NULL
);
CREATE INDEX game_by_wake ON game (wake_at) WHERE wake_at > 0;
CREATE INDEX game_by_state ON game (state, name);

-- A played turn is never changed: a rollback marks it undone and adds a new row.
CREATE TABLE turn (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    number INTEGER NOT NULL,
    phase TEXT NOT NULL,
    position TEXT NOT NULL,
    orders TEXT,
    filed TEXT,
    played_at INTEGER NOT NULL,
    undone INTEGER NOT NULL
);
CREATE UNIQUE INDEX turn_by_game ON turn (game_id, number) WHERE NOT undone;
CREATE INDEX turn_undone ON turn (game_id, number) WHERE undone;

-- An id is never used again, so nothing that names a seat can come to mean another.
CREATE TABLE seat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES game,
    role INTEGER NOT NULL,
    side INTEGER NOT NULL,
    address TEXT,
    password TEXT,
    standing INTEGER NOT NULL,
    unapproved INTEGER NOT NULL,
    bounced INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    preference TEXT,
    no_broadcasts INTEGER NOT NULL,
    all_press INTEGER NOT NULL,
    orders TEXT,
    held TEXT,
    wait INTEGER NOT NULL,
    error_flag INTEGER NOT NULL,
    late INTEGER NOT NULL,
    lapses INTEGER NOT NULL,
    draw INTEGER NOT NULL,
    concede INTEGER NOT NULL,
    computer TEXT,
    must_think INTEGER NOT NULL,
    memory TEXT,
    heard TEXT
);
CREATE INDEX seat_by_game ON seat (game_id);
CREATE INDEX seat_by_address ON seat (address);

CREATE TABLE tenure (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    side INTEGER NOT NULL,
    address TEXT,
    number INTEGER NOT NULL,
    phase TEXT NOT NULL,
    quiet INTEGER NOT NULL
);
CREATE INDEX tenure_by_game ON tenure (game_id);

CREATE TABLE absence (
    id INTEGER PRIMARY KEY,
    seat_id INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE,
    begins INTEGER NOT NULL,
    ends INTEGER NOT NULL
);
CREATE INDEX absence_by_seat ON absence (seat_id);

CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    at INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    phase TEXT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX history_by_game ON history (game_id);

CREATE TABLE statement (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    seat_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX statement_by_game ON statement (game_id);

CREATE TABLE person (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE,
    name TEXT,
    site TEXT,
    level TEXT,
    form TEXT,
    timezone TEXT,
    text_only INTEGER NOT NULL,
    standby INTEGER NOT NULL,
    dedication INTEGER NOT NULL,
    phases_owed INTEGER NOT NULL,
    phases_on_time INTEGER NOT NULL,
    games INTEGER NOT NULL,
    graces_missed INTEGER NOT NULL
);
CREATE INDEX person_on_standby ON person (id) WHERE standby;

-- A further address of a person.
CREATE TABLE alias (
    address TEXT PRIMARY KEY,
    person_id INTEGER NOT NULL REFERENCES person
) WITHOUT ROWID;
CREATE INDEX alias_by_person ON alias (person_id);

-- An address, or "@domain", whose mail is dropped.
CREATE TABLE blocked (pattern TEXT PRIMARY KEY) WITHOUT ROWID;

-- What a small game's computer has learned of one opponent.
CREATE TABLE memory (
    ruleset TEXT NOT NULL,
    address TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (ruleset, address)
);

CREATE TABLE token (
    id INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE,
    seat_id INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE,
    press_id INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
);
CREATE INDEX token_by_seat ON token (seat_id);
CREATE INDEX token_by_expiry ON token (expires_at);

-- A one-time code, mailed to an address to prove that its owner agrees.
CREATE TABLE code (
    id INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE,
    purpose INTEGER NOT NULL,
    address TEXT NOT NULL,
    asker TEXT NOT NULL,
    seat_id INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
);

-- Counts that lapse: mails already carried out, mails from a sender, wrong passwords.
CREATE TABLE tally (
    key TEXT PRIMARY KEY,
    count INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX tally_by_expiry ON tally (expires_at);

CREATE TABLE picture (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    board_id INTEGER NOT NULL,
    record TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    png BLOB
);
CREATE INDEX picture_by_expiry ON picture (expires_at);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    message_id TEXT NOT NULL,
    in_reply_to TEXT,
    thread TEXT,
    reply_to TEXT,
    list_id TEXT,
    list_unsubscribe TEXT,
    is_answer INTEGER NOT NULL,
    text TEXT NOT NULL,
    html TEXT,
    calendar TEXT,
    picture_id INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    next_try_at INTEGER NOT NULL,
    last_error TEXT
);
CREATE INDEX outbox_by_next_try ON outbox (next_try_at);

CREATE TABLE attachment (
    id INTEGER PRIMARY KEY,
    outbox_id INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX attachment_by_mail ON attachment (outbox_id);

CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
);

CREATE TABLE outage (
    began INTEGER NOT NULL,
    ended INTEGER NOT NULL
);

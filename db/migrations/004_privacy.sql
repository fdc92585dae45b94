-- What each player did in each turn of a rated game. `kind` is a Conduct (db/conduct.h). An entry
-- is in the totals of `person` only once it is published, since they would show who plays what.
CREATE TABLE conduct (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    turn INTEGER NOT NULL,
    side INTEGER NOT NULL,
    address TEXT NOT NULL,
    kind INTEGER NOT NULL,
    published INTEGER NOT NULL
);
CREATE INDEX conduct_by_game ON conduct (game_id, turn);
CREATE INDEX conduct_withheld ON conduct (address) WHERE NOT published;

-- An address whose owner has shown that he reads the judge's mail.
CREATE TABLE answered (address TEXT PRIMARY KEY) WITHOUT ROWID;

-- A code that has come back, and waits for the one that went to the other address.
ALTER TABLE code ADD COLUMN agreed INTEGER NOT NULL DEFAULT 0;

-- Games made by PLAY now end when they lie idle, so each needs a time to wake.
UPDATE game SET wake_at = max(changed_at, 1)
    WHERE state = 2 AND wake_at = 0 AND instr(settings, char(10) || 'casual 1');

-- The writer is copied, since press outlasts a seat whose holder leaves.
CREATE TABLE press (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    writer_id INTEGER NOT NULL,
    writer_role INTEGER NOT NULL,
    writer_side INTEGER NOT NULL,
    writer_address TEXT,
    grey INTEGER NOT NULL,
    answers_grey INTEGER NOT NULL,
    held INTEGER NOT NULL,
    thread TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX press_held ON press (game_id) WHERE held;

-- Press as one seat saw it. A new holder has a new seat, and so inherits none.
CREATE TABLE press_copy (
    id INTEGER PRIMARY KEY,
    seat_id INTEGER NOT NULL REFERENCES seat ON DELETE CASCADE,
    press_id INTEGER NOT NULL REFERENCES press,
    at INTEGER NOT NULL,
    phase TEXT NOT NULL,
    sent INTEGER NOT NULL,
    heading TEXT NOT NULL
);
CREATE INDEX press_copy_by_seat ON press_copy (seat_id);

CREATE TABLE diary (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    seat_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    writer TEXT NOT NULL,
    at INTEGER NOT NULL,
    phase TEXT NOT NULL,
    published INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX diary_by_seat ON diary (game_id, seat_id, number);

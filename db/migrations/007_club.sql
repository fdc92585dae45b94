-- A tournament is a row of `game` that never starts. It is due for a tick's attention when one of
-- its boards has ended or been reopened.
CREATE TABLE tournament (
    id INTEGER PRIMARY KEY REFERENCES game,
    due INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournament_due ON tournament (id) WHERE due;

-- `told_end` is the game's ended_at when the entrants were last told of it.
CREATE TABLE tournament_board (
    id INTEGER PRIMARY KEY REFERENCES game,
    tournament_id INTEGER NOT NULL REFERENCES tournament,
    round INTEGER NOT NULL,
    told_end INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournament_board_by_round ON tournament_board (tournament_id, round);

CREATE TRIGGER board_result_changes AFTER UPDATE OF ended_at ON game
WHEN new.ended_at != old.ended_at
BEGIN
    UPDATE tournament SET due = 1
    WHERE id = (SELECT tournament_id FROM tournament_board WHERE id = new.id);
END;

-- An entrant who sat out a round.
CREATE TABLE bye (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournament,
    round INTEGER NOT NULL,
    address TEXT NOT NULL
);
CREATE INDEX bye_by_tournament ON bye (tournament_id);

CREATE INDEX game_by_end ON game (ended_at) WHERE ended_at > 0;

-- `code` is NULL once it has come back from that address. The row outlasts the subscription, so
-- that a forger cannot start the count of issues again.
CREATE TABLE subscriber (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE,
    active INTEGER NOT NULL,
    code TEXT,
    issues INTEGER NOT NULL
);

-- When the zine's interval began to run. It is 0, or missing, while nobody subscribes.
CREATE TABLE zine_clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
);

-- The id is the issue's number. It had seen `history` and `statement` down to the rows that it names.
CREATE TABLE zine_issue (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    history_id INTEGER NOT NULL,
    statement_id INTEGER NOT NULL,
    headline TEXT NOT NULL,
    text TEXT NOT NULL,
    html TEXT NOT NULL
);

CREATE TABLE zine_map (
    id INTEGER PRIMARY KEY,
    issue_id INTEGER NOT NULL REFERENCES zine_issue,
    board_id INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX zine_map_by_issue ON zine_map (issue_id);

-- A reader's letter or, with no address, the keeper's column, until it is printed.
CREATE TABLE zine_letter (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    address TEXT,
    stage INTEGER NOT NULL,
    code TEXT UNIQUE,
    text TEXT NOT NULL
);

-- The pictures that a mail's HTML shows by number, from 1 in the order of their ids.
CREATE TABLE figure (
    id INTEGER PRIMARY KEY,
    outbox_id INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    picture_id INTEGER NOT NULL
);
CREATE INDEX figure_by_mail ON figure (outbox_id);

-- What came from each seat, and when. It outlasts the seat, and never holds an order or a vote.
CREATE TABLE arrival (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game,
    side INTEGER NOT NULL,
    seat_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    phase TEXT NOT NULL,
    sender TEXT NOT NULL,
    marks INTEGER NOT NULL
);
CREATE INDEX arrival_by_side ON arrival (game_id, side);

-- A vote holds only while `revision` is the game's, so a new deadline ends it.
CREATE TABLE pause_vote (
    seat_id INTEGER PRIMARY KEY REFERENCES seat ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    in_favor INTEGER NOT NULL
);

-- The sides whose press a seat does not want.
CREATE TABLE mute (
    seat_id INTEGER PRIMARY KEY REFERENCES seat ON DELETE CASCADE,
    sides INTEGER NOT NULL
);

-- Where units are hidden, `history` has the public's copy of a report. This has each side's, and
-- under side -1 the one that shows everything.
CREATE TABLE history_copy (
    history_id INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
    side INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (history_id, side)
);

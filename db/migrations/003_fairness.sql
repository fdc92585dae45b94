-- Mail has a kind (db/outbox.h), and the mail that tells a player of a deadline holds his game's
-- clock until it has gone.
ALTER TABLE outbox ADD COLUMN kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN holds_game INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN may_bundle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outbox_holding ON outbox (holds_game) WHERE holds_game > 0;
CREATE INDEX outbox_to_bundle ON outbox (recipient, list_id) WHERE may_bundle;

-- Release 1.0.0 repeated this notice without end once its clock had been ahead.
DELETE FROM outbox WHERE subject LIKE '% Deadline Adjustment to: %' AND NOT is_answer
    AND id NOT IN (SELECT max(id) FROM outbox
                   WHERE subject LIKE '% Deadline Adjustment to: %' AND NOT is_answer
                   GROUP BY recipient, list_id);

UPDATE outbox SET kind = CASE
    WHEN is_answer OR list_id IS NULL THEN 2
    WHEN calendar NOT NULL OR subject LIKE '% Results' OR subject LIKE '% Starting'
        OR subject LIKE '% Reminder' OR subject LIKE '[You are late!]%' THEN 3
    ELSE 1 END;
UPDATE outbox SET holds_game = coalesce(
    (SELECT game.id FROM game JOIN seat ON seat.game_id = game.id
     WHERE game.name = substr(list_id, 1, instr(list_id, '.') - 1) AND state = 2
         AND role = 1 AND address = recipient AND NOT bounced), 0)
    WHERE kind = 3;

-- How much mail has gone, by ten minutes. It is counted only under a daily quota.
CREATE TABLE sent (
    slot INTEGER PRIMARY KEY,
    count INTEGER NOT NULL
);

ALTER TABLE heartbeat ADD COLUMN unread_since INTEGER NOT NULL DEFAULT 0;
ALTER TABLE heartbeat ADD COLUMN sent_at INTEGER NOT NULL DEFAULT 0;

ALTER TABLE game ADD COLUMN timed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN stalled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN lost_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN lost_to INTEGER NOT NULL DEFAULT 0;
UPDATE game SET timed_at = coalesce(
    (SELECT at FROM history WHERE game_id = game.id
         AND (kind IN (2, 3) OR subject LIKE 'Deadline Adjustment to: %')
     ORDER BY id DESC LIMIT 1), 0)
    WHERE state IN (2, 4);

ALTER TABLE person ADD COLUMN appetite INTEGER NOT NULL DEFAULT 0;

-- The phase in which its conversation began.
ALTER TABLE press ADD COLUMN thread_phase TEXT;

-- Mails already carried out move from the tallies to shorter rows (db/seen.c).
CREATE TABLE seen (
    batch INTEGER NOT NULL,
    digest TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (batch, digest)
) WITHOUT ROWID;
INSERT OR IGNORE INTO seen SELECT -1, substr(key, 1, 16), expires_at FROM tally
    WHERE length(key) = 64 AND key NOT GLOB '*[^0-9a-f]*';
DELETE FROM tally WHERE length(key) = 64 AND key NOT GLOB '*[^0-9a-f]*';

DROP INDEX token_by_expiry;

/* Every limit on what a sender can cause. docs/limits.md tells players; keep the two alike. */
#pragma once

enum {
    /* One mail. */
    LIMIT_MAIL_BYTES = 25 * 1024 * 1024, /* as received, with attachments */
    LIMIT_HEADER_BYTES = 256 * 1024,
    LIMIT_TEXT_BYTES = 2 * 1024 * 1024, /* decoded text or HTML, with quoted text */
    LIMIT_MIME_DEPTH = 20,
    LIMIT_MIME_PARTS = 200,
    LIMIT_TEXT_FILES = 10, /* which share another LIMIT_TEXT_BYTES */
    LIMIT_HTML_DEPTH = 200,
    LIMIT_LINE_BYTES = 4000, /* a command or a line of orders; press has no such limit */
    LIMIT_PRESS_BYTES = 100 * 1024,
    LIMIT_COMMANDS = 2000,           /* commands and orders */
    LIMIT_REFUSALS = 100,            /* that a reply explains */
    LIMIT_REFUSED_LINES = 500,       /* after which reading stops */
    LIMIT_SKIPPED_LINES = 8,         /* of greetings and the like; further ones are refused */
    LIMIT_TURNS_RUN = 10,            /* PROCESS and FORCE BEGIN, each of which draws a map */
    LIMIT_MAILINGS = 50,             /* commands that mail others or answer at length */
    LIMIT_SLOW_STEPS = 16,           /* password checks and computers' moves */
    LIMIT_REREAD_BYTES = 512 * 1024, /* because of those steps: each starts the mail again */
    LIMIT_NESTING = 20,              /* IF inside IF, and brackets in a condition */
    LIMIT_HELD_LINES = 1000,         /* in all, for one seat */
    LIMIT_HELD_BYTES = 100 * 1024,
    LIMIT_YEARS_AHEAD = 5,
    LIMIT_GAMES_LISTED = 500,
    LIMIT_REPLY_BYTES = 8 * 1024 * 1024,

    /* One sender. mails_per_hour=0 in judge.conf turns these off. */
    LIMIT_MAILS_PER_HOUR = 200, /* the default */
    LIMIT_GAMES_MASTERED = 50,  /* unfinished */
    LIMIT_GAMES_OBSERVED = 100,
    LIMIT_WRONG_PASSWORDS = 5,    /* an hour, for one seat, from addresses other than its own */
    LIMIT_FORGED_PASSWORDS = 100, /* the same, in mail that is marked as forged */
    LIMIT_FORGERY_NOTICES = 3,    /* a day, to one address */
    LIMIT_UNASKED_MAILS = 20,   /* a day, besides results, to an address that has never answered */
    LIMIT_CAUSED_AN_HOUR = 400, /* mails that one seat's holder makes the judge send */
    LIMIT_CAUSED_A_DAY = 1500,
    LIMIT_BYTES_AS_A_MAIL = 50 * 1024, /* of a long answer, toward those two */
    LIMIT_LINKS_ASKED = 6,             /* a day, by one address */
    LIMIT_CONFIRMATIONS = 3,           /* a day, to one address that has not confirmed */

    LIMIT_IDLE_DAYS = 30, /* after which a game made by PLAY ends */

    /* Invitations, each day: from one address, and to one. */
    LIMIT_INVITATIONS_SENT = 40,
    LIMIT_INVITATIONS_RECEIVED = 3,

    /* One seat's diary. */
    LIMIT_DIARY_BYTES = 200 * 1024,
    LIMIT_DIARY_ENTRIES = 500,

    /* Files that the keeper names on the command line. */
    LIMIT_FILE_BYTES = 64 * 1024 * 1024,
};

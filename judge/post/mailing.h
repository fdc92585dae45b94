/* Queues mail: subjects, the "::" lines, threads and reply tokens. */
#pragma once
#include "db/outbox.h"
#include "judge/game/game.h"

typedef struct {
    const char *what;   /* the subject, after "CODE:game - PHASE " */
    const char *phase;  /* NULL for the current one */
    const char *prefix; /* goes before the whole subject, or NULL */
    const char *text;
    const char *html; /* these three are left out for a reader who has SET TEXT */
    int64_t picture;
    bool calendar;
    const char *thread; /* the name of a thread of its own, or NULL for the game's */
    int64_t press_id;   /* what a reply would be a reply to, or 0 for orders */

    MailKind kind;  /* for a player; an observer's copy ranks lower */
    bool is_report; /* results, or the start */
    bool reprieve;  /* a MAIL_TURN that only gives more time, so the clock does not wait for it */
} Letter;

/* Mails a seat's holder, if it has one who wants such mail. Returns the outbox row's id, or 0. */
int64_t letter_send(Game *game, const Seat *to, const Letter *letter);

/* Whether a mail to everyone should go to this seat: it has an address, and is the first of its
 * holder's seats, counting a player's before a master's before an observer's. */
bool letter_is_due(const Game *game, const Seat *seat, unsigned roles);

/* Mails anyone a template whose first line is the subject, filled from pairs as page_add is. The
 * first is for what he is waiting for, a MAIL_PROMPT. */
void letter_to_address(Judge *judge, const char *address, const char *name,
                       ...) G_GNUC_NULL_TERMINATED;
void letter_of_kind(Judge *judge, MailKind kind, const char *address, const char *name,
                    ...) G_GNUC_NULL_TERMINATED;

/* Withdraws the game's news that has not gone yet, since it is out of date. */
void letter_drop_news(const Game *game);

/* Logs a problem, and mails it to the keeper, if there is one, at most once a day. */
void letter_to_keeper(Judge *judge, const char *problem);

/* The one way into the outbox. Adds the id, the date and the kind of an answer. With a `seat`, a
 * reply to it can stand for a sign-on. */
int64_t letter_queue(Judge *judge, const Game *game, const Seat *seat, int64_t press_id,
                     const OutboxRow *mail);

/* The same with a reply token of the caller's own, or none. */
int64_t letter_queue_with_token(Judge *judge, const Game *game, const Seat *seat, const char *token,
                                const OutboxRow *mail);

/* "CODE:game - PHASE what". The caller frees it. */
char *letter_subject(const Game *game, const char *phase, const char *what);

/* The address of the game's page, which holds no secret; NULL with no site. The caller frees it. */
char *letter_link(const Game *game);

/* Cuts a filled template after its first line, which stays as the subject; returns the rest. */
char *letter_split(char *text);

/* The blank line and "::" lines that open a mail. `game` may be NULL. `phase` NULL means now. */
void letter_banner(const Judge *judge, const Game *game, const char *phase, Time deadline,
                   GTimeZone *zone, Page *page);

/* The zone in which someone reads dates: his own, else the game's, else the judge's.
 * `game` and `address` may be NULL. The caller unrefs it. */
GTimeZone *reader_zone(const Judge *judge, const Game *game, const char *address);

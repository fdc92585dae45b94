/* Announcements, worded anew for each reader: his own zone, and only what he may know.
 *
 * A notice's template has its subject on the first line. Besides its own pairs it can use
 *   {{game}} {{phase}} {{deadline}} {{grace}} {{earliest}}
 *   {{date}} {{date2}}         Notice.dates
 *   {{#master}} {{#player}}    what the reader is
 * and, of the seat that it is about,
 *   {{who}}     "france@player.example as France", or just "France" if that is hidden
 *   {{power}} {{letter}}       "France" and "F"; or "a power" and "?" if that is hidden
 *   {{#you}}    it is the reader's own
 * and, of its sides, {{powers}} and {{letters}}, hidden likewise, and {{#several}}. */
#pragma once
#include "db/outbox.h"
#include "judge/game/game.h"

typedef struct {
    const char *name;
    unsigned to; /* roles. Only a notice to ROLE_ANY enters the history. */

    /* Its holder gets the notice only if also_to_him, whatever `to` says: mostly he has a reply. */
    const Seat *about;
    bool also_to_him;
    SideSet sides;
    bool lapse; /* it tells of lateness or a change of player, so QUIET hides which power */

    const char *verbatim; /* a person's text, which follows the notice unwrapped; or NULL */
    Time dates[2];
    bool calendar;      /* attach the deadline, which makes it a MAIL_TURN */
    const char *prefix; /* of the subject */
    SideSet except;     /* players who are told in another way */
    MailKind kind;
    bool reprieve; /* see Letter */
} Notice;

void notice_send(Game *game, const Notice *notice, ...) G_GNUC_NULL_TERMINATED;

/* The facts above, for one reader (NULL: the public). The caller frees them. */
Facts *notice_facts(const Game *game, const Notice *notice, const Seat *reader);

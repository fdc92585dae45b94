/* Every limit on what a visitor to the site can cause. docs/limits.md has the same. */
#pragma once

enum {
    WEB_BODY_BYTES = 512 * 1024, /* room for the longest press, with every byte escaped */
    /* A refused body is heard out up to this size, since an earlier answer closes the connection
     * under a sender who may then never read it. */
    WEB_AWAITED_BYTES = 2 * WEB_BODY_BYTES,
    WEB_HEADER_BYTES = 32 * 1024,
    WEB_FIELDS = 1000,
    WEB_HELD_BYTES = 16 * 1024 * 1024, /* of unanswered bodies, among all clients */
    WEB_SMALL_BODY_BYTES = 16 * 1024,  /* which is taken even past that */
    WEB_CONNECTIONS = 512,             /* half of a usual process's files: mail keeps the rest */
    WEB_IDLE_SECONDS = 20,
    WEB_SHELF_BYTES = 12 * 1024 * 1024, /* of maps that are kept once drawn */

    /* One person, or for strangers one network address. mails_per_hour=0 turns these off. */
    WEB_REQUESTS_A_MINUTE = 600,
    WEB_POSTS_A_MINUTE = 120,
    WEB_LINKS_AN_HOUR = 10,
    WEB_CLIENTS_COUNTED = 20000, /* in a minute; any more share one count */
};

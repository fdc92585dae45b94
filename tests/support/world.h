/* A simulated game: its people, the mail on its way to the judge, and what each may know. */
#pragma once
#include "tests/support/inside.h"
#include "tests/support/judge.h"

enum {
    THE_MASTER,
    FIRST_PLAYER,
    THE_OBSERVER = FIRST_PLAYER + 7,
    FIRST_SPARE,
    PEOPLE = FIRST_SPARE + 3
};

typedef struct {
    char address[32];
    char password[32];
    char *last_id; /* of the judge's latest mail to him, whether press or not */
    bool has_played;
} Somebody;

/* A mail to the judge. */
typedef struct {
    int from;
    char *text;
    Time delivered_at; /* or 0 */

    /* If it is press or a diary entry, a word that is in no other mail. */
    char marker[24];
    SideSet to_sides;
    bool to_master, is_diary;
    char hidden_power[16]; /* of grey press */
    unsigned readers;      /* once delivered: the people who may see the marker */

    /* If it is orders below a sign-on: for which seat and turn. */
    char *orders;
    int64_t seat_id, turn_id;
} Errand;

typedef struct {
    uint64_t seed;
    Rng rng;
    Time now;
    TestJudge *home;
    Judge *judge;
    Somebody people[PEOPLE];
    GPtrArray *errands; /* all there have been */
    bool revealed;      /* the game has been over */
    int results_mailed; /* to the master */
    int mails_checked;
} World;

/* Plays one game for some steps, and aborts, naming the seed, if an invariant breaks. Returns the
 * number of turns played, and adds to *mails the number that it searched for secrets. */
int world_play(uint64_t seed, int steps, int *mails);

/* world_mail.c: a random mail that someone might send in this game, or NULL. */
Errand *world_write_mail(World *world, const Game *game);
void errand_free(Errand *errand);

/* world_checks.c. `cause` is the mail just delivered, or NULL after a tick. */
void world_check_mail(World *world, const Game *game, const Errand *cause, const OutboxRow *mail);
void world_check_orders_kept(const World *world, const Game *game, const Errand *errand);
void world_check_clock(const World *world, const Game *game);
int world_check_turns(const World *world, const Game *game);

int world_person(const World *world, const char *address);
void world_require(const World *world, bool holds, const char *what, const char *evidence);

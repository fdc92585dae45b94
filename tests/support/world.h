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

/* The mail that opened the latest phase in which a player owed orders. */
typedef struct {
    int64_t mail_id, seat_id, turn_id;
    Time promised; /* the time that he should have */
    Time told_at;  /* when the provider took it, or 0 */
    bool was_late;
} PhaseNews;

typedef struct {
    char address[32];
    char password[32];
    char *last_id; /* of the judge's latest mail to him, whether press or not */
    bool has_played;
    PhaseNews news;
} Somebody;

/* A mail to the judge. */
typedef struct {
    int from;
    char *text;
    Time delivered_at; /* or 0 */
    int leaps_before;  /* of the clock, which also slips back, so times do not tell */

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

/* What has happened in all the games of a run. */
typedef struct {
    int turns;
    int mails;          /* searched for secrets */
    int pages;          /* likewise */
    int phases_delayed; /* for one player, by an hour or more */
    int lapses;         /* each found to be fair */
    int leaps;          /* of the judge's clock */
    int forgeries;
} WorldTally;

typedef struct Provider Provider;

typedef struct {
    uint64_t seed;
    Rng rng;
    Time now;
    Time skew; /* how far ahead the judge's clock is */
    Provider *provider;
    WorldTally *tally;
    int64_t hurried_turn; /* the last whose deadline the master set */
    TestJudge *home;
    Judge *judge;
    Somebody people[PEOPLE];
    GPtrArray *errands; /* all there have been */
    bool revealed;      /* the game has been over */
    int results_mailed; /* to the master */
} World;

/* Plays one game for some steps, and aborts, naming the seed, if an invariant breaks. */
void world_play(uint64_t seed, int steps, WorldTally *tally);

/* The time by the judge's clock. */
Time world_clock(const World *world);

/* world_provider.c */
Provider *provider_new(World *world);
void provider_free(Provider *provider);
void provider_go_down(World *world);
void world_note_queued(World *world, const Game *game, const OutboxRow *mail);
void world_send(World *world);
void world_check_lateness(World *world, const Game *game);

/* world_forger.c: delivers a forged mail, which must change nothing. */
void world_forge(World *world);

/* world_mail.c: a random mail that someone might send in this game, or NULL. */
Errand *world_write_mail(World *world, const Game *game);
void errand_free(Errand *errand);

/* world_checks.c. `cause` is the mail just delivered, or NULL after a tick. */
void world_check_mail(World *world, const Game *game, const Errand *cause, const OutboxRow *mail);
void world_check_identities(const World *world, const Game *game, int reader, const char *all);
void world_check_orders_kept(const World *world, const Game *game, const Errand *errand);
void world_check_clock(const World *world, const Game *game);
int world_check_turns(const World *world, const Game *game);

/* world_pages.c: reads the site as one of the people or, with -1, as a stranger. */
void world_check_pages(World *world, int reader);

int world_person(const World *world, const char *address);
void world_require(const World *world, bool holds, const char *what, const char *evidence);

/* Ratings, worked out afresh from every finished game whose players the public may know. */
#pragma once
#include "judge/game/judge.h"

typedef enum { FATE_LOST, FATE_DREW, FATE_WON, FATE_LEFT } Fate;

/* One person's part in one game. Its texts are the ladder's. */
typedef struct {
    const char *game; /* NULL if it is unlisted */
    const char *power;
    Time ended_at;
    Fate fate;
    int centers;
    bool replacement;
    bool rated;
    double change;
} Deed;

typedef struct {
    int64_t person_id;
    const char *address;
    double rating;
    int rank; /* 0 until he has finished a rated game */
    int rated_games;
    GArray *deeds; /* Deed, oldest first */
} Career;

typedef struct {
    GPtrArray *careers; /* Career: the ranked, best first, and then the rest */
    guint ranked;
    GStringChunk *texts;
} Ladder;

Ladder *ladder_read(Judge *judge);
void ladder_free(Ladder *ladder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ladder, ladder_free)

/* NULL for someone who has finished no such game. */
const Career *ladder_career(const Ladder *ladder, int64_t person_id);

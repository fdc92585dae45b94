/* An issue while it is being put together: facts for both of its templates, within some room. */
#pragma once
#include "db/zine.h"
#include "judge/game/game.h"

/* How much of each thing there is room for. */
typedef struct {
    guint reports; /* games told of in full, with a map */
    guint lines;   /* in any list */
    guint broadcasts;
    guint letters;
    glong passage; /* characters of a broadcast, a statement or a story */
    glong column;  /* and of the keeper's column or a letter */
} Room;

typedef struct {
    Judge *judge;
    Bookmark since;
    Room room;
    Facts *facts;
    GArray *pictures; /* int64_t ids, in the order of the figures' numbers */
    GArray *printed;  /* int64_t ids of the letters in it */
    bool has_news;
} Draft;

/* Sets "text" and "cut" from what someone wrote, less the domains of mail addresses. */
void draft_set_passage(Facts *facts, const char *text, glong most_characters);

/* The same with addresses left whole, for the keeper's own words. */
void draft_set_text(Facts *facts, const char *text, glong most_characters);

/* The lists "finished" and "playing", and "others" for games in play that have no room. */
void draft_add_games(Draft *draft);

/* The list "openings". */
void draft_add_openings(Draft *draft);

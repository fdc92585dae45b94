/* All that the judge knows about a kind of game. Positions and orders cross this line as text. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "judge/template/template.h"

enum { MAX_SIDES = 64, NO_SIDE = -1 };

/* A set of sides, one bit each. */
typedef uint64_t SideSet;
#define SIDE_BIT(side) ((SideSet)1 << (side))

/* A power in Diplomacy; A or B in a small game. */
typedef struct {
    const char *name;
    const char *adjective; /* or NULL */
    char letter;           /* a capital or a digit */
    int units;             /* with dislodged ones */
    int centers;
    bool alive;
    bool owes;     /* has something to order in this phase */
    bool complete; /* owes nothing, or has it all on file */
} Side;

/* Which of a game's three sets of deadline values applies. */
typedef enum { PHASE_MOVE, PHASE_RETREAT, PHASE_ADJUST, PHASE_KINDS } PhaseKind;

typedef enum { BUILDS_AS_BOARD, BUILDS_AT_HOME, BUILDS_ANYWHERE } BuildRule;

/* What a master may change about the rules. Zero leaves a rule as the board has it. */
typedef struct {
    int centers_to_win;
    BuildRule builds;
    int minor_victory; /* -1 turns it off */
} HouseRules;

typedef struct {
    const char *game;
    int number;           /* counts phases from 1 */
    const char *board;    /* the text of the variant file, if the ruleset has boards */
    const char *position; /* from Ruleset.position, or NULL to set up a new game */
    HouseRules house;
    SideSet computers;
    Rng *rng;          /* for a new game only */
    const char *level; /* likewise: the computer's, or NULL */
} TurnSetup;

typedef struct Ruleset Ruleset;

/* A position and the orders on file for it. A ruleset puts this first in a struct of its own,
 * and keeps it true. */
typedef struct {
    const Ruleset *rules;
    const char *variant; /* "Standard", "GOPS" */
    int number;
    char phase[16]; /* "S1901M", "R07" */
    PhaseKind kind;
    int year;         /* 0 in a game without years */
    HouseRules house; /* as in force, with the board's values filled in; a tie raises the centers */
    int side_count;
    Side sides[MAX_SIDES];
    bool over;
    SideSet winners;       /* once over: one side, or those that tie */
    SideSet minor_winners; /* minor powers at their target, if centers just changed hands */
} Turn;

/* Who is reading a report, and what it may say of the seats. */
typedef struct {
    int side; /* or NO_SIDE */
    SideSet in_disorder;
    SideSet abandoned;
} Viewpoint;

/* Press to or from a computer. */
typedef struct {
    int side; /* the other party */
    char *text;
} Remark;

static inline void remark_free(void *remark)
{
    g_free(((Remark *)remark)->text);
    g_free(remark);
}

/* What a computer is shown: no more than a person in its seat. */
typedef struct {
    TurnSetup setup;
    int side;
    const char *record;     /* the game so far, without pending orders */
    const char *memory;     /* what it last chose to remember; "" at first */
    const char *level;      /* which player, or NULL for the default */
    const GPtrArray *heard; /* Remarks since it last played; may be NULL */
    SideSet may_write_to;
    int milliseconds;
    Templates *templates;
} SeatView;

/* What a computer hands in. Texts are owned, and NULL means no change. */
typedef struct {
    char *orders; /* one a line, for Ruleset.restore_orders */
    char *memory;
    GPtrArray *said; /* Remarks, with a free function; or NULL */
    bool accepts_draw;
} Play;

struct Ruleset {
    const char *name; /* "diplomacy", "gops" or "pennies" */

    /* A small game has no board, press rules or draws, and its turn runs as soon as it is
     * ordered. Each reader gets his own view of it. Its computer moves first, so as to commit
     * itself, and remembers its opponent across games. */
    bool small;

    /* Fails only on damaged text. The turn keeps no pointer into the setup. */
    Turn *(*open)(const TurnSetup *setup, GError **error);
    void (*close)(Turn *turn);
    char *(*position)(const Turn *turn);

    /* Files one order as a player typed it. If it is refused, says why and changes nothing. */
    bool (*take_order)(Turn *turn, int side, const char *order, Page *why);
    /* Whether the text has the form of an order, whatever the position. `why` may be NULL. */
    bool (*reads_as_order)(const Turn *turn, const char *order, Page *why);
    /* A side's orders on file, one a line in record form; and the way back from that text. */
    char *(*orders)(const Turn *turn, int side);
    bool (*restore_orders)(Turn *turn, int side, const char *orders, GError **error);

    /* Returns the next turn. `turn` keeps the outcomes, for describe_results and explain, and
     * its `orders` then include those that were made by default. Uses no chance.
     * `memory` is NULL, or the computer's memory, which may be replaced. */
    Turn *(*resolve)(Turn *turn, char **memory);
    /* Optional: the game ends early, in this turn. Says what was hidden, and settles `memory`. */
    void (*abandon)(const Turn *turn, char **memory, Page *page);

    /* Slow, so never called under the write lock. */
    bool (*play)(const SeatView *view, Rng *rng, Play *play, GError **error);

    /* "Movement for Fall of 1901", "round 7". */
    char *(*phase_title)(const Turn *turn, Templates *templates);
    /* The position, as the starting mail and as LIST show it. */
    void (*describe_start)(const Turn *turn, const Viewpoint *view, Page *page);
    void (*describe_position)(const Turn *turn, const Viewpoint *view, Page *page);
    /* A side's orders on file, and what is still missing. */
    void (*describe_orders)(const Turn *turn, int side, Page *page);
    /* The results, down to but without the lines on the next phase and its deadline. */
    void (*describe_results)(const Turn *played, const Turn *next, const Viewpoint *view,
                             Page *page);
    /* Optional: the reasons for the rulings, which follow the deadline. */
    void (*explain)(const Turn *played, Page *page);
};

/* Every `const Ruleset` in the sources, ended by NULL; tools/index.sh makes the list. */
extern const Ruleset *const all_rulesets[];

static inline void turn_free(Turn *turn)
{
    if (turn)
        turn->rules->close(turn);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Turn, turn_free)

/* All that the judge knows about a kind of game. Positions and orders cross this line as text. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "judge/report/chart.h"
#include "judge/template/template.h"

enum { MAX_SIDES = 64, NO_SIDE = -1, PHASE_NAME_SIZE = 16 };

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
    bool complete; /* owes nothing, or has it all on file; in a view, others never have */
    /* In a view, its reader may not know the fields from `units` on. It seems alive and idle. */
    bool unseen;
} Side;

/* Which of a game's three sets of deadline values applies. */
typedef enum { PHASE_MOVE, PHASE_RETREAT, PHASE_ADJUST, PHASE_KINDS } PhaseKind;

typedef enum { BUILDS_AS_BOARD, BUILDS_AT_HOME, BUILDS_ANYWHERE } BuildRule;

/* What the players are kept from seeing (docs/fog.md). */
typedef enum {
    HIDING_UNCHANGED,
    HIDING_NONE,
    HIDING_FOG,
    HIDING_BLIND,
    HIDING_BLIND_WITH_CENTERS,
} Hiding;

/* What "fog" or "blind" asks for, in any case; HIDING_UNCHANGED for any other word. */
Hiding hiding_named(const char *word);

static inline bool hiding_is_blind(Hiding hiding)
{
    return hiding == HIDING_BLIND || hiding == HIDING_BLIND_WITH_CENTERS;
}

/* What a master may change about the rules. Zero leaves a rule as the board has it. */
typedef struct {
    int centers_to_win;
    BuildRule builds;
    int minor_victory; /* -1 turns it off */
    Hiding hiding;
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
    char phase[PHASE_NAME_SIZE]; /* "S1901M", "R07" */
    PhaseKind kind;
    int year;         /* 0 in a game without years */
    HouseRules house; /* as in force, with the board's values filled in; a tie raises the centers */
    int center_count;
    bool has_minor_powers;
    /* Not everyone may see all of the position, or of the orders that were played in it. */
    bool has_secrets;
    bool is_partial; /* it is of a View, and lacks some of those secrets */
    int side_count;
    Side sides[MAX_SIDES];
    bool over;
    SideSet winners;       /* once over: one side, or those that tie */
    SideSet minor_winners; /* minor powers at their target, if centers just changed hands */
} Turn;

/* Who is looking at a turn. game/secrecy.h gives a seat's. */
typedef struct {
    int side;         /* or NO_SIDE */
    bool sees_board;  /* all of it, and all played orders, even in a turn that has secrets */
    bool sees_orders; /* that every side has on file */
    /* The open seats that he may know of. */
    SideSet in_disorder;
    SideSet abandoned;
} Viewpoint;

/* A turn as one reader sees it. Its turns are copies that hold nothing more, so no report, picture,
 * export or computer that is made from a View can give anything away. */
typedef struct {
    Viewpoint reader;
    Turn *turn;
    Turn *next; /* what it led to; NULL unless it has been played */
} View;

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
    TurnSetup setup; /* with the position of its View */
    int side;
    const char *record;     /* the game so far, without pending orders; or NULL */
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

typedef enum {
    TEXT_PROSE,
    TEXT_BOTCHED,       /* meant as an order, but it cannot be read */
    TEXT_FOREIGN_ORDER, /* for a unit that the side does not have */
    TEXT_ORDER,         /* legal or not */
} TextKind;

typedef enum {
    CONDITION_FALSE,
    CONDITION_TRUE,
    CONDITION_BAD_PLACE,
    CONDITION_MALFORMED,
    CONDITION_TOO_DEEP,
} ConditionResult;

enum { NO_PHASE = -1, NO_PLACE = -1 };

/* What only a game with a board, units and years has. Any `why` may be NULL. */
typedef struct {
    int phases_a_year;
    /* Counts phases, skipped ones too; NO_PHASE if the text names none. `name` may be NULL. */
    int (*read_phase)(const char *text, char name[PHASE_NAME_SIZE]);

    /* An order for a later phase, of which only the kind is known, as it is to be kept; or NULL. */
    char *(*order_for_later)(const Turn *turn, int side, const char *phase, const char *order,
                             Page *why);
    /* Tests where units stand. `why` explains CONDITION_BAD_PLACE. */
    ConditionResult (*test)(const Turn *turn, const char *condition, Page *why);
    /* Whose order this would be, going by the unit that it names; else `otherwise`. */
    int (*giver)(const Turn *turn, const char *order, int otherwise);

    /* The place of a unit or order in a text; or NO_PLACE, and perhaps a name that is like it. */
    int (*read_place)(const Turn *turn, const char *text, const char **suggestion);
    const char *(*place_name)(const Turn *turn, int place);
    /* Explains what happened at a place in a played turn. False if nothing did. */
    bool (*explain_place)(const View *played, int place, Page *page);

    /* Adds the facts of report/briefing.h for a side, and returns its orders to edit. */
    char *(*brief)(const View *view, int side, Facts *facts, Templates *templates);

    /* The centers year by year, and the story, of a record from game/export.h. */
    void (*chart)(const Turn *turn, const char *record, const ChartPlayer *players, size_t count,
                  Page *page);
    void (*tell_story)(const Turn *turn, const char *record, Page *page);
} BoardRules;

struct Ruleset {
    const char *name; /* "diplomacy", "gops" or "pennies" */

    /* NULL for a game with no board, and so with no maps, draws, press rules or rollbacks. */
    const BoardRules *board;
    /* A turn runs as soon as it is ordered, and one answer tells of it and asks for the next. */
    bool runs_at_once;
    bool solitaire;            /* it is only ever played against the computer */
    bool computer_moves_first; /* so that it can commit itself */
    bool computer_talks;       /* it reads and writes press, and votes */
    bool computer_learns;      /* its memory is of an opponent, and lasts from game to game */

    /* Fails only on damaged text. The turn keeps no pointer into the setup. */
    Turn *(*open)(const TurnSetup *setup, GError **error);
    void (*close)(Turn *turn);
    char *(*position)(const Turn *turn);
    /* A copy with only what the reader may know. `next` is NULL, or what the turn led to. */
    Turn *(*see)(const Turn *turn, const Turn *next, const Viewpoint *reader);
    /* For a played turn that is_partial: the record's lines on what was seen of it. */
    char *(*seen_lines)(const Turn *played);

    /* The orders that share a line, trimmed, and none empty. */
    GStrv (*split_orders)(const Turn *turn, const char *line);
    /* Files one order as a player typed it. If it is refused, says why and changes nothing. */
    bool (*take_order)(Turn *turn, int side, const char *order, Page *why);
    /* Optional: takes back the orders that a text names, such as "Par" or "all". */
    bool (*withdraw)(Turn *turn, int side, const char *which, Page *why);
    /* What a text from that side is. If it is no order, `why`, which may be NULL, says why not. */
    TextKind (*kind_of)(const Turn *turn, int side, const char *text, Page *why);
    /* A side's orders on file, one a line in record form; and the way back from that text. */
    char *(*orders)(const Turn *turn, int side);
    bool (*restore_orders)(Turn *turn, int side, const char *orders, GError **error);

    /* Returns the next turn. `turn` keeps the outcomes, for describe_results and explain, and
     * its `orders` then include those that were made by default. Uses no chance.
     * `memory` is NULL, or the computer's memory, which may be replaced. */
    Turn *(*resolve)(Turn *turn, char **memory);
    /* Optional: the game ends early, in this turn. Says what was hidden, and settles `memory`.
     * A game that has this can never be reopened. */
    void (*abandon)(const Turn *turn, char **memory, Page *page);

    /* Slow, so never called under the write lock. */
    bool (*play)(const SeatView *view, Rng *rng, Play *play, GError **error);

    /* "Movement for Fall of 1901", "round 7". */
    char *(*phase_title)(const Turn *turn, Templates *templates);
    /* The position, as the starting mail and as LIST show it. */
    void (*describe_start)(const View *view, Page *page);
    void (*describe_position)(const View *view, Page *page);
    /* The reader's orders on file, and what is still missing. */
    void (*describe_orders)(const View *view, Page *page);
    /* Optional: warns the reader of those among `orders`, one a line, that would break a deal that
     * he has made with the computer that plays a side and has this memory. */
    void (*describe_breaches)(const View *view, const char *orders, int computer,
                              const char *memory, Page *page);
    /* The results, down to but without the lines on the next phase and its deadline. */
    void (*describe_results)(const View *played, Page *page);
    /* Optional: the reasons for the rulings, which follow the deadline. */
    void (*explain)(const View *played, Page *page);
};

/* Every `const Ruleset` in the sources, ended by NULL; tools/index.sh makes the list. */
extern const Ruleset *const all_rulesets[];

static inline void turn_free(Turn *turn)
{
    if (turn)
        turn->rules->close(turn);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Turn, turn_free)

/* In any case; NULL if there is none. */
const Ruleset *ruleset_named(const char *name);

/* One side's orders, or all of them, as "POWER: ORDER" lines; and the way back. */
char *turn_side_orders_text(const Turn *turn, int side);
char *turn_orders_text(const Turn *turn);
bool turn_restore_orders_text(Turn *turn, const char *text, GError **error);

/* `next` is NULL for a turn that has not been played. The view keeps no pointer to either. */
View *view_new(const Turn *turn, const Turn *next, Viewpoint reader);
void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

/* The view as record text: its position, and then its orders, played or pending, if it has any.
 * Those of a partial turn cannot be played again, so the position that they led to follows. */
char *view_record(const View *view);

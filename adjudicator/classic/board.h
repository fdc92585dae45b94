/* A board as the classic judge's map and seed files give it. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

typedef struct ClassicProvince ClassicProvince;

/* One neighbor on a line of the map's second part. */
typedef struct {
    int line;
    DipUnitType type;
    DipCoast from_coast, to_coast;
    const ClassicProvince *to;
    bool weak;
} ClassicLink;

struct ClassicProvince {
    int line;
    char *name;
    GPtrArray *abbreviations; /* in lower case; never empty */
    char type;                /* as in the file: 'l', 'w', 'x', a power's letter… */
    bool convoys;             /* if the game has the duality flag */
    bool impassable;
    GArray *links; /* ClassicLink */
    char owner;    /* a power's letter, or 0 */
};

typedef struct {
    int line;
    char power;
    char type; /* 'A' or 'F' */
    const ClassicProvince *province;
    DipCoast coast;
} ClassicUnit;

typedef struct {
    GPtrArray *provinces; /* ClassicProvince, in the map's order */
    GHashTable *names;    /* the province for each name's key */
    GString *warnings;    /* lines on what was left out */

    /* From the seed. */
    DipPhase start;
    GArray *units;    /* ClassicUnit */
    GString *letters; /* of the powers, in order */
} ClassicBoard;

/* Faults start "line N: ". */
ClassicBoard *classic_map_read(const char *text, GError **error);
bool classic_seed_read(ClassicBoard *board, const char *text, GError **error);
void classic_board_free(ClassicBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassicBoard, classic_board_free)

/* Whether the files are for Machiavelli, which has cities and garrisons. */
bool classic_is_machiavelli(const char *map, const char *seed);

/* The classic judge allows a link that has no way back, and we do not. */
typedef enum { CLASSIC_ONE_WAY_FAULT, CLASSIC_ONE_WAY_BOTH, CLASSIC_ONE_WAY_DROP } ClassicOneWay;

/* Adds the way back to each such link, or drops it, with a warning. */
void classic_mend_one_way(ClassicBoard *board, ClassicOneWay remedy);

/* The province with a name or abbreviation, or NULL. */
ClassicProvince *classic_province(const ClassicBoard *board, const char *name);

/* The coasts, one bit for each DipCoast, for which a province has lines of its own. */
unsigned classic_coasts(const ClassicProvince *province);

/* Whether a province's type is a power's letter. */
static inline bool classic_is_home(const ClassicProvince *province)
{
    return g_ascii_isupper(province->type) || g_ascii_isdigit(province->type);
}

static inline bool classic_is_center(const ClassicProvince *province)
{
    return classic_is_home(province) || province->type == 'x';
}

static inline bool classic_is_sea(const ClassicProvince *province)
{
    return province->type == 'w' || province->type == 'v' || province->type == 'h';
}

/* Gateways and railways are listed as provinces, and belong to rules that we do not have. */
static inline bool classic_is_left_out(const ClassicProvince *province)
{
    return province->type == 'g' || province->type == 'r';
}

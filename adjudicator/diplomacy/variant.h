/* A board, its powers and its start, as read from a variant file (docs/variants.md).
 * A variant never changes once it is read, so threads may share it. */
#pragma once
#include "adjudicator/diplomacy/phase.h"
#include <glib.h>
#include <stdint.h>

enum {
    DIP_MAX_POWERS = 64,
    DIP_MAX_PROVINCES = 512,
    DIP_MAX_SPOTS = 1024,
    DIP_MAX_NEIGHBORS = 64, /* of one spot, for one type of unit */
    DIP_NONE = -1,          /* no power, province or spot */
};

/* Faults in a variant file or a record. Each message starts "line N: ". */
#define DIP_ERROR (g_quark_from_static_string("diplomacy"))
enum { DIP_ERROR_VARIANT, DIP_ERROR_RECORD };

typedef int8_t DipPower;     /* an index into DipVariant.powers */
typedef int16_t DipProvince; /* an index into DipVariant.provinces */

/* Where a unit can stand: an index into DipVariant.spots. Each province is the spot with its own
 * number, and the separate coasts of split provinces come after them all. */
typedef int16_t DipSpot;

typedef uint64_t DipPowerSet;
#define DIP_POWER_BIT(power) ((DipPowerSet)1 << (power))

typedef enum { DIP_NO_UNIT, DIP_ARMY, DIP_FLEET } DipUnitType;
typedef enum { DIP_NO_COAST, DIP_NORTH, DIP_SOUTH, DIP_EAST, DIP_WEST } DipCoast;

/* All zero is no unit: test `type`. */
typedef struct {
    DipSpot spot;
    DipPower power;
    uint8_t type; /* a DipUnitType */
} DipUnit;

typedef struct {
    int count;
    const DipSpot *spots;
} DipSpots;

typedef struct {
    const char *name; /* "spa", "spa/nc" */
    DipProvince province;
    DipCoast coast;
    DipSpots moves[3]; /* by DipUnitType; an army's include weak crossings */
} DipSpotInfo;

typedef struct {
    const char *name;           /* "St Petersburg" */
    const char *abbreviation;   /* "stp" */
    const char *const *aliases; /* the other abbreviations, ended by NULL */
    bool sea;
    bool coastal; /* land that a fleet can enter */
    bool center;
    bool convoys; /* a fleet here may convoy: every sea, and some land */
    bool frozen_in_fall;
    DipCoast bearing;  /* the edge of a diagram toward which it lies, if the file says */
    DipPower home;     /* who may build here under home rules, or DIP_NONE */
    DipPower owner;    /* at the start, or DIP_NONE */
    DipPower homeland; /* with no center: who holds it as a game in fog starts, or DIP_NONE */
    DipSpots coasts;   /* empty unless the coast is split */
    DipSpots borders;  /* every province that it touches, by land or water */
    DipSpots shores;   /* those that a fleet reaches from it or from any of its coasts */
    DipSpots weak;     /* those that an army reaches only by a weak crossing */
    uint64_t army_links[DIP_MAX_PROVINCES / 64]; /* for dip_is_army_link */
} DipProvinceInfo;

typedef struct {
    const char *name;
    const char *adjective;
    char letter; /* a capital or a digit */
    bool minor;  /* starts with a single center */
} DipPowerInfo;

typedef enum {
    DIP_BUILD_HOME,
    DIP_BUILD_ANYWHERE,           /* on any owned center */
    DIP_BUILD_ANYWHERE_WITH_HOME, /* the same, while a home center is owned */
} DipBuildRule;

/* What the powers are kept from seeing (docs/fog.md). */
typedef enum { DIP_NOTHING_HIDDEN, DIP_FOG, DIP_BLIND, DIP_BLIND_WITH_CENTERS } DipHiding;

/* The rules that a master may change. */
typedef struct {
    int centers_to_win;
    DipBuildRule builds;
    int minor_victory; /* centers at which a minor power wins one; 0 if there is none */
    DipHiding hiding;
} DipRules;

typedef struct DipNames DipNames;

typedef struct {
    const char *name;        /* "fleet_rome" */
    const char *title;       /* "Fleet Rome" */
    const char *designer;    /* or NULL */
    const char *description; /* one paragraph on one line, or NULL */
    const char *map;         /* the drawn geography, such as "europe", or NULL */
    DipPhase start;
    DipRules rules;
    int power_count, province_count, spot_count, center_count, unit_count;
    const DipPowerInfo *powers;
    const DipProvinceInfo *provinces;
    const DipSpotInfo *spots;
    const DipUnit *units;          /* at the start */
    const char *const *impassable; /* full names, ended by NULL */
    DipNames *names;               /* for names.h */
    GPtrArray *memory;             /* all that the variant owns */
} DipVariant;

/* Reads the text of a variant file. Variants are counted references. */
DipVariant *dip_variant_parse(const char *text, GError **error);
DipVariant *dip_variant_ref(DipVariant *variant);
void dip_variant_unref(DipVariant *variant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DipVariant, dip_variant_unref)

/* Look-ups by exact name, in any case and with any punctuation. They give DIP_NONE on failure.
 * A power goes by its name, adjective or letter, a province by its full name or an abbreviation,
 * and a spot also by "spa/nc" or "Spain (north coast)". */
DipPower dip_find_power(const DipVariant *variant, const char *name);
DipProvince dip_find_province(const DipVariant *variant, const char *name);
DipSpot dip_find_spot(const DipVariant *variant, const char *name);

/* The coast that "nc", "north" or "north coast" stands for; DIP_NO_COAST for anything else. */
DipCoast dip_find_coast(const char *name);

/* The spot on one coast of a province, or DIP_NONE if it has no such coast. */
DipSpot dip_coast_spot(const DipVariant *variant, DipProvince province, DipCoast coast);

/* "nc" and "north"; "" for DIP_NO_COAST. */
const char *dip_coast_abbreviation(DipCoast coast);
const char *dip_coast_name(DipCoast coast);

/* "home", "anywhere" or "anywhere-with-home", as files spell a build rule; and the way back. */
const char *dip_build_rule_name(DipBuildRule rule);
bool dip_build_rule_parse(const char *name, DipBuildRule *rule);

/* Whether a unit of this type can stand on exactly this spot. */
bool dip_can_stand(const DipVariant *variant, DipUnitType type, DipSpot spot);

static inline DipProvince dip_province_of(const DipVariant *variant, DipSpot spot)
{
    return variant->spots[spot].province;
}

/* The spots that a unit borders. */
static inline DipSpots dip_moves(const DipVariant *variant, DipUnit unit)
{
    return variant->spots[unit.spot].moves[unit.type];
}

static inline bool dip_spots_have(DipSpots list, DipSpot spot)
{
    for (int i = 0; i < list.count; i++)
        if (list.spots[i] == spot)
            return true;
    return false;
}

/* Whether a unit borders any spot of a province. */
static inline bool dip_borders(const DipVariant *variant, DipUnit unit, DipProvince province)
{
    DipSpots moves = dip_moves(variant, unit);
    for (int i = 0; i < moves.count; i++)
        if (dip_province_of(variant, moves.spots[i]) == province)
            return true;
    return false;
}

/* Whether an army can walk from one province to another; faster than dip_borders. */
static inline bool dip_is_army_link(const DipVariant *variant, DipProvince from, DipProvince to)
{
    return variant->provinces[from].army_links[(unsigned)to / 64] >> (unsigned)to % 64 & 1;
}

/* Whether a unit that borders a province does so by a weak crossing. */
static inline bool dip_crosses_weakly(const DipVariant *variant, DipUnit unit, DipProvince to)
{
    return unit.type == DIP_ARMY && dip_spots_have(variant->provinces[unit.spot].weak, to);
}

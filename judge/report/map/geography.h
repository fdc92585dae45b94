/* A real map, read from a built-in .map file (docs/maps.md) and matched to a board. */
#pragma once
#include "judge/report/map/layout.h"

/* The first two are provinces. A lake may be part of one, as the water among its islands is. */
typedef enum { REGION_LAND, REGION_SEA, REGION_LAKE, REGION_ISLAND, REGION_WASTE } RegionKind;

typedef struct {
    RegionKind kind;
    DipProvince province; /* or DIP_NONE */
    DipProvince realm;    /* the center whose color it takes while it is empty, or DIP_NONE */
    bool box;             /* stands for somewhere off the board */
    GArray *outline;      /* int: line numbers from 1, negative if backward; 0 ends each ring */
} Region;

/* A stretch of border or coast. */
typedef struct {
    GArray *points;         /* Point */
    const Region *sides[2]; /* the second is NULL at the edge of the map */
} Line;

/* Two provinces that are neighbors although they do not touch. */
typedef struct {
    DipProvince from, to;
    bool drawn; /* as a crossing between `ends`; otherwise it is listed in the box `from` */
    Point ends[2];
} Link;

typedef struct {
    Layout layout;
    GPtrArray *regions; /* Region */
    GPtrArray *lines;   /* Line */
    GPtrArray *canals;  /* Line, with no sides */
    GArray *links;      /* Link */
} Geography;

/* The map that a board names or, if it names none, any that fits it. NULL if the map's provinces,
 * its coasts or the neighbors that it shows are not exactly the board's; then `why_not`, if given,
 * says so. */
Geography *geography_of(const DipVariant *board, GString *why_not);
void geography_free(Geography *geography);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Geography, geography_free)

static inline bool region_is_water(const Region *region)
{
    return region->kind == REGION_SEA || region->kind == REGION_LAKE;
}

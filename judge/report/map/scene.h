/* What one picture shows, and the layers that draw it, from the bottom up. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"
#include "judge/report/map/geography.h"
#include "judge/report/map/symbols.h"
#include "judge/template/template.h"

typedef struct {
    Point corner, size;
} Frame;

typedef struct {
    Templates *templates;
    const char *game;            /* or NULL */
    const DipPosition *position; /* the one drawn: after the orders, unless they are pending */
    DipPhase phase;              /* of the orders */
    const DipOutcome *outcomes;  /* pending orders all stand as if they had worked */
    size_t outcome_count;
    bool played;
    bool final; /* the position in which the game ended */
    bool bare;  /* with no title or legend */

    /* Set by scene_lay_out. */
    const DipVariant *board;
    Geography *map; /* NULL for a diagram */
    Layout *layout;
    Frame frame; /* the part that is drawn: all of it, unless a bare scene narrows it */
    Color colors[DIP_MAX_POWERS];
} Scene;

/* Finds the map of the position's board, or makes it a diagram; and frees that again. */
void scene_lay_out(Scene *scene);
void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

/* Whether any province is at least this far out of sight. */
bool scene_hides(const Scene *scene, DipSight sight);

/* All zero for DIP_NONE. */
Livery scene_livery(const Scene *scene, DipPower power);

/* The ground, as a map or as a diagram. */
void terrain_draw(cairo_t *cr, const Scene *scene);
void diagram_draw(cairo_t *cr, const Scene *scene);

/* Each makes one province's outline the current path. */
void scene_trace(cairo_t *cr, const Scene *scene, DipProvince province);
void terrain_trace(cairo_t *cr, const Scene *scene, DipProvince province);
void diagram_trace(cairo_t *cr, const Scene *scene, DipProvince province);

/* The color of a province's ground. `realm` is as in a Region. */
Color scene_ground_color(const Scene *scene, DipProvince province, DipProvince realm);

/* Units, and what they were told. */
void orders_draw(cairo_t *cr, const Scene *scene);

/* A dislodged unit stands beside its spot, where there is most room, clear of the attack. */
Point orders_aside(const Scene *scene, DipSpot spot);

/* The title goes above y = 0, and the legend below the layout. */
double legend_title_height(const Scene *scene);
double legend_height(const Scene *scene);
void legend_draw(cairo_t *cr, const Scene *scene);

/* What one picture shows, and the layers that draw it, from the bottom up. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"
#include "judge/report/map/geography.h"
#include "judge/report/map/symbols.h"
#include "judge/template/template.h"

typedef struct {
    Templates *templates;
    const DipVariant *board;
    const Geography *map; /* NULL for a diagram */
    const Layout *layout;
    const char *game;            /* or NULL */
    const DipPosition *position; /* the one drawn: after the orders, unless they are pending */
    DipPhase phase;              /* of the orders */
    const DipOutcome *outcomes;  /* pending orders all stand as if they had worked */
    size_t outcome_count;
    bool played;
    bool final; /* the position in which the game ended */
    Color colors[DIP_MAX_POWERS];
} Scene;

/* All zero for DIP_NONE. */
Livery scene_livery(const Scene *scene, DipPower power);

/* The ground, as a map or as a diagram. */
void terrain_draw(cairo_t *cr, const Scene *scene);
void diagram_draw(cairo_t *cr, const Scene *scene);

/* Each makes one province's outline the current path. */
void terrain_trace(cairo_t *cr, const Scene *scene, DipProvince province);
void diagram_trace(cairo_t *cr, const Scene *scene, DipProvince province);

/* The color of a province's ground. `realm` is as in a Region. */
Color scene_ground_color(const Scene *scene, DipProvince province, DipProvince realm);

/* Units, and what they were told. */
void orders_draw(cairo_t *cr, const Scene *scene);

/* The title goes above y = 0, and the legend below the layout. */
double legend_title_height(const Scene *scene);
double legend_height(const Scene *scene);
void legend_draw(cairo_t *cr, const Scene *scene);

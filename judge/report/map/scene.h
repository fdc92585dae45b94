/* What one picture shows, and the layers that draw it, from the bottom up. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"
#include "judge/report/map/geography.h"
#include "judge/report/map/symbols.h"

typedef struct {
    const DipVariant *board;
    const Layout *layout;
    const char *game;            /* or NULL */
    const DipPosition *position; /* the one drawn: after the orders, unless they are pending */
    DipPhase phase;              /* of the orders */
    const DipOutcome *outcomes;  /* pending orders all stand as if they had worked */
    size_t outcome_count;
    bool played;
    bool diagram;
    Color colors[DIP_MAX_POWERS];
} Scene;

static inline Livery scene_livery(const Scene *scene, DipPower power)
{
    if (power == DIP_NONE)
        return (Livery){0};
    return (Livery){scene->colors[power], scene->board->powers[power].letter};
}

/* The ground, as a map or as a diagram. */
void terrain_draw(cairo_t *cr, const Scene *scene, const Geography *map);
void diagram_draw(cairo_t *cr, const Scene *scene);

/* The color of a province's ground. `realm` is as in a Region. */
Color provinces_color(const Scene *scene, DipProvince province, DipProvince realm);

/* Names and center marks. */
void provinces_draw(cairo_t *cr, const Scene *scene);

/* Units, and what they were told. */
void orders_draw(cairo_t *cr, const Scene *scene);

/* The title goes above y = 0, and the legend below the layout. */
double legend_title_height(const Scene *scene);
double legend_height(const Scene *scene);
void legend_draw(cairo_t *cr, const Scene *scene);

/* The names of provinces and the marks of centers, placed anew for each picture's orders. */
#pragma once
#include "judge/report/map/scene.h"

enum { LABEL_BYTES = 64 };

typedef struct {
    char text[LABEL_BYTES]; /* one line, or two with a newline between them */
    double size;            /* of its font */
    Point at, half;         /* its middle, and half its width and height */
    bool crowded;           /* it needs a halo */
    Point center;
} Label;

/* A label for each province. The caller frees them. */
Label *labels_place(const Scene *scene);

/* Centers go under the orders, and names over them. */
void labels_draw_centers(cairo_t *cr, const Scene *scene, const Label *labels);
void labels_draw_names(cairo_t *cr, const Scene *scene, const Label *labels);

/* Where a picture has room for a name or a center, among its units and orders. */
#pragma once
#include "judge/report/map/scene.h"

typedef struct FreeSpace FreeSpace;

FreeSpace *free_space_survey(const Scene *scene);
void free_space_free(FreeSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FreeSpace, free_space_free)

typedef struct {
    Point at;
    double cost;  /* 0 for clear ground at the very place wished for; from 50 up it looks bad */
    bool crowded; /* it lies on an order or a border */
} Place;

/* The best place near `wish` for a mark of a province. `half` is half its width and height. */
Place free_space_find(const FreeSpace *space, DipProvince province, Point wish, Point half);

/* Keeps later marks off this one. */
void free_space_take(FreeSpace *space, Point at, Point half);

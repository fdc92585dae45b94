/* Where a picture has room for a name or a center, among its units and orders. */
#pragma once
#include "judge/report/map/scene.h"

typedef struct Room Room;

Room *room_survey(const Scene *scene);
void room_free(Room *room);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Room, room_free)

typedef struct {
    Point at;
    double cost;  /* 0 for clear ground at the very place wished for; from 50 up it looks bad */
    bool crowded; /* it lies on an order or a border */
} Place;

/* The best place near `wish` for a mark of a province. `half` is half its width and height. */
Place room_find(const Room *room, DipProvince province, Point wish, Point half);

/* Keeps later marks off this one. */
void room_take(Room *room, Point at, Point half);

/* Where each thing of a board stands on its picture, whether that is a map or a diagram. */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/report/map/point.h"

/* Half the room that each mark is given; tools/maps/spots.py has the same. */
enum { UNIT_HALF_WIDTH = 20, UNIT_HALF_HEIGHT = 18, CENTER_RADIUS = 10 };
enum { NAME_HALF_WIDTH = 20, NAME_HALF_HEIGHT = 8 };

enum { USUAL_WIDTH = 1500 }; /* of a map, for which pens and letters are sized */

typedef struct {
    Point name;   /* where there is room for it, even with a unit in every province */
    Point center; /* on land */
    bool fixed;   /* neither may move out of an order's way */
} Marks;

typedef struct {
    double width, height;
    Point units[DIP_MAX_SPOTS];
    Marks marks[DIP_MAX_PROVINCES];
} Layout;

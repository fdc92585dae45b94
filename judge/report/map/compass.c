#include "judge/report/map/compass.h"
#include <string.h>

enum { STATED_WEIGHT = 100 }; /* what the file states outweighs what names suggest */

static const Point bearings[] = {
    [DIP_NORTH] = {0, -1}, [DIP_SOUTH] = {0, 1}, [DIP_EAST] = {1, 0}, [DIP_WEST] = {-1, 0}};

/* The sum of the hints for where east and south lie, in the diagram as it stands. */
typedef struct {
    Point east, south;
} Hints;

static void add_hint(Hints *hints, DipCoast bearing, Point from, Point to, double weight)
{
    Point way = point_toward((Point){0}, point_plus(to, -from.x, -from.y), weight);
    Point due = bearings[bearing];
    hints->east = point_plus(hints->east, way.x * due.x, way.y * due.x);
    hints->south = point_plus(hints->south, way.x * due.y, way.y * due.y);
}

static Hints gather_hints(const DipVariant *board, const Point *at)
{
    Hints hints = {0};
    for (int i = 0; i < board->province_count; i++)
        for (DipCoast bearing = DIP_NORTH; bearing <= DIP_WEST; bearing++) {
            const char *word = dip_coast_name(bearing);
            if (board->provinces[i].bearing == bearing)
                add_hint(&hints, bearing, (Point){0}, at[i], STATED_WEIGHT);
            else if (g_ascii_strncasecmp(board->provinces[i].name, word, strlen(word)) == 0)
                add_hint(&hints, bearing, (Point){0}, at[i], 1);
        }
    for (int spot = board->province_count; spot < board->spot_count; spot++) {
        const DipSpotInfo *coast = &board->spots[spot];
        DipSpots moves = coast->moves[DIP_FLEET];
        for (int i = 0; i < moves.count; i++)
            add_hint(&hints, coast->coast, at[coast->province],
                     at[dip_province_of(board, moves.spots[i])], 2.0 / moves.count);
    }
    return hints;
}

void compass_orient(const DipVariant *board, Point *at)
{
    Hints hints = gather_hints(board, at);
    double mirror = hints.east.x * hints.south.y < hints.east.y * hints.south.x ? -1 : 1;
    double angle =
        atan2(mirror * hints.south.x - hints.east.y, mirror * hints.east.x + hints.south.y);
    for (int i = 0; i < board->province_count; i++) {
        double x = mirror * at[i].x;
        at[i] =
            (Point){x * cos(angle) - at[i].y * sin(angle), x * sin(angle) + at[i].y * cos(angle)};
    }
}

#include "judge/web/routing.h"

#include <string.h>

#include "db/person.h"

static bool matches(const char *pattern, Visit *visit)
{
    for (int i = 0; i < MOST_STARS; i++)
        g_clear_pointer(&visit->stars[i], g_free);
    const char *path = visit->path;
    for (char **star = visit->stars; *pattern; pattern++) {
        if (*pattern != '*') {
            if (*pattern != *path++)
                return false;
            continue;
        }
        size_t length = strspn(path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-");
        if (!length)
            return false;
        *star++ = g_strndup(path, length);
        path += length;
    }
    return !*path || (g_str_equal(path, "/") && path[-1] != '/');
}

const Route *routing_find(Visit *visit)
{
    for (const Route *const *table = all_route_tables; *table; table++)
        for (const Route *route = *table; route->path; route++)
            if (matches(route->path, visit))
                return route;
    return NULL;
}

Seat *routing_seat(const Game *game, const char *address, unsigned roles)
{
    g_autoptr(GPtrArray) addresses = address ? db_person_addresses(game->judge->db, address) : NULL;
    for (unsigned role = ROLE_PLAYER; addresses && role <= ROLE_OBSERVER; role <<= 1)
        for (guint i = 0; i < addresses->len && role & roles; i++) {
            Seat *seat = game_seat_at(game, addresses->pdata[i], role);
            if (seat)
                return seat;
        }
    return NULL;
}

static HttpStatus admission(Visit *visit, unsigned needs)
{
    if (needs & (FOR_GAME | FOR_SEAT | FOR_BOARD)) {
        visit->game = game_named(visit->judge, visit->stars[0]);
        if (!visit->game || (needs & FOR_BOARD && !visit->game->board))
            return HTTP_NOT_FOUND;
        visit->seat = routing_seat(visit->game, visit->address, ROLE_ANY);
        visit->master = routing_seat(visit->game, visit->address, ROLE_MASTER);
    }
    if (needs & (FOR_PERSON | FOR_SEAT) && !visit->address)
        return HTTP_UNAUTHORIZED;
    return needs & FOR_SEAT && !visit->seat ? HTTP_FORBIDDEN : HTTP_OK;
}

bool routing_admit(Visit *visit, const Route *route)
{
    HttpStatus status = admission(visit, route->needs);
    if (status != HTTP_OK)
        visit_fail(visit, status);
    return status == HTTP_OK;
}

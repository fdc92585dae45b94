#include "adjudicator/diplomacy/convoy.h"

/* Finding a chain that needs one fleet can take exponential time. After this many steps, which is
 * far more than a real board takes, the fleet gets the benefit of the doubt. */
enum { SEARCH_STEPS = 20000 };

bool dip_can_convoy(const DipPosition *position, DipProvince province)
{
    return position->cells[province].unit.type == DIP_FLEET &&
           position->variant->provinces[province].convoys && !dip_is_frozen(position, province);
}

static bool fleet_borders(const DipPosition *position, DipProvince fleet, DipProvince province)
{
    return dip_borders(position->variant, position->cells[fleet].unit, province);
}

/* Whether a chain that has come to `last`, a shore or a fleet, can go on through `next`. */
static bool can_extend(const DipPosition *position, DipProvince last, DipProvince next)
{
    return dip_can_convoy(position, next) &&
           (position->variant->provinces[next].sea || fleet_borders(position, next, last));
}

/* The fleets that a shore is joined to, nearest first. */
typedef struct {
    int count;
    DipProvince fleets[DIP_MAX_PROVINCES];
    DipProvince previous[DIP_MAX_PROVINCES]; /* by province; DIP_NONE if it was not reached */
} Spread;

/* Stops at the first fleet that borders `to`, and returns it; or DIP_NONE. */
static DipProvince spread_from(const DipPosition *position, DipProvince from, DipProvince to,
                               const bool *usable, Spread *spread)
{
    const DipVariant *variant = position->variant;
    memset(spread->previous, DIP_NONE, (size_t)variant->province_count * sizeof(DipProvince));
    spread->count = 0;
    DipProvince last = from;
    for (int done = 0;; last = spread->fleets[done++]) {
        DipSpots shores = variant->provinces[last].shores;
        for (int i = 0; i < shores.count; i++) {
            DipProvince next = shores.spots[i];
            if ((usable && !usable[next]) || next == from || next == to ||
                spread->previous[next] != DIP_NONE || !can_extend(position, last, next))
                continue;
            spread->previous[next] = last;
            spread->fleets[spread->count++] = next;
            if (fleet_borders(position, next, to))
                return next;
        }
        if (done == spread->count)
            return DIP_NONE;
    }
}

int dip_convoy_reach(const DipPosition *position, DipProvince from,
                     DipProvince reach[DIP_MAX_PROVINCES])
{
    const DipVariant *variant = position->variant;
    Spread spread;
    spread_from(position, from, DIP_NONE, NULL, &spread);
    bool listed[DIP_MAX_PROVINCES] = {0};
    int count = 0;
    for (int i = 0; i < spread.count; i++) {
        DipSpots moves = dip_moves(variant, position->cells[spread.fleets[i]].unit);
        for (int j = 0; j < moves.count; j++) {
            DipProvince shore = dip_province_of(variant, moves.spots[j]);
            if (listed[shore] || shore == from || variant->provinces[shore].sea ||
                dip_is_frozen(position, shore))
                continue;
            listed[shore] = true;
            /* A chain cannot pass through the land that it ends in. */
            if (!dip_can_convoy(position, shore) ||
                dip_convoy_chain(position, from, shore, NULL, NULL))
                reach[count++] = shore;
        }
    }
    return count;
}

int dip_convoy_chain(const DipPosition *position, DipProvince from, DipProvince to,
                     const bool *usable, DipProvince chain[DIP_MAX_PROVINCES])
{
    Spread spread;
    DipProvince last = spread_from(position, from, to, usable, &spread);
    if (last == DIP_NONE)
        return 0;
    int length = 0;
    for (DipProvince fleet = last; fleet != from; fleet = spread.previous[fleet])
        length++;
    for (int i = length - 1; chain && i >= 0; i--, last = spread.previous[last])
        chain[i] = last;
    return length;
}

/* A search among the chains with no shortcut, which are those that need each of their fleets. */
typedef struct {
    const DipPosition *position;
    DipProvince to, wanted;
    int steps;
    uint8_t
        shortcuts[DIP_MAX_PROVINCES]; /* how many earlier links of the chain border each place */
} Search;

static void count_shortcuts(Search *search, DipSpots shores, int change)
{
    for (int i = 0; i < shores.count; i++)
        search->shortcuts[shores.spots[i]] = (uint8_t)(search->shortcuts[shores.spots[i]] + change);
}

static bool can_finish(Search *search, DipProvince last, bool has_wanted)
{
    if (++search->steps > SEARCH_STEPS)
        return true;
    const DipPosition *position = search->position;
    DipSpots shores = position->variant->provinces[last].shores;
    bool found = false;
    count_shortcuts(search, shores, 1);
    for (int i = 0; i < shores.count && !found; i++) {
        DipProvince next = shores.spots[i];
        if (search->shortcuts[next] > 1 || next == search->to || !can_extend(position, last, next))
            continue;
        bool has = has_wanted || next == search->wanted;
        if (fleet_borders(position, next, search->to))
            found = has;
        else if (has || !search->shortcuts[search->wanted])
            found = can_finish(search, next, has);
    }
    count_shortcuts(search, shores, -1);
    return found;
}

bool dip_convoy_needs(const DipPosition *position, DipProvince from, DipProvince to,
                      DipProvince fleet)
{
    Search search = {.position = position, .to = to, .wanted = fleet};
    search.shortcuts[from] = 1;
    return dip_can_convoy(position, fleet) && dip_convoy_chain(position, from, to, NULL, NULL) &&
           can_finish(&search, from, false);
}

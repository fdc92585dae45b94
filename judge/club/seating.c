/* Seats by simulated annealing: swap two players if that helps, and at first sometimes if not. */
#include "judge/club/seating.h"

#include <math.h>
#include <string.h>

enum {
    /* Costs. Repeats count by their square, so that they are spread over many players. */
    MEETING_COST = 2,
    POWER_COST = 3,
    APART_COST = 10000,

    LEAST_SWAPS = 200000,
    SWAPS_PER_SEAT = 4000,
};
static const double first_heat = 1.5, last_heat = 0.1;

typedef struct {
    const Seating *seating;
    int seats;
    int *plan;
    int *pair_costs;
} Search;

Seating *seating_new(int players, int sides)
{
    size_t count = (size_t)players;
    Seating *seating = g_new(Seating, 1);
    *seating = (Seating){.players = players,
                         .sides = sides,
                         .meetings = g_new0(int, count *count),
                         .apart = g_new0(bool, count *count),
                         .repeats = g_new0(int, (size_t)sides *count),
                         .preferences = g_new0(Preference, count)};
    return seating;
}

void seating_free(Seating *seating)
{
    g_free(seating->meetings);
    g_free(seating->apart);
    g_free(seating->repeats);
    g_free(seating->preferences);
    g_free(seating);
}

void seating_note_board(Seating *seating, const int *players)
{
    for (int side = 0; side < seating->sides; side++) {
        if (players[side] == EMPTY_SEAT)
            continue;
        seating->repeats[players[side] * seating->sides + side]++;
        for (int other = 0; other < seating->sides; other++)
            if (other != side && players[other] != EMPTY_SEAT)
                seating->meetings[players[side] * seating->players + players[other]]++;
    }
}

void seating_keep_apart(Seating *seating, int one, int other)
{
    seating->apart[one * seating->players + other] = one != other;
    seating->apart[other * seating->players + one] = one != other;
}

int seating_boards(const Seating *seating)
{
    return (seating->players + seating->sides - 1) / seating->sides;
}

static int *pair_costs_of(const Seating *seating)
{
    int pairs = seating->players * seating->players;
    int *costs = g_new(int, (size_t)pairs);
    for (int pair = 0; pair < pairs; pair++)
        costs[pair] = MEETING_COST * seating->meetings[pair] * seating->meetings[pair] +
                      APART_COST * seating->apart[pair];
    return costs;
}

/* What a seat's player adds to the plan's cost. */
static int seat_cost(const Search *search, int seat)
{
    const Seating *seating = search->seating;
    int player = search->plan[seat];
    if (player == EMPTY_SEAT)
        return 0;
    int side = seat % seating->sides;
    int repeats = seating->repeats[player * seating->sides + side];
    int cost = POWER_COST * repeats * repeats;
    for (int other = seat - side; other < seat - side + seating->sides; other++)
        if (search->plan[other] != EMPTY_SEAT)
            cost += search->pair_costs[player * seating->players + search->plan[other]];
    return cost;
}

static void swap(Search *search, int one, int other)
{
    int player = search->plan[one];
    search->plan[one] = search->plan[other];
    search->plan[other] = player;
}

/* Returns the change in cost. An empty seat stays on its board. */
static int try_swap(Search *search, double heat, Rng *rng)
{
    int one = rng_below(rng, search->seats), other = rng_below(rng, search->seats);
    int sides = search->seating->sides;
    if (one / sides != other / sides &&
        (search->plan[one] == EMPTY_SEAT || search->plan[other] == EMPTY_SEAT))
        return 0;
    int before = seat_cost(search, one) + seat_cost(search, other);
    swap(search, one, other);
    int change = seat_cost(search, one) + seat_cost(search, other) - before;
    if (change <= 0 || rng_unit(rng) < exp(-change / heat))
        return change;
    swap(search, one, other);
    return 0;
}

/* Leaves the best plan that it has seen. */
static void anneal(Search *search, Rng *rng)
{
    size_t bytes = (size_t)search->seats * sizeof *search->plan;
    g_autofree int *best = g_memdup2(search->plan, bytes);
    int swaps = MAX(LEAST_SWAPS, SWAPS_PER_SEAT * search->seats);
    double heat = first_heat, cooling = pow(last_heat / first_heat, 1.0 / swaps);
    int64_t above_best = 0;
    for (int i = 0; i < swaps; i++, heat *= cooling) {
        above_best += try_swap(search, heat, rng);
        if (above_best < 0) {
            memcpy(best, search->plan, bytes);
            above_best = 0;
        }
    }
    memcpy(search->plan, best, bytes);
}

/* With a board's players settled, the best powers for them can be found exactly. */
static void deal_powers(const Seating *seating, int *board, Rng *rng)
{
    const int above_all_wishes = 2 * seating->sides * seating->sides;
    Entrant entrants[MAX_SIDES];
    int players[MAX_SIDES];
    int count = 0;
    for (int seat = 0; seat < seating->sides; seat++) {
        int player = board[seat];
        board[seat] = EMPTY_SEAT;
        if (player == EMPTY_SEAT)
            continue;
        entrants[count] = (Entrant){.preference = seating->preferences[player], .side = NO_SIDE};
        for (int side = 0; side < seating->sides; side++) {
            int repeats = seating->repeats[player * seating->sides + side];
            entrants[count].preference.ranks[side] += above_all_wishes * repeats * repeats;
        }
        players[count++] = player;
    }
    deal(entrants, count, ~(SideSet)0 >> (MAX_SIDES - seating->sides), DEAL_BY_LIST, rng);
    for (int i = 0; i < count; i++)
        board[entrants[i].side] = players[i];
}

int *seating_plan(const Seating *seating, Rng *rng)
{
    int boards = seating_boards(seating), seats = boards * seating->sides;
    g_autofree int *order = g_new(int, (size_t)seats);
    for (int i = 0; i < seats; i++)
        order[i] = i < seating->players ? i : EMPTY_SEAT;
    rng_shuffle(rng, order, seating->players);

    g_autofree int *pair_costs = pair_costs_of(seating);
    Search search = {seating, seats, g_new0(int, (size_t)seats), pair_costs};
    for (int i = 0; i < seats; i++)
        search.plan[i % boards * seating->sides + i / boards] = order[i];
    anneal(&search, rng);
    for (int first = 0; first < seats; first += seating->sides)
        deal_powers(seating, search.plan + first, rng);
    return search.plan;
}

SeatingFaults seating_faults(const Seating *seating, const int *plan)
{
    SeatingFaults faults = {.together = {EMPTY_SEAT, EMPTY_SEAT}};
    for (int seat = 0; seat < seating_boards(seating) * seating->sides; seat++) {
        int player = plan[seat], side = seat % seating->sides;
        if (player == EMPTY_SEAT)
            continue;
        faults.powers_again += seating->repeats[player * seating->sides + side] > 0;
        for (int other = seat - side; other < seat; other++) {
            if (plan[other] == EMPTY_SEAT)
                continue;
            int pair = player * seating->players + plan[other];
            faults.meetings_again += seating->meetings[pair] > 0;
            if (seating->apart[pair]) {
                faults.together[0] = plan[other];
                faults.together[1] = player;
            }
        }
    }
    return faults;
}

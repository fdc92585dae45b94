/* Deals by the Hungarian method of Kuhn and Munkres, in its shortest-path form. */
#include "judge/game/dealing.h"

enum {
    NOBODY = -1,
    /* Noise breaks ties. All of a deal's noise together weighs less than half a rank. */
    NOISE = 1 << 20,
    HALF_RANK = NOISE * MAX_SIDES,
    /* A spare column, where each row's search begins. */
    DOOR = MAX_SIDES,
};

/* Rows are entrants and columns are sides. */
typedef struct {
    int columns;
    int64_t cost[MAX_SIDES][MAX_SIDES];
    int64_t row_price[MAX_SIDES];
    int64_t column_price[MAX_SIDES + 1];
    int holder[MAX_SIDES + 1]; /* each column's row, or NOBODY */
} Matching;

/* The search for the cheapest chain of moves that makes room for one more row. */
typedef struct {
    int64_t slack[MAX_SIDES];
    int came_from[MAX_SIDES];
    bool reached[MAX_SIDES + 1];
} Search;

static int cheapest_step(const Matching *matching, Search *search, int from)
{
    int row = matching->holder[from];
    int best = NOBODY;
    search->reached[from] = true;
    for (int column = 0; column < matching->columns; column++) {
        if (search->reached[column])
            continue;
        int64_t slack =
            matching->cost[row][column] - matching->row_price[row] - matching->column_price[column];
        if (from == DOOR || slack < search->slack[column]) {
            search->slack[column] = slack;
            search->came_from[column] = from;
        }
        if (best == NOBODY || search->slack[column] < search->slack[best])
            best = column;
    }
    return best;
}

static void reprice(Matching *matching, Search *search, int64_t change)
{
    matching->row_price[matching->holder[DOOR]] += change;
    for (int column = 0; column < matching->columns; column++) {
        if (search->reached[column]) {
            matching->row_price[matching->holder[column]] += change;
            matching->column_price[column] -= change;
        } else {
            search->slack[column] -= change;
        }
    }
}

/* There must be a free column. */
static void add_row(Matching *matching, int row)
{
    Search search = {0};
    int column = DOOR;
    matching->holder[DOOR] = row;
    while (matching->holder[column] != NOBODY) {
        column = cheapest_step(matching, &search, column);
        g_assert(column != NOBODY);
        reprice(matching, &search, search.slack[column]);
    }
    for (; column != DOOR; column = search.came_from[column])
        matching->holder[column] = matching->holder[search.came_from[column]];
}

static void deal_by_rank(Entrant **entrants, int count, const int *sides, int side_count, Rng *rng)
{
    g_autofree Matching *matching = g_new0(Matching, 1);
    matching->columns = side_count;
    for (int column = 0; column < side_count; column++)
        matching->holder[column] = NOBODY;
    for (int row = 0; row < count; row++) {
        for (int column = 0; column < side_count; column++) {
            int64_t rank = entrants[row]->preference.ranks[sides[column]];
            matching->cost[row][column] = rank * HALF_RANK + rng_below(rng, NOISE);
        }
        add_row(matching, row);
    }
    for (int column = 0; column < side_count; column++) {
        if (matching->holder[column] != NOBODY)
            entrants[matching->holder[column]]->side = sides[column];
    }
}

static int list_free_sides(const Entrant *entrants, int count, SideSet sides, int *list)
{
    for (int i = 0; i < count; i++) {
        if (entrants[i].side != NO_SIDE)
            sides &= ~SIDE_BIT(entrants[i].side);
    }
    int length = 0;
    for (int side = 0; side < MAX_SIDES; side++) {
        if (sides & SIDE_BIT(side))
            list[length++] = side;
    }
    return length;
}

void deal(Entrant *entrants, int count, SideSet sides, DealRule rule, Rng *rng)
{
    int pool[MAX_SIDES] = {0};
    int left = list_free_sides(entrants, count, sides, pool);
    rng_shuffle(rng, pool, left);
    Entrant *choosers[MAX_SIDES];
    int chooser_count = 0;
    for (int i = 0; i < count && chooser_count < left; i++) {
        if (entrants[i].side != NO_SIDE)
            continue;
        if (rule == DEAL_RANDOM || (rule == DEAL_BOTH && entrants[i].preference.random))
            entrants[i].side = pool[--left];
        else
            choosers[chooser_count++] = &entrants[i];
    }
    deal_by_rank(choosers, chooser_count, pool, left, rng);
}

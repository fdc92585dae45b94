/* Each unit is a variable over its legal orders, and each pair of units that can help each other
 * has a table of 0s and 1s. Summing the variables out, cheapest first, leaves the count. */
#include "adjudicator/diplomat/openings.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/legal.h"

typedef unsigned __int128 Count;

enum { MAX_SCOPE = 24, MAX_STEPS = 8 * 1000 * 1000, MAX_MARCHES = 1000 * 1000 };

/* A count for each choice of orders for some units. The first unit's order changes fastest. */
typedef struct {
    int scope_count;
    int scope[MAX_SCOPE]; /* provinces */
    Count *cells;
} Table;

typedef struct {
    const DipPosition *position;
    GArray *orders[DIP_MAX_PROVINCES]; /* NULL for no unit, or one that is summed out */
    GPtrArray *tables;
    double steps;
    bool too_large;
} Census;

static void table_free(void *data)
{
    Table *table = data;
    g_free(table->cells);
    g_free(table);
}

static Count times(Census *census, Count a, Count b)
{
    census->too_large |= __builtin_mul_overflow(a, b, &a);
    return a;
}

static Count plus(Census *census, Count a, Count b)
{
    census->too_large |= __builtin_add_overflow(a, b, &a);
    return a;
}

static bool is_void(const DipVariant *variant, const DipOrder *help, const DipOrder *other)
{
    return help->kind != DIP_HOLD && help->kind != DIP_MOVE &&
           help->target.spot == other->unit.spot && !order_helps(variant, help, other);
}

static void add_pair(Census *census, int first, int second)
{
    const DipVariant *variant = census->position->variant;
    const GArray *ones = census->orders[first], *others = census->orders[second];
    Table table = {2, {first, second}, g_new(Count, (size_t)ones->len * others->len)};
    bool binds = false;
    for (guint j = 0; j < others->len; j++)
        for (guint i = 0; i < ones->len; i++) {
            const DipOrder *one = dip_orders_at(ones, i), *other = dip_orders_at(others, j);
            bool clash = is_void(variant, one, other) || is_void(variant, other, one);
            table.cells[j * ones->len + i] = !clash;
            binds |= clash;
        }
    if (binds)
        g_ptr_array_add(census->tables, g_memdup2(&table, sizeof table));
    else
        g_free(table.cells);
}

static bool mentions(const Table *table, int unit)
{
    for (int i = 0; i < table->scope_count; i++)
        if (table->scope[i] == unit)
            return true;
    return false;
}

/* Finds the scope of the table that summing out a unit would leave, and returns its size. */
static double outline(const Census *census, int unit, Table *result)
{
    double size = 1;
    result->scope_count = 0;
    for (guint t = 0; t < census->tables->len; t++) {
        const Table *table = census->tables->pdata[t];
        for (int i = 0; mentions(table, unit) && i < table->scope_count; i++) {
            int other = table->scope[i];
            if (other == unit || mentions(result, other))
                continue;
            if (result->scope_count == MAX_SCOPE)
                return G_MAXDOUBLE;
            result->scope[result->scope_count++] = other;
            size *= census->orders[other]->len;
        }
    }
    return size;
}

static Count look_up(const Census *census, const Table *table, const guint *choices)
{
    size_t cell = 0;
    for (int i = table->scope_count; i-- > 0;)
        cell = cell * census->orders[table->scope[i]]->len + choices[table->scope[i]];
    return table->cells[cell];
}

static Count sum_over(Census *census, int unit, const GPtrArray *tables, guint *choices)
{
    Count sum = 0;
    for (choices[unit] = 0; choices[unit] < census->orders[unit]->len; choices[unit]++) {
        Count product = 1;
        for (guint t = 0; product && t < tables->len; t++)
            product = times(census, product, look_up(census, tables->pdata[t], choices));
        sum = plus(census, sum, product);
    }
    return sum;
}

static void sum_out(Census *census, int unit)
{
    Table *result = g_new(Table, 1);
    size_t size = (size_t)outline(census, unit, result);
    result->cells = g_new(Count, size);
    g_autoptr(GPtrArray) used = g_ptr_array_new_with_free_func(table_free);
    for (guint t = census->tables->len; t-- > 0;)
        if (mentions(census->tables->pdata[t], unit))
            g_ptr_array_add(used, g_ptr_array_steal_index(census->tables, t));

    guint choices[DIP_MAX_PROVINCES] = {0};
    for (size_t cell = 0; cell < size; cell++) {
        result->cells[cell] = sum_over(census, unit, used, choices);
        for (int i = 0; i < result->scope_count; i++) {
            int other = result->scope[i];
            if (++choices[other] < census->orders[other]->len)
                break;
            choices[other] = 0;
        }
    }
    g_ptr_array_add(census->tables, result);
    g_clear_pointer(&census->orders[unit], g_array_unref);
}

/* DIP_NONE when no unit is left, or when even the cheapest is too much work. */
static int cheapest_unit(Census *census)
{
    int best = DIP_NONE;
    double least = 0;
    for (int unit = 0; unit < census->position->variant->province_count; unit++) {
        if (!census->orders[unit])
            continue;
        double size = outline(census, unit, &(Table){0});
        if (best == DIP_NONE || size < least) {
            best = unit;
            least = size;
        }
    }
    if (best != DIP_NONE)
        census->steps += least * census->orders[best]->len;
    census->too_large |= census->steps > MAX_STEPS;
    return census->too_large ? DIP_NONE : best;
}

static void list_orders(Census *census)
{
    const DipPosition *position = census->position;
    for (int at = 0; at < position->variant->province_count; at++) {
        if (!position->cells[at].unit.type || dip_is_frozen(position, (DipProvince)at))
            continue;
        census->orders[at] = dip_orders_new();
        dip_legal_movement(position, (DipProvince)at, census->orders[at]);
        for (int earlier = 0; earlier < at; earlier++)
            if (census->orders[earlier])
                add_pair(census, earlier, at);
    }
}

/* For one choice of moves: the ways in which the units that stay can hold, support or convoy. */
static Count count_helps(Census *census, const int *units, int count, const DipOrder **chosen)
{
    const DipVariant *variant = census->position->variant;
    Count product = 1;
    for (int i = 0; i < count; i++) {
        const GArray *orders = census->orders[units[i]];
        guint ways = 1;
        for (guint j = 0; chosen[units[i]]->kind == DIP_HOLD && j < orders->len; j++) {
            const DipOrder *help = dip_orders_at(orders, j);
            if (help->kind != DIP_HOLD && help->kind != DIP_MOVE)
                ways +=
                    order_helps(variant, help, chosen[dip_province_of(variant, help->target.spot)]);
        }
        product = times(census, product, ways);
    }
    return product;
}

static Count count_marches(Census *census, const int *units, int count, int done,
                           const DipOrder **chosen)
{
    if (done == count)
        return count_helps(census, units, count, chosen);
    const GArray *orders = census->orders[units[done]];
    Count sum = 0;
    for (guint i = 0; i < orders->len; i++) {
        const DipOrder *order = chosen[units[done]] = dip_orders_at(orders, i);
        if (order->kind == DIP_HOLD || order->kind == DIP_MOVE)
            sum = plus(census, sum, count_marches(census, units, count, done + 1, chosen));
    }
    return sum;
}

/* A few units that all reach each other make tables too large, but their moves can be listed. */
static bool count_directly(Census *census, Count *total)
{
    int units[DIP_MAX_PROVINCES], count = 0;
    double marches = 1;
    for (int at = 0; at < census->position->variant->province_count; at++) {
        int moves = 0;
        for (guint i = 0; census->orders[at] && i < census->orders[at]->len; i++)
            moves += dip_orders_at(census->orders[at], i)->kind == DIP_MOVE;
        marches *= moves + 1;
        if (census->orders[at])
            units[count++] = at;
    }
    const DipOrder *chosen[DIP_MAX_PROVINCES];
    if (marches <= MAX_MARCHES)
        *total = count_marches(census, units, count, 0, chosen);
    return marches <= MAX_MARCHES;
}

static Count count_by_tables(Census *census)
{
    for (int unit = cheapest_unit(census); unit != DIP_NONE; unit = cheapest_unit(census))
        sum_out(census, unit);
    Count total = 1;
    for (guint t = 0; t < census->tables->len; t++)
        total = times(census, total, ((Table *)census->tables->pdata[t])->cells[0]);
    return total;
}

static Count count_movement(Census *census)
{
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(table_free);
    census->tables = tables;
    list_orders(census);
    Count total = 0;
    if (!count_directly(census, &total))
        total = count_by_tables(census);
    for (int at = 0; at < DIP_MAX_PROVINCES; at++)
        g_clear_pointer(&census->orders[at], g_array_unref);
    return total;
}

static Count count_adjustments(Census *census, DipPower power)
{
    const DipPosition *position = census->position;
    DipAdjustment due = dip_adjustment(position, power);
    g_autoptr(GArray) options = dip_orders_new();
    (due.builds ? dip_legal_builds : dip_legal_removals)(position, power, options);
    guint choices[DIP_MAX_PROVINCES] = {0};
    for (guint i = 0; i < options->len; i++)
        choices[unit_province(position, dip_orders_at(options, i)->unit)]++;

    Count ways[DIP_MAX_PROVINCES + 1] = {1}; /* to use so many of the provinces seen so far */
    for (int at = 0; at < position->variant->province_count; at++)
        for (int used = due.builds + due.removals; used > 0; used--)
            ways[used] = plus(census, ways[used], times(census, ways[used - 1], choices[at]));
    return ways[due.builds + due.removals];
}

char *dip_count_openings(const DipPosition *position)
{
    Census census = {.position = position};
    Count total = 1;
    if (position->phase.kind == DIP_ADJUSTMENT)
        for (int power = 0; power < position->variant->power_count; power++)
            total = times(&census, total, count_adjustments(&census, (DipPower)power));
    else
        total = count_movement(&census);
    if (census.too_large)
        return NULL;
    GString *digits = g_string_new(NULL);
    do
        g_string_prepend_c(digits, (char)('0' + (int)(total % 10)));
    while (total /= 10);
    return g_string_free(digits, FALSE);
}

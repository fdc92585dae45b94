#include "judge/club/field.h"

static GPtrArray *competitors_named(const Tournament *tournament, const char *addresses)
{
    GPtrArray *named = g_ptr_array_new();
    g_auto(GStrv) words = g_strsplit(addresses ? addresses : "", " ", -1);
    for (char **word = words; *word; word++)
        g_ptr_array_add(named, tournament_competitor(tournament, *word));
    return named;
}

static gint fewest_games_first(gconstpointer a, gconstpointer b)
{
    return (int)(*(Competitor *const *)a)->outings->len -
           (int)(*(Competitor *const *)b)->outings->len;
}

static gint fewest_byes_first(gconstpointer a, gconstpointer b)
{
    return (*(Competitor *const *)a)->byes - (*(Competitor *const *)b)->byes;
}

static void move_first(GPtrArray *from, GPtrArray *to, guint count, GCompareFunc order)
{
    g_ptr_array_sort(from, order);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(to, from->pdata[i]);
    g_ptr_array_remove_range(from, 0, count);
}

static void fill_last_board(const Game *game, Field *field, GPtrArray *reserves)
{
    guint sides = (guint)game->turn->side_count;
    guint over = field->playing->len % sides;
    guint wanted = over || !field->playing->len ? sides - over : 0;
    if (wanted > reserves->len && game->settings.short_boards == SHORT_BYES)
        move_first(field->playing, field->resting, over, fewest_byes_first);
    else
        move_first(reserves, field->playing, MIN(wanted, reserves->len), fewest_games_first);
}

Field field_choose(const Tournament *tournament)
{
    const Game *game = tournament->game;
    Field field = {g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GPtrArray) named_byes = competitors_named(tournament, game->settings.byes);
    g_autoptr(GPtrArray) named_reserves = competitors_named(tournament, game->settings.reserves);
    g_autoptr(GPtrArray) reserves = g_ptr_array_new();
    for (guint i = 0; i < tournament->competitors->len; i++) {
        Competitor *one = tournament->competitors->pdata[i];
        if (!one->entry)
            continue;
        GPtrArray *group = g_ptr_array_find(named_byes, one, NULL)       ? field.resting
                           : g_ptr_array_find(named_reserves, one, NULL) ? reserves
                                                                         : field.playing;
        /* In a random order, so that chance breaks the ties in who plays and who rests. */
        g_ptr_array_insert(group, rng_below(&game->judge->rng, (int)group->len + 1), one);
    }
    fill_last_board(game, &field, reserves);
    return field;
}

void field_clear(Field *field)
{
    g_clear_pointer(&field->playing, g_ptr_array_unref);
    g_clear_pointer(&field->resting, g_ptr_array_unref);
}

int field_place(const Field *field, const Tournament *tournament, const char *address)
{
    guint place;
    const Competitor *competitor = address ? tournament_competitor(tournament, address) : NULL;
    return g_ptr_array_find(field->playing, competitor, &place) ? (int)place : -1;
}

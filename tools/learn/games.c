#include "tools/learn/games.h"

#include <stdlib.h>

static void exit_on(const GError *error)
{
    if (!error)
        return;
    g_printerr("learn: %s\n", error->message);
    exit(EXIT_FAILURE);
}

static char *read_file(const char *path)
{
    GError *error = NULL;
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    exit_on(error);
    return text;
}

static DipVariant *read_board(const char *name)
{
    g_autofree char *path = g_strdup_printf("adjudicator/variants/%s.variant", name);
    g_autofree char *text = read_file(path);
    GError *error = NULL;
    DipVariant *variant = dip_variant_parse(text, &error);
    exit_on(error);
    return variant;
}

const Atlas *games_atlas(Games *games, const char *name)
{
    if (!g_hash_table_contains(games->atlases, name)) {
        g_autoptr(DipVariant) variant = read_board(name);
        g_hash_table_insert(games->atlases, g_strdup(name), atlas_new(variant));
    }
    return g_hash_table_lookup(games->atlases, name);
}

static DipVariant *find_board(const char *name, void *games, GError **error G_GNUC_UNUSED)
{
    return dip_variant_ref(games_atlas(games, name)->variant);
}

static size_t position_bytes(const DipVariant *variant)
{
    return offsetof(DipPosition, cells) + (size_t)variant->province_count * sizeof(DipCell);
}

void turn_position(const Turn *turn, DipPosition *position)
{
    memcpy(position, turn->position, position_bytes(turn->atlas->variant));
}

void turn_recall(const Turn *turn, const Atlas *atlas, Recollection *past)
{
    const Turn *moves[RECOLLECTED_PHASES];
    int count = 0;
    for (; turn && count < RECOLLECTED_PHASES; turn = turn->previous)
        if (turn->phase.kind == DIP_MOVEMENT)
            moves[count++] = turn;
    recollection_clear(past, atlas->variant);
    while (count--) {
        DipPosition position;
        turn_position(moves[count], &position);
        recollection_add(past, &position, moves[count]->orders, moves[count]->order_count);
    }
}

Turn *games_add(Games *games, const Turn *previous, const DipPosition *position,
                const DipOrder *orders, size_t count)
{
    games->count += !previous;
    Turn *turn = g_new(Turn, 1);
    *turn = (Turn){.atlas = games_atlas(games, position->variant->name),
                   .previous = previous,
                   .phase = position->phase,
                   .position = g_memdup2(position, position_bytes(position->variant)),
                   .orders = g_memdup2(orders, count * sizeof *orders),
                   .order_count = count};
    g_ptr_array_add(games->turns, turn);
    return turn;
}

static void add_game(Games *games, const DipRecord *record)
{
    Turn *turn = NULL;
    for (size_t i = 0; i < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        turn = games_add(games, turn, &step->position, (const DipOrder *)step->orders->data,
                         step->orders->len);
        turn->held_out = games->count % HELD_OUT_EVERY == 0;
    }
}

void games_read(Games *games, const char *path)
{
    g_autofree char *text = read_file(path);
    for (char *game = text, *end; game; game = end ? end + 1 : NULL) {
        end = strstr(game, "\ngame ");
        if (end)
            *end = '\0';
        GError *error = NULL;
        g_autoptr(GPtrArray) records = dip_records_parse(game, find_board, games, &error);
        exit_on(error);
        for (guint i = 0; i < records->len; i++)
            add_game(games, records->pdata[i]);
    }
}

void games_merge(Games *games, Games *from)
{
    games->count += from->count;
    from->count = 0;
    g_ptr_array_extend_and_steal(games->turns, g_ptr_array_ref(from->turns));
}

static void free_turn(void *data)
{
    Turn *turn = data;
    g_free(turn->position);
    g_free(turn->orders);
    g_free(turn);
}

Games *games_new(const Games *sharing_with)
{
    Games *games = g_new0(Games, 1);
    games->atlases = sharing_with ? g_hash_table_ref(sharing_with->atlases)
                                  : g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                          (GDestroyNotify)atlas_free);
    games->turns = g_ptr_array_new_with_free_func(free_turn);
    return games;
}

void games_free(Games *games)
{
    g_ptr_array_unref(games->turns);
    g_hash_table_unref(games->atlases);
    g_free(games);
}

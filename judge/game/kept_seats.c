#include "judge/game/kept_seats.h"

#include "db/person.h"

char *kept_address(const Game *game, int side)
{
    g_auto(GStrv) words = g_strsplit(game->settings.kept ? game->settings.kept : "", " ", -1);
    for (char **word = words; *word; word++)
        if (**word == game->turn->sides[side].letter)
            return g_strdup(*word + 1);
    return NULL;
}

SideSet kept_sides(const Game *game)
{
    SideSet sides = 0;
    for (int side = 0; side < game->turn->side_count; side++) {
        g_autofree char *address = kept_address(game, side);
        sides |= address ? SIDE_BIT(side) : 0;
    }
    return sides;
}

int kept_side_of(const Game *game, const char *address)
{
    g_autoptr(GPtrArray) addresses = db_person_addresses(game->judge->db, address);
    for (int side = 0; side < game->turn->side_count; side++) {
        g_autofree char *kept = kept_address(game, side);
        if (kept && g_ptr_array_find_with_equal_func(addresses, kept, g_str_equal, NULL))
            return side;
    }
    return NO_SIDE;
}

void kept_set(Game *game, int side, const char *address)
{
    GString *words = g_string_new(NULL);
    for (int each = 0; each < game->turn->side_count; each++) {
        g_autofree char *kept = each == side ? g_strdup(address) : kept_address(game, each);
        if (kept)
            g_string_append_printf(words, "%c%s ", game->turn->sides[each].letter, kept);
    }
    g_free(game->settings.kept);
    game->settings.kept = g_strchomp(g_string_free(words, FALSE));
}

int kept_seats_to_spare(const Game *game)
{
    return game_players_needed(game) - __builtin_popcountll(kept_sides(game));
}

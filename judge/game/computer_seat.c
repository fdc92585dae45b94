#include "judge/game/computer_seat.h"

#include "db/person.h"
#include "judge/game/seats.h"

static const char *opponent_address(const Game *game)
{
    const char *address = NULL;
    bool has_computer = false;
    for_each_seat (seat, game) {
        has_computer |= seat->computer != NULL;
        if (seat->role == ROLE_PLAYER && !seat->computer)
            address = seat->address;
    }
    return game->rules->computer_learns && has_computer ? address : NULL;
}

char *computer_memory_of_opponent(const Game *game)
{
    const char *address = opponent_address(game);
    char *memory = address ? db_memory(game->judge->db, game->rules->name, address) : NULL;
    return address && !memory ? g_strdup("") : memory;
}

void computer_remember_opponent(const Game *game, const char *memory)
{
    const char *address = opponent_address(game);
    if (address && memory)
        db_memory_save(game->judge->db, game->rules->name, address, memory);
}

Seat *computer_next(const Game *game)
{
    for_each_seat (seat, game)
        if (seat->computer && seat->must_think && seat_side(game, seat))
            return seat;
    return NULL;
}

/* Seat.heard has a line for each remark: the side, a space, and the text with C's escapes. */
void computer_hear(Seat *seat, int from, const char *text)
{
    g_autofree char *before = seat->heard;
    g_autofree char *escaped = g_strescape(text, NULL);
    seat->heard = g_strdup_printf("%s%d %s\n", before ? before : "", from, escaped);
    seat->must_think = true;
}

GPtrArray *computer_heard(const Seat *seat)
{
    GPtrArray *remarks = g_ptr_array_new_with_free_func(remark_free);
    g_auto(GStrv) lines = g_strsplit(seat->heard ? seat->heard : "", "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        char *text;
        Remark remark = {.side = (int)strtol(*line, &text, 10)};
        remark.text = g_strcompress(g_strchug(text));
        g_ptr_array_add(remarks, g_memdup2(&remark, sizeof remark));
    }
    return remarks;
}

void computer_set_level(Seat *seat, const char *level)
{
    g_free(seat->computer);
    seat->computer = g_strdup(level);
    seat->must_think = true;
}

void computer_leave(Seat *seat)
{
    seat->must_think = false;
    g_clear_pointer(&seat->computer, g_free);
    g_clear_pointer(&seat->memory, g_free);
    g_clear_pointer(&seat->heard, g_free);
}

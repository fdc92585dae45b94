#include "judge/game/audience.h"

Audience audience_of_side(int side)
{
    return (Audience){.kind = AUDIENCE_NAMED,
                      .named = {.sides = SIDE_BIT(side), .count = 1, .order = {side}}};
}

Audience audience_of_seat(const Seat *seat)
{
    Audience audience =
        seat->side == NO_SIDE ? (Audience){.kind = AUDIENCE_NAMED} : audience_of_side(seat->side);
    audience.named.master = seat->role == ROLE_MASTER;
    audience.named.observers = seat->role == ROLE_OBSERVER;
    audience.only_seat = seat->id;
    return audience;
}

static bool is_named(const SideList *named, const Seat *seat)
{
    if (seat->role == ROLE_PLAYER)
        return seat->side != NO_SIDE && named->sides & SIDE_BIT(seat->side);
    return seat->role == ROLE_MASTER ? named->master : named->observers;
}

bool audience_includes(const Audience *audience, const Seat *seat)
{
    if (audience->only_seat)
        return seat->id == audience->only_seat;
    if (audience->kind == AUDIENCE_NAMED)
        return is_named(&audience->named, seat);
    return !is_named(&audience->named, seat) && !seat->no_broadcasts;
}

bool audience_is_master_alone(const Audience *audience)
{
    const SideList *named = &audience->named;
    return audience->kind == AUDIENCE_NAMED && named->master && !named->sides && !named->observers;
}

char *audience_letters(const Game *game, const Audience *audience)
{
    const SideList *named = &audience->named;
    GString *letters = g_string_new(NULL);
    for (int i = 0; i < named->count; i++)
        g_string_append_c(letters, game->turn->sides[named->order[i]].letter);
    g_string_append_printf(letters, "%s%s", named->master ? "M" : "", named->observers ? "O" : "");
    if (letters->len == 0)
        g_string_append_c(letters, '?');
    return g_string_free(letters, FALSE);
}

char *audience_names(const Game *game, const Audience *audience)
{
    Templates *templates = game->judge->templates;
    const SideList *named = &audience->named;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (int i = 0; i < named->count; i++)
        g_ptr_array_add(names, g_strdup(game->turn->sides[named->order[i]].name));
    if (named->master)
        g_ptr_array_add(names, phrase(templates, "seat/master", NULL));
    if (named->observers)
        g_ptr_array_add(
            names,
            phrase(templates, audience->only_seat ? "seat/observer" : "press/observers", NULL));
    if (names->len == 0)
        g_ptr_array_add(names, phrase(templates, "seat/player", NULL));
    return phrase_list(templates, (const char *const *)names->pdata);
}

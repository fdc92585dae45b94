#include "judge/post/in_short.h"

/* To the nearest unit that a person would use. */
static char *span_in_words(Templates *templates, int seconds)
{
    int unit = seconds >= 2 * DAY - HOUR ? DAY : seconds >= 2 * HOUR ? HOUR : MINUTE;
    int count = (seconds + unit / 2) / unit;
    return phrase(templates,
                  unit == DAY    ? "in_short/days"
                  : unit == HOUR ? "in_short/hours"
                                 : "in_short/minutes",
                  "count", DIGITS(count), NULL);
}

void in_short_describe(const Game *game, Page *page)
{
    const Settings *settings = &game->settings;
    const Timing *move = &settings->timing[PHASE_MOVE];
    g_autofree char *moves = span_in_words(page->templates, move->next);
    g_autofree char *retreats =
        span_in_words(page->templates, settings->timing[PHASE_RETREAT].next);
    g_autofree char *grace = span_in_words(page->templates, move->grace);
    g_autofree char *clock = move->clock == ANY_CLOCK
                                 ? NULL
                                 : g_strdup_printf("%02d:%02d", move->clock / 60, move->clock % 60);
    bool talks = settings->colors != PRESS_NONE;
    page_break(page);
    if (game->row->state != GAME_OVER)
        page_add_wrapped(
            page, settings->casual ? "in_short/untimed" : "in_short/timing", "moves", moves,
            "retreats", game->board ? retreats : "", "grace", grace, "clock", clock, "zone",
            settings->timezone ? settings->timezone : game->judge->config->timezone, "days-off",
            FLAG(strchr(move->days, '-')), "nmr", FLAG(settings->nmr), NULL);
    if (game->board)
        page_add_wrapped(page, "in_short/rules", "gunboat", FLAG(settings->gunboat), "private",
                         FLAG(talks && settings->partial_press), "public",
                         FLAG(talks && !settings->partial_press), "silent", FLAG(!talks), "centers",
                         DIGITS(game->turn->house.centers_to_win), "dias", FLAG(settings->dias),
                         NULL);
}

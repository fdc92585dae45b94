#include "judge/post/parameters.h"

static void add_timing(const Timing *timing, const char *label, Page *page)
{
    g_autofree char *name = phrase(page->templates, label, NULL);
    g_string_append_printf(
        page->text, "  %-7s clock %4d min %5.2f next %6.2f grace %6.2f delay %4.2f days %s\n", name,
        timing->clock, (double)timing->min / HOUR, (double)timing->next / HOUR,
        (double)timing->grace / HOUR, (double)timing->delay / HOUR, timing->days);
}

/* Sets each of some names, of which the one at `chosen` is true. */
static void set_choice(Facts *facts, const char *names, int chosen)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (int i = 0; each[i]; i++)
        facts_set(facts, each[i], FLAG(i == chosen), NULL);
}

static void set_ratio(Facts *facts, const char *name, int ratio, bool limits)
{
    g_autofree char *text = limits ? g_strdup_printf("%.3f", (double)ratio / RATIO_ONE) : NULL;
    facts_set(facts, name, text, NULL);
}

static void set_access(Facts *facts, const Settings *settings)
{
    set_choice(facts, "any-site same-site different-site", (int)settings->access);
    set_choice(facts, "any-level novice amateur intermediate advanced expert",
               (int)settings->level);
    set_ratio(facts, "on-time", settings->least_on_time, settings->least_on_time > 0);
    set_ratio(facts, "disorder", settings->most_disorder,
              settings->most_disorder != NO_RATIO_LIMIT);
    facts_set(facts, "moderated", FLAG(settings->moderated), "dedication",
              DIGITS(settings->least_dedication), "invited",
              FLAG(settings->allowed && *settings->allowed), "approval", FLAG(settings->approval),
              NULL);
}

static void set_press(Facts *facts, const Settings *settings)
{
    set_choice(facts, "white grey white-grey grey-white no-press", (int)settings->colors);
    set_choice(facts, "no-fake may-fake always-fake default-fake", (int)settings->faking);
    set_choice(facts, "observers-any observers-white observers-none",
               (int)settings->observer_press);
    facts_set(facts, "partial", FLAG(settings->partial_press), "minor-press",
              FLAG(settings->minor_press), "late-press", FLAG(settings->late_press), "grace-press",
              FLAG(settings->grace_press), "must-order", FLAG(settings->must_order), "postal",
              FLAG(settings->postal_press), "watch-all", FLAG(settings->watch_all_press), NULL);
}

static void set_flags(Facts *facts, const Settings *settings)
{
    set_choice(facts, "by-list by-both by-chance", (int)settings->dealing);
    facts_set(facts, "gunboat", FLAG(settings->gunboat), "nmr", FLAG(settings->nmr), "dias",
              FLAG(settings->dias), "listed", FLAG(settings->listed), "quiet",
              FLAG(settings->quiet), "reveal", FLAG(settings->reveal), "rated",
              FLAG(settings->rated), NULL);
    facts_set(facts, "strict-grace", FLAG(settings->strict_grace), "strict-wait",
              FLAG(settings->strict_wait), "concessions", FLAG(settings->concessions), "late-count",
              FLAG(settings->late_count), "manual-start", FLAG(settings->manual_start),
              "manual-process", FLAG(settings->manual_process), "resume",
              FLAG(settings->players_resume), NULL);
    facts_set(facts, "stand-in", FLAG(settings->stand_in), "suggestions",
              FLAG(settings->suggestions), "max-absence", DIGITS(settings->max_absence), "zone",
              settings->timezone, "end-year", settings->end_year ? DIGITS(settings->end_year) : "",
              NULL);
}

char *parameters_hiding(const Game *game)
{
    Hiding hiding = game->turn->house.hiding;
    if (!game->turn->has_secrets)
        return NULL;
    return phrase(game->judge->templates,
                  hiding == HIDING_FOG ? "parameters/fog" : "parameters/blind", NULL);
}

static void add_format(const Settings *settings, Page *page)
{
    g_autoptr(Facts) facts = facts_new();
    set_choice(facts, "refuse byes computers standbys", (int)settings->short_boards);
    facts_set(facts, "scoring", score_system_name(settings->scoring), "rounds",
              DIGITS(settings->rounds), "best", settings->best ? DIGITS(settings->best) : "",
              "bye_score", DIGITS(settings->bye_score), NULL);
    if (settings->rounds || settings->scoring != SCORE_DRAW_SIZE)
        page_add_facts(page, "tournament/scoring", facts);
    if (settings->rounds)
        page_add_facts(page, "tournament/format", facts);
}

void parameters_describe(const Game *game, Page *page)
{
    const Settings *settings = &game->settings;
    const HouseRules *house = &game->turn->house;
    add_timing(&settings->timing[PHASE_MOVE], "parameters/move", page);
    if (game->board) {
        add_timing(&settings->timing[PHASE_RETREAT], "parameters/retreat", page);
        add_timing(&settings->timing[PHASE_ADJUST], "parameters/adjust", page);
    }
    g_autoptr(Facts) facts = facts_new();
    set_access(facts, settings);
    set_press(facts, settings);
    set_flags(facts, settings);
    set_choice(facts, "board-builds home-builds any-builds", (int)house->builds);
    facts_set(facts, "variant", game->turn->variant, "board", FLAG(game->board), "centers",
              DIGITS(house->centers_to_win), "minor-victory",
              house->minor_victory > 0 ? DIGITS(house->minor_victory) : "", NULL);
    g_autofree char *hiding = parameters_hiding(game);
    facts_set(facts, "hiding", hiding, "blind-centers",
              FLAG(house->hiding == HIDING_BLIND_WITH_CENTERS), "irregular",
              FLAG(settings->irregular), NULL);
    page_add_facts(page, "parameters/block", facts);
    add_format(settings, page);
}

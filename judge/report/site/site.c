#include "judge/report/site/site.h"

#include "judge/base/text.h"
#include "judge/report/board_info.h"
#include "judge/report/reflow.h"
#include "judge/report/results.h"
#include "judge/report/site/chart.h"

#include <stdlib.h>
#include <string.h>

static char *fill(Templates *templates, const char *name, const Facts *facts)
{
    GString *text = g_string_new(NULL);
    templates_fill(templates, name, facts, text);
    return g_string_free(text, FALSE);
}

char *site_page(Templates *templates, const char *name, Facts *facts, const char *title,
                const char *root)
{
    g_autofree char *body = fill(templates, name, facts);
    facts_set(facts, "body", body, "title", title, "root", root, NULL);
    return fill(templates, "site/page", facts);
}

static DipPhase phase_at(const Site *site, guint step)
{
    return dip_record_step(site->record, step)->position.phase;
}

static guint last_step(const Site *site)
{
    return site->record->steps->len - 1;
}

static char *title_at(const Site *site, guint step)
{
    if (site->over && step == last_step(site))
        return phrase(site->templates, "site_words/final", NULL);
    return report_phase_title(site->templates, phase_at(site, step));
}

static char *standing_of(const Site *site)
{
    const DipRecord *record = site->record;
    const char *names[DIP_MAX_POWERS + 1] = {0};
    int count = 0;
    for (int power = 0; power < record->variant->power_count; power++)
        if (power == record->solo || record->draw & DIP_POWER_BIT(power))
            names[count++] = record->variant->powers[power].name;
    g_autofree char *winners = phrase_list(site->templates, names);
    g_autofree char *phase = report_phase_title(site->templates, phase_at(site, last_step(site)));
    const char *form = site->over ? "site_words/ended" : "site_words/in_play";
    if (count)
        form = record->solo == DIP_NONE ? "site_words/drawn" : "site_words/won";
    return phrase(site->templates, form, "winners", winners, "phase", phase, NULL);
}

static void add_turns(Facts *facts, const Site *site)
{
    Facts *year = NULL;
    for (guint step = 0; step <= last_step(site); step++) {
        DipPhase phase = phase_at(site, step);
        if (!year || phase.year != phase_at(site, step - 1).year) {
            year = facts_add_item(facts, "calendar");
            facts_set(year, "year", DIGITS(phase.year), NULL);
        }
        bool moves = phase.kind == DIP_MOVEMENT;
        g_autofree char *title = title_at(site, step);
        facts_set(facts_add_item(year, "turns"), "phase", DIP_PHASE_NAME(phase), "turn", title,
                  "spring", FLAG(moves && phase.season == DIP_SPRING), "fall",
                  FLAG(moves && phase.season == DIP_FALL), "retreat",
                  FLAG(phase.kind == DIP_RETREAT), "winter", FLAG(phase.kind == DIP_ADJUSTMENT),
                  "final", FLAG(site->over && step == last_step(site)), NULL);
    }
}

static char *overview_of(const Site *site, Facts *facts)
{
    facts_set(facts, "epilogue", site->epilogue, NULL);
    chart_add_facts(facts, site->record);
    add_turns(facts, site);
    return fill(site->templates, "site/overview", facts);
}

char *site_overview(const Site *site)
{
    g_autoptr(Facts) facts = facts_new();
    return overview_of(site, facts);
}

char *site_game_page(const Site *site, const char *last_picture)
{
    g_autoptr(Facts) facts = facts_new();
    g_autofree char *standing = standing_of(site);
    g_autofree char *variant = board_info_title(site->record->variant);
    facts_set(facts, "game", site->record->name, "variant", variant, "standing", standing,
              "picture", last_picture, "first", DIP_PHASE_NAME(phase_at(site, 0)), "last",
              DIP_PHASE_NAME(phase_at(site, last_step(site))), NULL);
    g_autofree char *overview = overview_of(site, facts);
    facts_set(facts, "overview", overview, NULL);
    return site_page(site->templates, "site/game", facts, site->record->name, "../");
}

/* A rollback can leave mail from a phase that the game no longer has, so a turn takes a span. */
static bool falls_in(const SitePost *post, const DipPhase *from, const DipPhase *until)
{
    int sent = dip_phase_index(post->phase);
    return (!from || sent >= dip_phase_index(*from)) && (!until || sent < dip_phase_index(*until));
}

static const char *text_of(const SitePost *post)
{
    return post->text + strspn(post->text, "\n");
}

static void add_posts(Facts *facts, const GArray *posts, const DipPhase *from,
                      const DipPhase *until)
{
    facts_list(facts, "press");
    facts_list(facts, "notices");
    facts_set(facts, "has_press", "", "has_notices", "", NULL);
    for (guint i = 0; i < posts->len; i++) {
        const SitePost *post = &g_array_index(posts, SitePost, i);
        if (post->kind == POST_RESULTS || !falls_in(post, from, until))
            continue;
        bool press = post->kind == POST_PRESS;
        facts_set(facts_add_item(facts, press ? "press" : "notices"), "date", post->date, "text",
                  text_of(post), NULL);
        facts_set(facts, press ? "has_press" : "has_notices", FLAG(true), NULL);
    }
}

char *site_posts(Templates *templates, const GArray *posts, const DipPhase *from,
                 const DipPhase *until)
{
    g_autoptr(Facts) facts = facts_new();
    add_posts(facts, posts, from, until);
    GString *html = g_string_new(NULL);
    templates_fill(templates, "site/broadcasts", facts, html);
    templates_fill(templates, "site/announcements", facts, html);
    return g_string_free(html, FALSE);
}

/* The last that was mailed, if the turn was played more than once. */
static char *results_at(const Site *site, guint step)
{
    for (guint i = site->posts->len; i-- > 0;) {
        const SitePost *post = &g_array_index(site->posts, SitePost, i);
        if (post->kind == POST_RESULTS &&
            dip_phase_index(post->phase) == dip_phase_index(phase_at(site, step)))
            return reflow_as_html(site->templates, text_of(post));
    }
    return NULL;
}

static void add_mail(Facts *facts, const Site *site, guint step)
{
    bool last = step == last_step(site);
    DipPhase from = phase_at(site, step), until = phase_at(site, step + !last);
    add_posts(facts, site->posts, step ? &from : NULL, last ? NULL : &until);
    g_autofree char *results = last ? NULL : results_at(site, step);
    g_autofree char *broadcasts = fill(site->templates, "site/broadcasts", facts);
    g_autofree char *announcements = fill(site->templates, "site/announcements", facts);
    facts_set(facts, "results", results, "broadcasts", broadcasts, "announcements", announcements,
              NULL);
}

static char *status_at(const Site *site, guint step)
{
    g_autoptr(Page) page = page_new(site->templates);
    report_status(page, &(Occasion){.game = site->record->name, .number = (int)step + 1},
                  &dip_record_step(site->record, step)->position);
    return reflow_as_html(site->templates, page->text->str);
}

char *site_turn_page(const Site *site, guint step, const char *picture)
{
    bool last = step == last_step(site);
    g_autoptr(Facts) facts = facts_new();
    g_autofree char *turn = title_at(site, step);
    g_autofree char *status = last ? status_at(site, step) : NULL;
    facts_set(facts, "game", site->record->name, "turn", turn, "picture", picture, "status", status,
              "previous", step ? DIP_PHASE_NAME(phase_at(site, step - 1)) : "", "next",
              last ? "" : DIP_PHASE_NAME(phase_at(site, step + 1)), NULL);
    add_mail(facts, site, step);
    g_autofree char *title = g_strjoin(": ", site->record->name, turn, NULL);
    return site_page(site->templates, "site/turn", facts, title, "../");
}

void site_list_game(const Site *site, GKeyFile *games)
{
    g_autofree char *standing = standing_of(site);
    g_autofree char *variant = board_info_title(site->record->variant);
    g_key_file_set_string(games, site->record->name, "variant", variant);
    g_key_file_set_string(games, site->record->name, "standing", standing);
}

char *site_index_page(Templates *templates, GKeyFile *games, const char *zine_folder)
{
    gsize count = 0;
    g_auto(GStrv) names = g_key_file_get_groups(games, &count);
    qsort(names, count, sizeof *names, text_compare);
    g_autoptr(Facts) facts = facts_new();
    facts_list(facts, "games");
    for (char **name = names; *name; name++) {
        g_autofree char *variant = g_key_file_get_string(games, *name, "variant", NULL);
        g_autofree char *standing = g_key_file_get_string(games, *name, "standing", NULL);
        facts_set(facts_add_item(facts, "games"), "game", *name, "variant", variant, "standing",
                  standing, NULL);
    }
    g_autofree char *title = phrase(templates, "site_words/games", NULL);
    facts_set(facts, "title", title, "zine", zine_folder, NULL);
    return site_page(templates, "site/index", facts, title, "");
}

char *site_style_sheet(Templates *templates)
{
    g_autofree char *own = phrase(templates, "site_style", NULL);
    g_autofree char *zine = phrase(templates, "zine_style", NULL);
    return g_strjoin("\n", own, zine, NULL);
}

char *site_mask_addresses(const char *text)
{
    g_autoptr(GRegex) domain = g_regex_new("(?<=\\w@)[\\w-]++(?:\\.[\\w-]++)++", 0, 0, NULL);
    char *masked = g_regex_replace_literal(domain, text, -1, 0, "…", 0, NULL);
    return masked ? masked : g_strdup("");
}

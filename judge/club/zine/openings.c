/* The zine's list of games that need players. */
#include "judge/club/zine/draft.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/rulesets/side_list.h"

enum { LONGEST_COMMENT = 200 };

static bool wants_strangers(const Game *game)
{
    if (!game || (game->settings.allowed && *game->settings.allowed))
        return false;
    if (game_is_tournament(game))
        return game_takes_entries(game);
    return game_has_started(game) ? (seats_open(game) & ~kept_sides(game)) != 0
                                  : kept_seats_to_spare(game) > 0;
}

static void set_opening(const Game *game, Facts *item)
{
    bool forming = !game_has_started(game) && !game_is_tournament(game);
    int needed = forming ? kept_seats_to_spare(game) : 0;
    SideSet open = may_know_lapses(game, NULL, NULL) ? seats_open(game) & ~kept_sides(game) : 0;
    g_autofree char *powers = names_of(game->turn, open, game->judge->templates);
    g_autofree char *hours =
        g_strdup_printf("%g", (double)game->settings.timing[PHASE_MOVE].next / HOUR);
    facts_set(item, "game", game->row->name, "variant", game->turn->variant, "gunboat",
              FLAG(game->settings.gunboat), "hours", hours, "rounds",
              game_is_tournament(game) ? DIGITS(game->settings.rounds) : "", "needed",
              needed ? DIGITS(needed) : "", "running", FLAG(game_has_started(game)), "powers",
              powers, "phase", game->turn->phase, NULL);
    draft_set_passage(item, game->row->comment ? game->row->comment : "", LONGEST_COMMENT);
    g_autoptr(Page) need = page_new(game->judge->templates);
    page_add_facts(need, "zine/need", item);
    facts_set(item, "need", g_strchomp(need->text->str), NULL);
}

void draft_add_openings(Draft *draft)
{
    g_autoptr(GArray) ids = db_games_wanting_players(draft->judge->db);
    guint count = 0;
    facts_list(draft->facts, "openings");
    for (guint i = 0; i < ids->len && count < draft->room.lines; i++) {
        const Game *game = game_try_listed(draft->judge, g_array_index(ids, int64_t, i));
        if (!wants_strangers(game))
            continue;
        set_opening(game, facts_add_item(draft->facts, "openings"));
        draft->has_news |= game->row->created_at > draft->since.at;
        count++;
    }
    facts_set(draft->facts, "has_openings", FLAG(count), NULL);
}

#include "judge/web/headline.h"

#include "db/conversation.h"
#include "judge/base/date.h"
#include "judge/club/standings.h"
#include "judge/game/seats.h"
#include "judge/play/start.h"
#include "judge/post/parameters.h"
#include "judge/report/board_info.h"
#include "judge/report/map/color.h"
#include "judge/rulesets/diplomacy/turn.h"

/* A game with no board has two sides. */
static GBytes *mix_colors(void *board)
{
    Color colors[DIP_MAX_POWERS] = {COLOR_SEA_INK, COLOR_BORDER};
    if (board)
        color_powers(board, colors);
    return g_bytes_new(colors, sizeof colors);
}

void headline_add_side(const Visit *visit, const Game *game, int side, Facts *facts)
{
    g_autofree char *key = g_strconcat("colors ", DIGITS(game->row->board_id), NULL);
    g_autoptr(GBytes) palette =
        shelf_get(visit->web->shelf, key, mix_colors, diplomacy_variant(game->turn));
    const Color *colors = g_bytes_get_data(palette, NULL);
    g_autofree char *style =
        g_strdup_printf("--power:#%06x;--on-power:#%06x", colors[side], color_on(colors[side]));
    facts_set(facts, "power", game->turn->sides[side].name, "letter",
              (char[]){game->turn->sides[side].letter, '\0'}, "colors", style, NULL);
}

void headline_add_seat(const Visit *visit, const Game *game, const Seat *seat, Facts *facts)
{
    if (seat && seat_side(game, seat)) {
        headline_add_side(visit, game, seat->side, facts);
        return;
    }
    g_autofree char *title = seat ? seat_title(game, seat) : NULL;
    facts_set(facts, "power", title, "letter", seat ? (char[]){seat_letter(game, seat), '\0'} : "",
              "colors", "", NULL);
}

static char *outcome_of(const Game *game)
{
    const char *names[MAX_SIDES + 1] = {0};
    int count = 0;
    for (int side = 0; side < game->turn->side_count; side++)
        if (game->row->winners & SIDE_BIT(side))
            names[count++] = game->turn->sides[side].name;
    g_autofree char *winners = phrase_list(game->judge->templates, names);
    const char *form = count > 1 ? "site_words/drawn" : "site_words/won";
    return phrase(game->judge->templates, count ? form : "site_words/ended", "winners", winners,
                  NULL);
}

char *headline_standing(const Game *game, const Seat *seat)
{
    if (!seat || !seat_side(game, seat) || game->row->state == GAME_OVER)
        return NULL;
    g_autofree char *name =
        g_strconcat("web/standing/", seat_status_word(seat_status(game, seat)), NULL);
    return phrase(game->judge->templates, name, "owes", FLAG(seat_side(game, seat)->owes), "waits",
                  FLAG(seat->wait), "flawed", FLAG(seat->error_flag), NULL);
}

static void add_state(const Visit *visit, const Game *game, Facts *facts)
{
    GameState state = game->row->state;
    bool timed = state == GAME_RUNNING && !game->settings.casual;
    g_autofree char *deadline = timed ? visit_date(visit, game, game->row->deadline) : NULL;
    g_autofree char *iso = timed ? date_format_iso(game->row->deadline) : NULL;
    g_autofree char *outcome = game_is_tournament(game) ? standings_progress(game)
                               : state == GAME_OVER     ? outcome_of(game)
                                                        : NULL;
    int needed = state == GAME_FORMING ? game_players_needed(game) : 0;
    facts_set(facts, "forming", FLAG(state == GAME_FORMING), "running", FLAG(state == GAME_RUNNING),
              "paused", FLAG(state == GAME_PAUSED), "over", FLAG(state == GAME_OVER), "in_play",
              FLAG(state & (GAME_RUNNING | GAME_PAUSED)), "needed",
              needed > 0 ? DIGITS(needed) : "", "outcome", outcome, "deadline", deadline,
              "deadline_iso", iso, NULL);
}

void headline_add(const Visit *visit, const Game *game, const Seat *seat, Facts *facts)
{
    const DipVariant *board = diplomacy_variant(game->turn);
    g_autofree char *title = board ? board_info_title(board) : g_strdup(game->turn->variant);
    g_autofree char *hiding = parameters_hiding(game);
    g_autofree char *variant = g_strjoin(", ", title, hiding, NULL);
    g_autofree char *turn = game->rules->phase_title(game->turn, visit->judge->templates);
    g_autofree char *standing = headline_standing(game, seat);
    int64_t unread = seat ? db_conversation_unread(visit->judge->db, seat->id, NULL) : 0;
    facts_set(facts, "game", game->row->name, "variant", variant, "phase", game->turn->phase,
              "turn", turn, "comment", game->row->comment, "board", FLAG(board), "gunboat",
              FLAG(game->settings.gunboat), "casual", FLAG(game->settings.casual), "seated",
              FLAG(seat), "player", FLAG(seat && seat_side(game, seat)), "unread",
              unread ? DIGITS(unread) : "", "standing", standing, NULL);
    facts_set(facts, "tournament", FLAG(game_is_tournament(game)), NULL);
    add_state(visit, game, facts);
    headline_add_seat(visit, game, seat, facts);
}

void headline_page(Visit *visit, const char *tab, const char *name, Facts *facts)
{
    headline_add(visit, visit->game, visit->seat, facts);
    facts_set(facts, "at_board", "", "at_press", "", "at_turns", "", "at_sandbox", "", "at_about",
              "", "address", visit->address, "path", visit->path, NULL);
    facts_set(facts, tab, FLAG(true), NULL);
    g_autofree char *content = visit_fill(visit, name, facts);
    facts_set(facts, "content", content, NULL);
    visit_page(visit, "web/game/frame", facts);
}

#include "judge/web/small_games.h"

#include <string.h>

#include "judge/game/views.h"
#include "judge/play/computer.h"
#include "judge/report/gops_screen.h"
#include "judge/rulesets/small/small_rules.h"
#include "judge/web/headline.h"

/* Copies the lines of a report by which the computer's play can be checked. */
static void keep_proofs(const Page *report, Page *proofs)
{
    g_auto(GStrv) lines = g_strsplit(report->text->str, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "Commitment:") || g_str_has_prefix(*line, "Reveal:"))
            page_add_text(proofs, *line);
}

static void add_proofs(const View *view, Page *proofs)
{
    g_autoptr(Page) report = page_new(proofs->templates);
    view->turn->rules->describe_position(view, report);
    if (view->next)
        view->turn->rules->describe_results(view, report);
    keep_proofs(report, proofs);
    page_break(proofs);
}

static char *proofs_of_rounds(const Visit *visit)
{
    g_autoptr(Page) proofs = page_new(visit->judge->templates);
    g_autoptr(GPtrArray) rows = db_turns(visit->judge->db, visit->game->row->id);
    for (guint i = rows->len; i-- > 0;) {
        g_autoptr(View) view = view_of_turn(visit->game, rows->pdata[i], visit->seat);
        if (view)
            add_proofs(view, proofs);
    }
    return g_strchomp(g_strdup(proofs->text->str));
}

typedef struct {
    Templates *templates;
    GopsGame game; /* with the reader as its first side */
} Review;

static GBytes *write_review(void *data)
{
    const Review *review = data;
    GopsGame start = gops_rewound(&review->game, 0);
    GopsPosition position = gops_position(&start, 0);
    g_autoptr(GopsTable) table = gops_table_new(&position);
    g_autoptr(Page) page = page_new(review->templates);
    gops_show_review(page, &review->game, table);
    return g_bytes_new(page->text->str, page->text->len + 1);
}

static void add_review(const Visit *visit, const GopsGame *game, int side, Facts *facts)
{
    Review review = {visit->judge->templates, *game};
    memcpy(review.game.bids[0], game->bids[side], sizeof game->bids[side]);
    memcpy(review.game.bids[1], game->bids[!side], sizeof game->bids[side]);
    g_autofree char *key = g_compute_checksum_for_data(
        G_CHECKSUM_SHA256, (const guchar *)&review.game, sizeof review.game);
    g_autoptr(GBytes) text = shelf_get(visit->web->shelf, key, write_review, &review);
    facts_set(facts, "review", g_bytes_get_data(text, NULL), NULL);
}

static void add_cards(const GopsGame *game, int side, int filed, Facts *facts)
{
    facts_list(facts, "deck");
    for (int round = game->played + 1; round < GOPS_CARDS; round++)
        facts_set(facts_add_item(facts, "deck"), "card", DIGITS(game->deck[round]), NULL);
    for (int card = 1; card <= GOPS_CARDS; card++)
        facts_set(facts_add_item(facts, "cards"), "card", DIGITS(card), "mine",
                  FLAG(gops_holds(gops_hand(game, side), card)), "theirs",
                  FLAG(gops_holds(gops_hand(game, !side), card)), "bid", FLAG(card == filed), NULL);
    facts_list(facts, "rounds");
    for (int round = game->played; round-- > 0;) {
        int mine = game->bids[side][round], theirs = game->bids[!side][round];
        GopsGame before = gops_rewound(game, round);
        facts_set(facts_add_item(facts, "rounds"), "round", DIGITS(round + 1), "stake",
                  DIGITS(game->deck[round] + gops_carry(&before)), "my_bid", DIGITS(mine),
                  "their_bid", DIGITS(theirs), "won", FLAG(mine > theirs), "lost",
                  FLAG(mine < theirs), "latest", FLAG(round == game->played - 1), NULL);
    }
}

static void add_gops(const Visit *visit, const View *view, Facts *facts)
{
    const GopsGame *game = gops_game_of(view->turn);
    bool plays = view->reader.side != NO_SIDE;
    int side = plays ? view->reader.side : SIDE_A;
    g_autofree char *proofs = proofs_of_rounds(visit);
    facts_set(facts, "my_score", DIGITS(gops_score(game, side)), "their_score",
              DIGITS(gops_score(game, !side)), "up",
              gops_over(game) ? "" : DIGITS(game->deck[game->played]), "carried",
              gops_carry(game) ? DIGITS(gops_carry(game)) : "", "proofs", proofs, "review", "",
              "thinking",
              FLAG(visit->game->row->state == GAME_RUNNING && computer_next(visit->game)), NULL);
    add_cards(game, side, plays ? gops_bid_of(view->turn, side) : 0, facts);
    if (plays && gops_over(game))
        add_review(visit, game, side, facts);
}

static void add_pennies(const Visit *visit, const View *view, Facts *facts)
{
    const char *guesses = NULL;
    const char *calls = pennies_calls_of(view->turn, &guesses);
    int count = (int)strlen(calls), hits = 0;
    facts_list(facts, "calls");
    for (int i = 0; i < count; i++) {
        hits += calls[i] == guesses[i];
        facts_set(facts_add_item(facts, "calls"), "call", (char[]){calls[i], '\0'}, "guessed",
                  FLAG(calls[i] == guesses[i]), "latest", FLAG(i == count - 1), NULL);
    }
    g_autoptr(Page) proofs = page_new(visit->judge->templates);
    g_autoptr(Page) review = page_new(visit->judge->templates);
    if (view->turn->over)
        view->turn->rules->describe_position(view, review);
    else
        add_proofs(view, proofs);
    facts_set(facts, "my_score", DIGITS(count - hits), "their_score", DIGITS(hits), "made",
              DIGITS(count), "proofs", g_strchomp(proofs->text->str), "review", review->text->str,
              NULL);
}

void small_game_show(Visit *visit)
{
    g_autoptr(View) view = view_now(visit->game, visit->seat);
    g_autoptr(Facts) facts = facts_new();
    bool gops = view->turn->rules == &gops_ruleset;
    (gops ? add_gops : add_pennies)(visit, view, facts);
    headline_page(visit, "at_board", gops ? "web/small/gops" : "web/small/pennies", facts);
}

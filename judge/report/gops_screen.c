#include "judge/report/gops_screen.h"

#include <math.h>

enum { LONGEST_ECHO = 20 };

/* Smaller odds would print as 0%. */
static const double LEAST_ODDS_SHOWN = 0.005;

static Facts *facts_for(const GopsGame *game, GopsReader reader)
{
    Facts *facts = facts_new();
    facts_set(facts, "computer", FLAG(reader.kind == GOPS_VERSUS_COMPUTER), "person",
              FLAG(reader.kind == GOPS_VERSUS_PERSON), "watching",
              FLAG(reader.kind == GOPS_WATCHING), "up",
              gops_over(game) ? "" : DIGITS(game->deck[game->played]), NULL);
    return facts;
}

static void set_outcome(Facts *facts, int lead)
{
    facts_set(facts, "won", FLAG(lead > 0), "lost", FLAG(lead < 0), "tied", FLAG(lead == 0),
              "margin", DIGITS(ABS(lead)), NULL);
}

/* Each card keeps its column, so that the hands can be compared at a glance. */
static char *hand_row(GopsHand hand)
{
    GString *row = g_string_new(NULL);
    for (int card = 1; card <= GOPS_CARDS; card++)
        if (gops_holds(hand, card))
            g_string_append_printf(row, "%*d", 3 * card - (int)row->len, card);
    return g_string_free(row, FALSE);
}

void gops_show_screen(Page *page, const GopsGame *game, GopsReader reader)
{
    g_autoptr(GString) rest = g_string_new(NULL);
    for (int i = game->played + 1; i < GOPS_CARDS; i++)
        g_string_append_printf(rest, "%3d", game->deck[i]);
    g_autofree char *yours = hand_row(gops_hand(game, reader.side));
    g_autofree char *theirs = hand_row(gops_hand(game, !reader.side));
    g_autoptr(Facts) facts = facts_for(game, reader);
    facts_set(facts, "your_score", DIGITS(gops_score(game, reader.side)), "their_score",
              DIGITS(gops_score(game, !reader.side)), "rest", rest->str, "carried",
              gops_carry(game) ? DIGITS(gops_carry(game)) : "", "your_cards", yours, "their_cards",
              theirs, NULL);
    page_add_facts(page, "gops/screen", facts);
}

static int stake_of(const GopsGame *game, int round)
{
    GopsGame before = gops_rewound(game, round);
    return game->deck[round] + gops_carry(&before);
}

void gops_show_round(Page *page, const GopsGame *game, GopsReader reader)
{
    int round = game->played - 1;
    int yours = game->bids[reader.side][round], theirs = game->bids[!reader.side][round];
    g_autoptr(Facts) facts = facts_for(game, reader);
    set_outcome(facts, yours - theirs);
    facts_set(facts, "round", DIGITS(game->played), "yours", DIGITS(yours), "theirs",
              DIGITS(theirs), "stake", DIGITS(stake_of(game, round)), NULL);
    page_add_facts(page, "gops/round", facts);
}

void gops_show_verdict(Page *page, const GopsGame *game, GopsReader reader)
{
    g_autoptr(Facts) facts = facts_for(game, reader);
    set_outcome(facts, gops_score(game, reader.side) - gops_score(game, !reader.side));
    page_add_facts(page, "gops/verdict", facts);
}

static char *hand_list(GopsHand hand)
{
    GString *list = g_string_new(NULL);
    for (int card = 1; card <= GOPS_CARDS; card++)
        if (gops_holds(hand, card))
            g_string_append_printf(list, "%s%d", list->len ? " " : "", card);
    return g_string_free(list, FALSE);
}

int gops_accept_bid(const GopsGame *game, int side, const char *word, Page *why)
{
    int card = gops_read_card(word);
    if (gops_holds(gops_hand(game, side), card))
        return card;
    g_autofree char *cards = hand_list(gops_hand(game, side));
    g_autofree char *text = g_utf8_substring(word, 0, MIN(g_utf8_strlen(word, -1), LONGEST_ECHO));
    page_add_wrapped(why, card ? "gops/already_played" : "gops/not_a_card", "card", DIGITS(card),
                     "text", text, "cards", cards, NULL);
    return 0;
}

static GopsRound round_for(const GopsGame *game, int played, int side, const GopsTable *table)
{
    GopsGame then = gops_rewound(game, played);
    GopsPosition position = gops_position(&then, side);
    return gops_table_round(table, &position);
}

static GopsHand perfect_bids(const GopsRound *round)
{
    GopsHand bids = 0;
    for (int i = 0; i < round->matrix.size; i++)
        if (round->odds[i] >= LEAST_ODDS_SHOWN)
            bids |= GOPS_CARD_BIT(round->mine[i]);
    return bids;
}

void gops_show_hint(Page *page, const GopsGame *game, const GopsTable *table)
{
    GopsRound round = round_for(game, game->played, 0, table);
    GopsHand bids = perfect_bids(&round);
    double lead = gops_score(game, 0) - gops_score(game, 1) + round.value;
    g_autofree char *margin = g_strdup_printf("%.1f", fabs(lead));
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "margin", margin, "ahead", FLAG(lead >= 0.05), "behind", FLAG(lead <= -0.05),
              "even", FLAG(fabs(lead) < 0.05), NULL);
    for (int i = 0; i < round.matrix.size; i++)
        if (gops_holds(bids, round.mine[i]))
            facts_set(facts_add_item(facts, "odds"), "card", DIGITS(round.mine[i]), "percent",
                      DIGITS(lround(100 * round.odds[i])), "last", FLAG(!(bids >> round.mine[i])),
                      NULL);
    page_add_wrapped_facts(page, "gops/hint", facts);
}

void gops_show_review(Page *page, const GopsGame *game, const GopsTable *table)
{
    g_autoptr(Facts) facts = facts_new();
    facts_list(facts, "rounds");
    double total = 0;
    for (int i = 0; i < game->played; i++) {
        GopsRound yours = round_for(game, i, 0, table), theirs = round_for(game, i, 1, table);
        double cost = gops_round_gift(&theirs, game->bids[0][i]);
        g_autofree char *best = hand_list(perfect_bids(&yours));
        g_autofree char *figures = g_strdup_printf("%5d%7d%5d%4d%7.2f", i + 1, stake_of(game, i),
                                                   game->bids[0][i], game->bids[1][i], cost);
        facts_set(facts_add_item(facts, "rounds"), "figures", figures, "best", best, NULL);
        total += cost;
    }
    g_autofree char *cost = g_strdup_printf("%.2f", total);
    facts_set(facts, "cost", cost, NULL);
    page_add_facts(page, "gops/review", facts);
}

static char *sealed_text(const GopsGame *game, int bid, const char *nonce)
{
    return g_strdup_printf("%d %d %s", game->played + 1, bid, nonce);
}

char *gops_commitment(const GopsGame *game, int bid, const char *nonce)
{
    g_autofree char *text = sealed_text(game, bid, nonce);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

void gops_show_commitment(Page *page, const GopsGame *game, int bid, const char *nonce)
{
    g_autofree char *hash = gops_commitment(game, bid, nonce);
    page_add(page, "gops/commitment", "hash", hash, NULL);
}

void gops_show_reveal(Page *page, const GopsGame *game, int bid, const char *nonce)
{
    g_autofree char *text = sealed_text(game, bid, nonce);
    page_add(page, "gops/reveal", "text", text, NULL);
}

#include "adjudicator/gops/rules.h"

GopsGame gops_deal(Rng *rng)
{
    GopsGame game = {0};
    for (int i = 0; i < GOPS_CARDS; i++)
        game.deck[i] = i + 1;
    rng_shuffle(rng, game.deck, GOPS_CARDS);
    return game;
}

bool gops_over(const GopsGame *game)
{
    return game->played == GOPS_CARDS;
}

void gops_play(GopsGame *game, int first_bid, int second_bid)
{
    g_assert(gops_holds(gops_hand(game, 0), first_bid));
    g_assert(gops_holds(gops_hand(game, 1), second_bid));
    game->bids[0][game->played] = first_bid;
    game->bids[1][game->played++] = second_bid;
}

GopsGame gops_rewound(const GopsGame *game, int played)
{
    GopsGame earlier = *game;
    earlier.played = played;
    return earlier;
}

GopsHand gops_hand(const GopsGame *game, int side)
{
    return ((1U << GOPS_CARDS) - 1) & ~gops_hand_of(game->bids[side], game->played);
}

bool gops_holds(GopsHand hand, int card)
{
    return card >= 1 && card <= GOPS_CARDS && (hand & GOPS_CARD_BIT(card));
}

static int carry_into(const GopsGame *game, int round)
{
    int carry = 0;
    while (--round >= 0 && game->bids[0][round] == game->bids[1][round])
        carry += game->deck[round];
    return carry;
}

int gops_score(const GopsGame *game, int side)
{
    int score = 0;
    for (int round = 0; round < game->played; round++)
        if (game->bids[side][round] > game->bids[!side][round])
            score += game->deck[round] + carry_into(game, round);
    return score;
}

int gops_carry(const GopsGame *game)
{
    return carry_into(game, game->played);
}

GopsPosition gops_position(const GopsGame *game, int side)
{
    GopsPosition position = {.count = GOPS_CARDS - game->played,
                             .mine = gops_hand(game, side),
                             .yours = gops_hand(game, !side),
                             .carry = gops_carry(game)};
    for (int i = 0; i < position.count; i++)
        position.deck[i] = game->deck[game->played + i];
    return position;
}

int gops_hand_cards(GopsHand hand, int cards[GOPS_CARDS])
{
    int count = 0;
    for (int card = 1; card <= GOPS_CARDS; card++)
        if (gops_holds(hand, card))
            cards[count++] = card;
    return count;
}

GopsHand gops_hand_of(const int *cards, int count)
{
    GopsHand hand = 0;
    for (int i = 0; i < count; i++)
        hand |= GOPS_CARD_BIT(cards[i]);
    return hand;
}

int gops_hand_rank(GopsHand hand, int card)
{
    return __builtin_popcount(hand & (GOPS_CARD_BIT(card) - 1));
}

int gops_read_card(const char *word)
{
    static const char *const faces[GOPS_CARDS + 1] = {
        [1] = "ace", [11] = "jack", [12] = "queen", [13] = "king"};
    for (int card = 1; card <= GOPS_CARDS; card++)
        if (faces[card] && g_ascii_tolower(word[0]) == faces[card][0] &&
            (!word[1] || g_ascii_strcasecmp(word, faces[card]) == 0))
            return card;
    guint64 number = 0;
    return g_ascii_string_to_unsigned(word, 10, 1, GOPS_CARDS, &number, NULL) ? (int)number : 0;
}

int gops_read_cards(const char *text, int cards[GOPS_CARDS], GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ", \t\r\n", -1);
    int count = 0;
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        int card = gops_read_card(*word);
        if (!card) {
            g_set_error(error, GOPS_ERROR, 0, "'%s' is not a card; cards run from 1 to 13", *word);
            return -1;
        }
        if (gops_holds(gops_hand_of(cards, count), card)) {
            g_set_error(error, GOPS_ERROR, 0, "card %d is there twice; name each card once", card);
            return -1;
        }
        cards[count++] = card;
    }
    return count;
}

char *gops_write_cards(const int *cards, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d", i ? "," : "", cards[i]);
    return g_string_free(text, FALSE);
}

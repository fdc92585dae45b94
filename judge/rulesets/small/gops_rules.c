/* GOPS for the judge, between two people or against the computer. */
#include "judge/base/entropy.h"
#include "judge/base/error.h"
#include "judge/report/gops_screen.h"
#include "judge/rulesets/small/gops_order.h"

typedef struct {
    Turn turn;
    GopsGame game;
    SideSet computers;
    GopsOrder orders[SMALL_SIDES];
    char commitments[SMALL_SIDES][SMALL_COMMITMENT_SIZE]; /* in a view: to each sealed bid */
} GopsTurn;

static const GopsTurn *gops(const Turn *turn)
{
    return (const GopsTurn *)turn;
}

const GopsGame *gops_game_of(const Turn *turn)
{
    return &gops(turn)->game;
}

int gops_bid_of(const Turn *turn, int side)
{
    return gops(turn)->orders[side].pledge.card;
}

static int cards_left(const Turn *turn)
{
    return GOPS_CARDS - gops(turn)->game.played;
}

static Turn *turn_for(const GopsGame *game, SideSet computers)
{
    GopsTurn *made = g_new0(GopsTurn, 1);
    made->turn = small_turn(&gops_ruleset, "GOPS", game->played + 1);
    made->game = *game;
    made->computers = computers;
    for (int side = 0; side < SMALL_SIDES; side++) {
        made->turn.sides[side].owes = !gops_over(game);
        made->turn.sides[side].complete = gops_over(game);
    }
    if (gops_over(game))
        small_turn_end(&made->turn, gops_score(game, SIDE_A) - gops_score(game, SIDE_B));
    return &made->turn;
}

static int read_cards(const char *position, const char *label, int cards[GOPS_CARDS])
{
    g_autofree char *text = small_position_line(position, label);
    return text ? gops_read_cards(text, cards, NULL) : -1;
}

static Turn *open_turn(const TurnSetup *setup, GError **error)
{
    if (!setup->position) {
        GopsGame dealt = gops_deal(setup->rng);
        return turn_for(&dealt, setup->computers);
    }
    GopsGame game = {0};
    game.played = read_cards(setup->position, "bids A:", game.bids[SIDE_A]);
    if (game.played >= 0 &&
        read_cards(setup->position, "bids B:", game.bids[SIDE_B]) == game.played &&
        read_cards(setup->position, "deck ", game.deck) == GOPS_CARDS)
        return turn_for(&game, setup->computers);
    fail(error, JUDGE_ERROR_DATA, "a GOPS position is damaged; restore the game from a backup");
    return NULL;
}

static char *write_position(const Turn *turn)
{
    const GopsGame *game = &gops(turn)->game;
    const char *space = game->played ? " " : "";
    g_autofree char *deck = gops_write_cards(game->deck, GOPS_CARDS);
    g_autofree char *a = gops_write_cards(game->bids[SIDE_A], game->played);
    g_autofree char *b = gops_write_cards(game->bids[SIDE_B], game->played);
    return g_strdup_printf("position %s\ndeck %s\nbids A:%s%s\nbids B:%s%s\n", turn->phase, deck,
                           space, a, space, b);
}

static void file_order(Turn *turn, int side, const GopsOrder *order)
{
    ((GopsTurn *)turn)->orders[side] = *order;
    turn->sides[side].complete = order->pledge.card || turn->over;
}

static bool take_order(Turn *turn, int side, const char *order, Page *why)
{
    g_autofree char *word = small_order_text(order, "BID");
    int card = gops_accept_bid(&gops(turn)->game, side, word, why);
    if (card)
        file_order(turn, side, &(GopsOrder){.pledge.card = card});
    return card;
}

/* A card alone is a bid. But below a bid, a lone J or K is how the player signs his mail. */
static TextKind kind_of(const Turn *turn, int side, const char *text, Page *why)
{
    g_autofree char *word = small_order_text(text, "BID");
    bool is_initial = g_ascii_isalpha(*text) && strlen(word) == 1 && !small_has_verb(text, "BID");
    bool is_card = gops_read_card(word) || g_regex_match_simple("^[0-9]{1,2}$", word, 0, 0);
    if (is_card && !(is_initial && turn->sides[side].complete))
        return TEXT_ORDER;
    if (why)
        page_add(why, "gops/not_a_move", NULL);
    return small_has_verb(text, "BID") && !strchr(word, ' ') ? TEXT_BOTCHED : TEXT_PROSE;
}

static char *write_orders(const Turn *turn, int side)
{
    return gops_order_write(&gops(turn)->orders[side], cards_left(turn));
}

static bool restore_orders(Turn *turn, int side, const char *text, GError **error)
{
    GopsOrder order;
    if (!gops_order_read(text, cards_left(turn), &order) ||
        (order.pledge.card && !gops_holds(gops_hand(&gops(turn)->game, side), order.pledge.card)))
        return fail(error, JUDGE_ERROR_DATA, "%s's bid in %s is damaged", turn->sides[side].name,
                    turn->phase);
    file_order(turn, side, &order);
    return true;
}

/* `bid` is the other side's, or 0 if the round will never be played. */
static void settle(const GopsTurn *turn, int side, int bid, char **text)
{
    const GopsPledge *pledge = &turn->orders[side].pledge;
    if (!text || pledge->level != GOPS_SHARK)
        return;
    GopsMemory memory = gops_memory_read(*text);
    GopsPosition position = gops_position(&turn->game, side);
    if (bid)
        gops_settle(pledge, &position, bid, &memory);
    else
        gops_release(pledge, &memory);
    g_free(*text);
    *text = gops_memory_write(&memory);
}

/* A side with no bid plays its lowest card. */
static Turn *resolve(Turn *turn, char **memory)
{
    const GopsTurn *played = gops(turn);
    int bids[SMALL_SIDES];
    for (int side = 0; side < SMALL_SIDES; side++) {
        int lowest = __builtin_ctz(gops_hand(&played->game, side)) + 1;
        if (!played->orders[side].pledge.card)
            file_order(turn, side, &(GopsOrder){.pledge.card = lowest});
        bids[side] = played->orders[side].pledge.card;
    }
    for (int side = 0; side < SMALL_SIDES; side++)
        settle(played, side, bids[!side], memory);
    GopsGame next = played->game;
    gops_play(&next, bids[SIDE_A], bids[SIDE_B]);
    return turn_for(&next, played->computers);
}

static void reveal_seals(const GopsTurn *turn, Page *page)
{
    for (const GopsOrder *order = turn->orders; order < turn->orders + SMALL_SIDES; order++)
        if (*order->nonce)
            gops_show_reveal(page, &turn->game, order->pledge.card, order->nonce);
}

static Turn *see(const Turn *turn, const Turn *next, const Viewpoint *reader)
{
    GopsTurn *seen = g_memdup2(turn, sizeof *seen);
    for (int side = 0; side < SMALL_SIDES; side++) {
        const GopsOrder *order = &gops(turn)->orders[side];
        g_autofree char *commitment =
            *order->nonce ? gops_commitment(&seen->game, order->pledge.card, order->nonce) : NULL;
        g_strlcpy(seen->commitments[side], commitment ? commitment : "", SMALL_COMMITMENT_SIZE);
        if (!next && !reader->sees_orders && side != reader->side)
            file_order(&seen->turn, side, &(GopsOrder){0});
    }
    return &seen->turn;
}

static void abandon(const Turn *turn, char **memory, Page *page)
{
    for (int side = 0; side < SMALL_SIDES; side++)
        settle(gops(turn), side, 0, memory);
    reveal_seals(gops(turn), page);
}

static bool play(const SeatView *view, Rng *rng, Play *answer, GError **error)
{
    g_autoptr(Turn) turn = open_turn(&view->setup, error);
    if (!turn || turn->over)
        return turn != NULL;
    /* SET COMPUTER may have named one of Diplomacy's players. */
    GopsLevel level = GOPS_SHARK;
    gops_level_named(view->level, &level);

    GopsPosition position = gops_position(&gops(turn)->game, view->side);
    g_autoptr(GopsTable) table = gops_table_new(&position);
    GopsRound round = gops_table_round(table, &position);
    GopsMemory memory = gops_memory_read(view->memory);
    GopsOrder order = {.pledge = gops_pledge(level, &round, &memory, rng)};
    g_autofree char *nonce = entropy_hex(SMALL_SECRET_BYTES);
    g_strlcpy(order.nonce, nonce, sizeof order.nonce);
    answer->orders = gops_order_write(&order, position.count);
    answer->memory = level == GOPS_SHARK ? gops_memory_write(&memory) : NULL;
    return true;
}

static GopsReader reader_of(const Turn *turn, const Viewpoint *view)
{
    if (view->side == NO_SIDE)
        return (GopsReader){GOPS_WATCHING, SIDE_A};
    bool computer = gops(turn)->computers & SIDE_BIT(!view->side);
    return (GopsReader){computer ? GOPS_VERSUS_COMPUTER : GOPS_VERSUS_PERSON, view->side};
}

static void show_position(const Turn *turn, const Viewpoint *view, Page *page)
{
    const GopsGame *game = &gops(turn)->game;
    gops_show_screen(page, game, reader_of(turn, view));
    page_break(page);
    for (int side = 0; side < SMALL_SIDES; side++)
        if (*gops(turn)->commitments[side])
            page_add(page, "gops/commitment", "hash", gops(turn)->commitments[side], NULL);
    page_break(page);
    if (turn->over) {
        gops_show_verdict(page, game, reader_of(turn, view));
    } else if (view->side != NO_SIDE && !turn->sides[view->side].complete) {
        int cards[GOPS_CARDS];
        int count = gops_hand_cards(gops_hand(game, view->side), cards);
        page_add(page, "gops/ask_by_mail", "example", DIGITS(cards[count / 2]), NULL);
    }
}

static void describe_position(const View *view, Page *page)
{
    show_position(view->turn, &view->reader, page);
}

static void describe_start(const View *view, Page *page)
{
    const Turn *turn = view->turn;
    page_add(page, "gops/rules", NULL);
    page_break(page);
    if (reader_of(turn, &view->reader).kind == GOPS_VERSUS_COMPUTER)
        page_add(page, "gops/fair_play", NULL);
    page_break(page);
    describe_position(view, page);
}

static void describe_orders(const View *view, Page *page)
{
    const Turn *turn = view->turn;
    int side = view->reader.side;
    const GopsOrder *order = &gops(turn)->orders[side];
    if (*order->nonce)
        page_add(page, "gops/sealed", "round", DIGITS(turn->number), NULL);
    else if (!turn->over)
        page_add(page, order->pledge.card ? "gops/filed" : "gops/not_filed", "round",
                 DIGITS(turn->number), "card", DIGITS(order->pledge.card), NULL);
}

static void describe_results(const View *view, Page *page)
{
    const Turn *played = view->turn, *next = view->next;
    gops_show_round(page, &gops(next)->game, reader_of(played, &view->reader));
    reveal_seals(gops(played), page);
    page_break(page);
    if (next->over)
        show_position(next, &view->reader, page);
}

const Ruleset gops_ruleset = {
    .name = "gops",
    .runs_at_once = true,
    .computer_moves_first = true,
    .computer_learns = true,
    .open = open_turn,
    .close = small_turn_close,
    .position = write_position,
    .see = see,
    .split_orders = small_split_orders,
    .take_order = take_order,
    .kind_of = kind_of,
    .orders = write_orders,
    .restore_orders = restore_orders,
    .resolve = resolve,
    .abandon = abandon,
    .play = play,
    .phase_title = small_phase_title,
    .describe_start = describe_start,
    .describe_position = describe_position,
    .describe_orders = describe_orders,
    .describe_results = describe_results,
};

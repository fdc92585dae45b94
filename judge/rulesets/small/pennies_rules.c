/* Penny matching for the judge. A calls, and each CALL is a turn. B is the machine, which owes
 * nothing: its guesses follow from the seed in the position, a secret until the game ends. */
#include "adjudicator/pennies/machine.h"
#include "judge/base/entropy.h"
#include "judge/base/error.h"
#include "judge/report/pennies_screen.h"
#include "judge/rulesets/small/small_rules.h"

enum { GAME_CALLS = 100, MOST_CALLS_AT_ONCE = 50, FEWEST_BARE_CALLS = 4, LONGEST_NAME = 80 };

typedef struct {
    char machine[LONGEST_NAME + 1];
    char seed[SMALL_SECRET_DIGITS + 1];
    char calls[GAME_CALLS + 1];
} Match;

typedef struct {
    Turn turn;
    Match match;
    char guesses[GAME_CALLS + 1];
    char filed[MOST_CALLS_AT_ONCE + 1];
    char commitment[SMALL_COMMITMENT_SIZE]; /* in a view, which may lack the seed */
} PenniesTurn;

static const PenniesTurn *pennies(const Turn *turn)
{
    return (const PenniesTurn *)turn;
}

const char *pennies_calls_of(const Turn *turn, const char **guesses)
{
    *guesses = pennies(turn)->guesses;
    return pennies(turn)->match.calls;
}

static int calls_left(const Turn *turn)
{
    return GAME_CALLS - (int)strlen(pennies(turn)->match.calls);
}

static Turn *turn_for(const Match *match, int number, GError **error)
{
    g_autoptr(PennyMachine) machine = penny_machine_new(match->machine, match->seed, error);
    if (!machine)
        return NULL;
    g_autofree char *guesses = penny_replay(machine, match->calls);
    PenniesTurn *made = g_new0(PenniesTurn, 1);
    made->turn = small_turn(&pennies_ruleset, "Pennies", number);
    made->turn.has_secrets = true;
    made->match = *match;
    memcpy(made->guesses, guesses, strlen(match->calls));
    if (calls_left(&made->turn) == 0)
        small_turn_end(&made->turn, GAME_CALLS - 2 * penny_hits(match->calls, guesses));
    made->turn.sides[SIDE_A].owes = !made->turn.over;
    made->turn.sides[SIDE_A].complete = made->turn.over;
    return &made->turn;
}

static bool read_field(const char *position, const char *label, char *field, size_t size)
{
    g_autofree char *text = small_position_line(position, label);
    return text && g_strlcpy(field, text, size) < size;
}

static bool only_calls(const char *text)
{
    return text[strspn(text, "HT")] == '\0';
}

static Turn *open_turn(const TurnSetup *setup, GError **error)
{
    Match match = {0};
    const char *position = setup->position;
    if (!position) {
        g_autofree char *seed = entropy_hex(SMALL_SECRET_BYTES);
        g_strlcpy(match.seed, seed, sizeof match.seed);
        g_strlcpy(match.machine, setup->level ? setup->level : PENNY_DEFAULT_MACHINE,
                  sizeof match.machine);
    } else if (!read_field(position, "machine ", match.machine, sizeof match.machine) ||
               !read_field(position, "seed ", match.seed, sizeof match.seed) ||
               !read_field(position, "calls A:", match.calls, sizeof match.calls) ||
               !small_is_secret(match.seed) || !only_calls(match.calls)) {
        fail(error, JUDGE_ERROR_DATA, "a pennies position is damaged; restore it from a backup");
        return NULL;
    }
    return turn_for(&match, MAX(setup->number, 1), error);
}

static char *write_position(const Turn *turn)
{
    const Match *match = &pennies(turn)->match;
    g_autofree char *seed = *match->seed ? g_strdup_printf("seed %s\n", match->seed) : g_strdup("");
    return g_strdup_printf("position %s\nmachine %s\n%scalls A:%s%s\n", turn->phase, match->machine,
                           seed, *match->calls ? " " : "", match->calls);
}

static void file_calls(Turn *turn, const char *calls)
{
    g_strlcpy(((PenniesTurn *)turn)->filed, calls, sizeof pennies(turn)->filed);
    turn->sides[SIDE_A].complete = *calls || turn->over;
}

static Turn *see(const Turn *turn, const Turn *next, const Viewpoint *reader)
{
    PenniesTurn *seen = g_memdup2(turn, sizeof *seen);
    g_autofree char *commitment = pennies_commitment(seen->match.machine, seen->match.seed);
    g_strlcpy(seen->commitment, commitment, sizeof seen->commitment);
    if (!turn->over && !reader->sees_board)
        memset(seen->match.seed, 0, sizeof seen->match.seed);
    if (!next && !reader->sees_orders && reader->side != SIDE_A)
        file_calls(&seen->turn, "");
    return &seen->turn;
}

/* Calls join any that are on file. */
static bool take_order(Turn *turn, int side, const char *order, Page *why)
{
    if (side != SIDE_A) {
        page_add(why, "pennies/not_the_caller", NULL);
        return false;
    }
    g_autofree char *text = small_order_text(order, "CALL");
    g_autofree char *all = *text ? g_strjoin(" ", pennies(turn)->filed, text, NULL) : g_strdup("");
    g_autofree char *calls = pennies_accept_calls(all, MOST_CALLS_AT_ONCE, calls_left(turn), why);
    if (calls)
        file_calls(turn, calls);
    return calls != NULL;
}

/* Below some calls, a few more letters may be initials, or HTH for "hope that helps". */
static TextKind kind_of(const Turn *turn, int side G_GNUC_UNUSED, const char *text, Page *why)
{
    g_autofree char *stray = NULL;
    g_autofree char *words = small_order_text(text, "CALL");
    g_autofree char *calls = penny_read_calls(words, &stray);
    bool is_doubtful = *pennies(turn)->filed && strlen(text) < FEWEST_BARE_CALLS;
    if (calls && *calls && !is_doubtful)
        return TEXT_ORDER;
    if (why)
        page_add(why, "pennies/not_a_move", NULL);
    return small_has_verb(text, "CALL") && !strchr(words, ' ') ? TEXT_BOTCHED : TEXT_PROSE;
}

static char *write_orders(const Turn *turn, int side)
{
    const char *filed = pennies(turn)->filed;
    return side == SIDE_A && *filed ? g_strdup_printf("CALL %s\n", filed) : g_strdup("");
}

static bool restore_orders(Turn *turn, int side, const char *text, GError **error)
{
    g_autofree char *calls = small_order_text(text, "CALL");
    size_t most = side == SIDE_A ? (size_t)MIN(calls_left(turn), MOST_CALLS_AT_ONCE) : 0;
    if (!only_calls(calls) || strlen(calls) > most)
        return fail(error, JUDGE_ERROR_DATA, "the calls in %s are damaged", turn->phase);
    if (side == SIDE_A)
        file_calls(turn, calls);
    return true;
}

static Turn *resolve(Turn *turn, char **memory G_GNUC_UNUSED)
{
    Match match = pennies(turn)->match;
    g_strlcat(match.calls, pennies(turn)->filed, sizeof match.calls);
    return turn_for(&match, turn->number + 1, NULL);
}

static void abandon(const Turn *turn, char **memory G_GNUC_UNUSED, Page *page)
{
    const Match *match = &pennies(turn)->match;
    pennies_show_reveal(page, match->machine, match->seed, match->calls, true);
}

static void show_position(const Turn *turn, const Viewpoint *view, Page *page)
{
    const Match *match = &pennies(turn)->match;
    int left = calls_left(turn);
    pennies_show_score(page, match->calls, pennies(turn)->guesses);
    if (view->side != SIDE_A)
        page_add(page, "pennies/watching", NULL);
    page_break(page);
    if (turn->over) {
        pennies_show_verdict(page, match->calls, pennies(turn)->guesses);
        page_break(page);
        pennies_show_reveal(page, match->machine, match->seed, match->calls, false);
        return;
    }
    page_add(page, "pennies/commitment", "hash", pennies(turn)->commitment, NULL);
    page_break(page);
    g_autofree char *example = g_strndup("HTTH", (size_t)left);
    if (view->side == SIDE_A)
        page_add(page, "pennies/ask_by_mail", "left", DIGITS(left), "one", FLAG(left == 1), "most",
                 DIGITS(MIN(left, MOST_CALLS_AT_ONCE)), "example", example, NULL);
}

static void describe_position(const View *view, Page *page)
{
    show_position(view->turn, &view->reader, page);
}

static void describe_start(const View *view, Page *page)
{
    const Turn *turn = view->turn;
    page_add(page, "pennies/rules", "calls", DIGITS(GAME_CALLS), NULL);
    page_break(page);
    page_add(page, "pennies/fair_play", "machine", pennies(turn)->match.machine, NULL);
    page_break(page);
    describe_position(view, page);
}

static void describe_orders(const View *view, Page *page)
{
    const Turn *turn = view->turn;
    int side = view->reader.side;
    const char *filed = pennies(turn)->filed;
    if (side == SIDE_A && *filed)
        page_add(page, "pennies/filed", "calls", filed, NULL);
}

static void describe_results(const View *view, Page *page)
{
    const Turn *played = view->turn, *next = view->next;
    if (*pennies(played)->filed)
        pennies_show_calls(page, pennies(next)->match.calls, pennies(next)->guesses,
                           strlen(pennies(played)->match.calls));
    page_break(page);
    if (next->over)
        show_position(next, &view->reader, page);
}

const Ruleset pennies_ruleset = {
    .name = "pennies",
    .runs_at_once = true,
    .solitaire = true,
    .computer_moves_first = true,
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
    .phase_title = small_phase_title,
    .describe_start = describe_start,
    .describe_position = describe_position,
    .describe_orders = describe_orders,
    .describe_results = describe_results,
};

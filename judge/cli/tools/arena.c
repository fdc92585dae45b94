/* `judge arena`: computer players against each other, on every core. */
#include <unistd.h>

#include "adjudicator/diplomat/match.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"
#include "judge/cli/tools/arena_score.h"
#include "judge/cli/tools/diplomats.h"

enum { DEFAULT_YEARS = 20, MOST_GAMES = 1000 * 1000, MOST_JOBS = 256 };

typedef struct {
    DipVariant *variant;
    int games, jobs, talkers, last_year;
    Allowance allowance;
    int player_count;
    DipPlayerKind kinds[DIP_MAX_POWERS];

    GMutex lock; /* guards the rest */
    Rng rng;
    int started, printed, finished;
    char **texts; /* by game: the records that wait for an earlier one */
    ArenaScore scores[DIP_MAX_POWERS];
} Arena;

/* The place, in the list that fills all seats, of the player who has a power in a game. */
static int place_of(const Arena *arena, int game, int power)
{
    int count = arena->variant->power_count;
    return (power + count - game % count) % count;
}

static int player_of(const Arena *arena, int game, int power)
{
    return MIN(place_of(arena, game, power), arena->player_count - 1);
}

static DipRecord *play_game(const Arena *arena, int game, Rng *rng)
{
    g_autofree char *name = g_strdup_printf("arena%d", game + 1);
    DipRecord *record = dip_record_new(name, arena->variant, NULL);
    Allowance allowance = arena->allowance;
    DipMatch match = {.last_year = arena->last_year, .allot = allowance_start, .data = &allowance};
    for (int power = 0; power < arena->variant->power_count; power++) {
        DipPlayerKind kind = arena->kinds[player_of(arena, game, power)];
        match.players[power] = dip_player_new(kind, (DipPower)power);
        record->players[power] = g_strdup(dip_player_name(kind));
        if (player_of(arena, game, power) < arena->talkers)
            match.talkers |= DIP_POWER_BIT(power);
    }
    dip_match_play(&match, record, rng);
    for (int power = 0; power < arena->variant->power_count; power++)
        dip_player_free(match.players[power]);
    return record;
}

/* A terminal gets one line that is rewritten, and a log a line for each tenth of the games. */
static void show_progress(const Arena *arena)
{
    bool live = isatty(STDERR_FILENO), last = arena->finished == arena->games;
    if (live || last || arena->finished % MAX(arena->games / 10, 1) == 0)
        fprintf(stderr, "%d of %d games played; %s has won %d%s", arena->finished, arena->games,
                arena->scores[0].name, arena->scores[0].solos, live && !last ? "\r" : "\n");
}

static void hand_in(Arena *arena, int game, const DipRecord *record)
{
    GString *text = g_string_new(game ? "\n" : NULL);
    dip_record_print(text, record);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&arena->lock);
    arena->texts[game] = g_string_free(text, FALSE);
    for (int power = 0; power < arena->variant->power_count; power++)
        arena_score_add(&arena->scores[player_of(arena, game, power)], record, (DipPower)power);
    for (; arena->printed < arena->games && arena->texts[arena->printed]; arena->printed++) {
        fputs(arena->texts[arena->printed], stdout);
        g_clear_pointer(&arena->texts[arena->printed], g_free);
    }
    fflush(stdout);
    arena->finished++;
    show_progress(arena);
}

/* Seeds are drawn in the order of the games, so the number of threads changes nothing. */
static bool take_game(Arena *arena, int *game, Rng *rng)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&arena->lock);
    *game = arena->started++;
    *rng = rng_seeded(rng_next(&arena->rng));
    return *game < arena->games && !ferror(stdout);
}

static void *play_games(void *data)
{
    int game;
    Rng rng;
    while (take_game(data, &game, &rng)) {
        g_autoptr(DipRecord) record = play_game(data, game, &rng);
        hand_in(data, game, record);
    }
    return NULL;
}

static void play_all(Arena *arena)
{
    g_autofree char **texts = arena->texts = g_new0(char *, (size_t)arena->games);
    g_mutex_init(&arena->lock);
    GThread *threads[MOST_JOBS];
    int jobs = MIN(arena->jobs, arena->games);
    for (int i = 0; i < jobs; i++)
        threads[i] = g_thread_new("arena", play_games, arena);
    for (int i = 0; i < jobs; i++)
        g_thread_join(threads[i]);
    g_mutex_clear(&arena->lock);
    arena_scores_print(stderr, arena->scores, arena->player_count);
}

static bool check_range(const char *option, int value, int least, int most, GError **error)
{
    return (value >= least && value <= most) ||
           fail(error, JUDGE_ERROR_USAGE, "%s takes a number from %d to %d, not %d", option, least,
                most, value);
}

static bool set_up(Arena *arena, const Invocation *call, GError **error)
{
    const DipVariant *variant = arena->variant;
    if (call->count > variant->power_count)
        return fail(error, JUDGE_ERROR_USAGE, "%s has %d seats, too few for %d players",
                    variant->name, variant->power_count, call->count);
    arena->player_count = call->count;
    for (int i = 0; i < call->count; i++) {
        if (!cli_player_kind(call->args[i], &arena->kinds[i], error))
            return false;
        arena->scores[i].name = dip_player_name(arena->kinds[i]);
        arena->scores[i].talks = i < arena->talkers;
    }
    int first_year = variant->start.year + (variant->start.kind == DIP_ADJUSTMENT);
    if (arena->games == G_MININT)
        arena->games = variant->power_count;
    if (arena->last_year == G_MININT)
        arena->last_year = first_year + DEFAULT_YEARS - 1;
    return check_range("--games", arena->games, 1, MOST_GAMES, error) &&
           check_range("--jobs", arena->jobs, 1, MOST_JOBS, error) &&
           check_range("--talk", arena->talkers, 0, call->count, error) &&
           check_range("--until", arena->last_year, variant->start.year, DIP_LAST_YEAR - 1, error);
}

static bool run_arena(Invocation *call, GError **error)
{
    g_autofree char *name = NULL, *seed = NULL;
    Arena arena = {.games = G_MININT,
                   .last_year = G_MININT,
                   .jobs = MIN((int)g_get_num_processors(), MOST_JOBS),
                   .allowance.milliseconds = DEFAULT_THINKING_MS};
    const GOptionEntry options[] = {
        {"variant", 0, 0, G_OPTION_ARG_STRING, &name, "The board (default: standard)", "V"},
        {"games", 0, 0, G_OPTION_ARG_INT, &arena.games, "How many (default: one a seat)", "N"},
        {"until", 0, 0, G_OPTION_ARG_INT, &arena.last_year,
         "The last year (default: the twentieth)", "YEAR"},
        {"talk", 0, 0, G_OPTION_ARG_INT, &arena.talkers,
         "Let the first N players negotiate with each other", "N"},
        {"jobs", 0, 0, G_OPTION_ARG_INT, &arena.jobs, "Games at once (default: one a core)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Make the choices repeatable", "N"},
        ALLOWANCE_OPTIONS(arena.allowance),
        {0},
    };
    if (!cli_parse(call, options, 1, G_MAXINT, error) || !cli_rng(seed, &arena.rng, error) ||
        !allowance_check(&arena.allowance, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(DipVariant) variant = boards_load(home, name ? name : "standard", error);
    arena.variant = variant;
    if (!variant || !set_up(&arena, call, error))
        return false;
    play_all(&arena);
    return true;
}

const Subcommand arena_subcommand = {
    .name = "arena",
    .arguments = "PLAYER...",
    .summary = "Play computer players against each other",
    .details =
        "The players are diplomat, wary, mimic, greedy and random. The last fills the other\n"
        "seats, and seats rotate from game to game. Records go to standard output, and the\n"
        "score table to standard error.\n"
        "Example: judge arena diplomat greedy --games 14 > games.txt",
    .run = run_arena,
};

#include "judge/club/rounds.h"

#include "db/tenure.h"
#include "judge/club/boards.h"
#include "judge/club/field.h"
#include "judge/club/seating.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/play/start.h"
#include "judge/post/notice.h"

typedef struct {
    const Tournament *tournament;
    Field field;
    int number;
    Page *page;
} Round;

static const Competitor *player_at(const Round *round, int place)
{
    return round->field.playing->pdata[place];
}

/* Each of these says why the round cannot be played, if it cannot. */
static bool is_due(const Round *round)
{
    const Tournament *tournament = round->tournament;
    const Game *game = tournament->game;
    if (round->number <= game->settings.rounds && !tournament->boards_in_play)
        return true;
    page_add_wrapped(
        round->page, tournament->boards_in_play ? "tournament/still-playing" : "tournament/no-more",
        "game", game->row->name, "boards", DIGITS(tournament->boards_in_play), "several",
        FLAG(tournament->boards_in_play > 1), "rounds", DIGITS(game->settings.rounds), NULL);
    return false;
}

static bool fills_its_boards(const Round *round)
{
    const Game *game = round->tournament->game;
    int players = (int)round->field.playing->len, sides = game->turn->side_count;
    if (players && (players % sides == 0 || game->settings.short_boards != SHORT_REFUSED))
        return true;
    page_add_wrapped(round->page, players ? "tournament/short" : "tournament/nobody", "players",
                     DIGITS(players), "sides", DIGITS(sides), "over",
                     players > sides ? DIGITS(players % sides) : "", "missing",
                     DIGITS(sides - players % sides), NULL);
    return false;
}

static bool keeps_apart(const Round *round, const SeatingFaults *faults)
{
    if (faults->together[0] == EMPTY_SEAT)
        return true;
    /* A director who plays in a gunboat tournament is not to learn who else does. */
    bool named = !round->tournament->game->settings.gunboat;
    page_add_wrapped(round->page, "tournament/together", "one",
                     named ? player_at(round, faults->together[0])->address : "", "other",
                     named ? player_at(round, faults->together[1])->address : "", NULL);
    return false;
}

static void note_earlier_board(const Round *round, const BoardRow *row, Seating *seating)
{
    int players[MAX_SIDES];
    for (int side = 0; side < seating->sides; side++) {
        g_autoptr(Tenure) last =
            db_tenure_last(round->tournament->game->judge->db, row->id, side, true);
        players[side] = field_place(&round->field, round->tournament, last ? last->address : NULL);
    }
    seating_note_board(seating, players);
}

static void note_group(const Round *round, const char *group, Seating *seating)
{
    g_auto(GStrv) addresses = g_strsplit(group, ",", -1);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(int));
    for (char **address = addresses; *address; address++) {
        int place = field_place(&round->field, round->tournament, *address);
        if (place == EMPTY_SEAT)
            continue;
        for (guint i = 0; i < places->len; i++)
            seating_keep_apart(seating, place, g_array_index(places, int, i));
        g_array_append_val(places, place);
    }
}

static Seating *seating_for(const Round *round)
{
    const Game *game = round->tournament->game;
    Seating *seating = seating_new((int)round->field.playing->len, game->turn->side_count);
    for (guint i = 0; i < round->tournament->boards->len; i++)
        note_earlier_board(round, round->tournament->boards->pdata[i], seating);
    g_auto(GStrv) groups = g_strsplit(game->settings.apart ? game->settings.apart : "", " ", -1);
    for (char **group = groups; *group; group++)
        note_group(round, *group, seating);
    for (int place = 0; place < seating->players; place++) {
        const char *wishes = player_at(round, place)->entry->preference;
        if (wishes && game->settings.dealing != DEAL_RANDOM)
            preference_read(game->turn, wishes, &seating->preferences[place], &(SideList){0});
    }
    return seating;
}

static void start_board(const Round *round, const int *players, GString *names)
{
    Game *game = round->tournament->game;
    Game *board = board_create(game, round->number);
    if (!board)
        return;
    for (int side = 0; side < game->turn->side_count; side++) {
        if (players[side] != EMPTY_SEAT) {
            board_seat(board, player_at(round, players[side])->entry, side);
        } else if (game->settings.short_boards == SHORT_COMPUTERS) {
            Seat *seat = seat_add(board, ROLE_PLAYER, NULL, NULL);
            seat->side = side;
            seat->computer = g_strdup("");
        }
    }
    game_start(board);
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", board->row->name);
}

static void give_byes(const Round *round)
{
    Game *game = round->tournament->game;
    for (guint i = 0; i < round->field.resting->len; i++) {
        const Competitor *resting = round->field.resting->pdata[i];
        db_bye_add(game->judge->db, game->row->id, round->number, resting->address);
        notice_send(
            game, &(Notice){.name = "tournament/bye", .about = resting->entry, .also_to_him = true},
            "round", DIGITS(round->number), "score", DIGITS(game->settings.bye_score), NULL);
    }
    g_clear_pointer(&game->settings.byes, g_free);
}

static bool seat_and_start(const Round *round)
{
    Game *game = round->tournament->game;
    g_autoptr(Seating) seating = seating_for(round);
    g_autofree int *plan = seating_plan(seating, &game->judge->rng);
    SeatingFaults faults = seating_faults(seating, plan);
    if (!keeps_apart(round, &faults))
        return false;
    g_autoptr(GString) names = g_string_new(NULL);
    int seats = seating_boards(seating) * seating->sides;
    for (int first = 0; first < seats; first += seating->sides)
        start_board(round, plan + first, names);
    give_byes(round);
    guint byes = round->field.resting->len;
    page_add_wrapped(
        round->page, "tournament/round-begun", "game", game->row->name, "round",
        DIGITS(round->number), "rounds", DIGITS(game->settings.rounds), "boards", names->str,
        "players", DIGITS(seating->players), "byes", byes ? DIGITS(byes) : "", "empty",
        seats > seating->players ? DIGITS(seats - seating->players) : "", "computers",
        FLAG(game->settings.short_boards == SHORT_COMPUTERS), "later", FLAG(round->number > 1),
        "meetings", DIGITS(faults.meetings_again), "powers", DIGITS(faults.powers_again), NULL);
    notice_send(game, &(Notice){.name = "tournament/round-notice", .to = ROLE_OBSERVER}, "round",
                DIGITS(round->number), "boards", names->str, NULL);
    return true;
}

bool round_start(Game *game, Page *page)
{
    g_autoptr(Tournament) tournament = tournament_read(game);
    g_auto(Field) field = field_choose(tournament);
    Round round = {tournament, field, tournament->rounds_begun + 1, page};
    return is_due(&round) && fills_its_boards(&round) && seat_and_start(&round);
}

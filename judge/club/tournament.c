#include "judge/club/tournament.h"

#include <math.h>

#include "db/person.h"
#include "db/tenure.h"
#include "judge/game/scores.h"
#include "judge/game/secrecy.h"

enum { USUAL_ROUNDS = 3 };

void tournament_found(Game *game)
{
    game->settings.rounds = USUAL_ROUNDS;
    game->settings.scoring = SCORE_SUM_OF_SQUARES;
    game->settings.manual_start = true;
    db_tournament_add(game->judge->db, game->row->id);
}

Game *tournament_around(Game *game)
{
    if (game_is_tournament(game))
        return game;
    return game_with_id(game->judge, db_tournament_of(game->judge->db, game->row->id));
}

static void competitor_free(gpointer data)
{
    Competitor *competitor = data;
    g_array_unref(competitor->outings);
    g_free(competitor->address);
    g_free(competitor);
}

void tournament_free(Tournament *tournament)
{
    g_ptr_array_unref(tournament->boards);
    g_ptr_array_unref(tournament->competitors);
    g_free(tournament);
}

Game *tournament_board(const Tournament *tournament, const BoardRow *row)
{
    return game_try(tournament->game->judge, row->id, NULL);
}

static int64_t person_id_of(const Tournament *tournament, const char *address)
{
    g_autoptr(Person) person = db_person(tournament->game->judge->db, address);
    return person->id;
}

Competitor *tournament_competitor(const Tournament *tournament, const char *address)
{
    int64_t id = person_id_of(tournament, address);
    for (guint i = 0; i < tournament->competitors->len; i++) {
        Competitor *competitor = tournament->competitors->pdata[i];
        if (id ? competitor->person_id == id : g_str_equal(competitor->address, address))
            return competitor;
    }
    return NULL;
}

static Competitor *enroll(Tournament *tournament, const char *address)
{
    Competitor *competitor = tournament_competitor(tournament, address);
    if (competitor)
        return competitor;
    competitor = g_new(Competitor, 1);
    *competitor = (Competitor){.person_id = person_id_of(tournament, address),
                               .address = g_strdup(address),
                               .outings = g_array_new(FALSE, FALSE, sizeof(Outing))};
    g_ptr_array_add(tournament->competitors, competitor);
    return competitor;
}

/* A power's whole score goes to its last player, unless he gave it up. */
static void count_board(Tournament *tournament, const Game *board)
{
    ScoreSystem system = game_scoring(tournament->game);
    Finish finish;
    if (!game_finish(board, system == SCORE_CARNAGE, &finish))
        return;
    double scores[DIP_MAX_POWERS];
    score_finish(&finish, system, scores);
    for (int side = 0; side < finish.powers; side++) {
        const Seat *seat = game_player(board, side);
        g_autoptr(Tenure) last = db_tenure_last(board->judge->db, board->row->id, side, true);
        bool gave_up =
            !seat->address && seat->presence != PRESENCE_PRESENT && board->turn->sides[side].alive;
        Outing outing = {board, side, finish.centers[side], gave_up ? 0 : scores[side]};
        if (last && last->address)
            g_array_append_val(enroll(tournament, last->address)->outings, outing);
    }
}

/* The same sum can differ in its last bits with the order of its terms. */
static int compare_scores(double a, double b)
{
    return fabs(a - b) < 1e-6 ? 0 : a > b ? -1 : 1;
}

static gint highest_first(gconstpointer a, gconstpointer b)
{
    return compare_scores(*(const double *)a, *(const double *)b);
}

static double total_of(const Competitor *competitor, const Settings *settings)
{
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < competitor->outings->len; i++)
        g_array_append_val(scores, g_array_index(competitor->outings, Outing, i).score);
    for (int bye = 0; bye < competitor->byes; bye++)
        g_array_append_vals(scores, &(double){settings->bye_score}, 1);
    g_array_sort(scores, highest_first);
    double total = 0;
    for (guint i = 0; i < scores->len && (!settings->best || i < (guint)settings->best); i++)
        total += g_array_index(scores, double, i);
    return total;
}

/* Ties go by address, since the order of entry or of boards could tell who played what. */
static gint best_first(gconstpointer a, gconstpointer b)
{
    const Competitor *one = *(Competitor *const *)a, *other = *(Competitor *const *)b;
    int order = compare_scores(one->score, other->score);
    return order ? order : strcmp(one->address, other->address);
}

static void rank(Tournament *tournament)
{
    Competitor **field = (Competitor **)tournament->competitors->pdata;
    for (guint i = 0; i < tournament->competitors->len; i++)
        field[i]->score = total_of(field[i], &tournament->game->settings);
    g_ptr_array_sort(tournament->competitors, best_first);
    for (guint i = 0; i < tournament->competitors->len; i++) {
        bool ties = i && !compare_scores(field[i]->score, field[i - 1]->score);
        field[i]->rank = ties ? field[i - 1]->rank : (int)i + 1;
    }
}

Tournament *tournament_read(Game *game)
{
    Db *db = game->judge->db;
    Tournament *tournament = g_new(Tournament, 1);
    *tournament = (Tournament){.game = game,
                               .boards = db_boards(db, game->row->id),
                               .competitors = g_ptr_array_new_with_free_func(competitor_free),
                               .rounds_begun = db_rounds_begun(db, game->row->id)};
    for_each_seat (seat, game)
        if (seat->role == ROLE_PLAYER && seat->address)
            enroll(tournament, seat->address)->entry = seat;
    for (guint i = 0; i < tournament->boards->len; i++) {
        const Game *board = tournament_board(tournament, tournament->boards->pdata[i]);
        if (board && board->row->state == GAME_OVER)
            count_board(tournament, board);
        else
            tournament->boards_in_play++;
    }
    g_autoptr(GPtrArray) byes = db_byes(db, game->row->id);
    for (guint i = 0; i < byes->len; i++)
        enroll(tournament, byes->pdata[i])->byes++;
    rank(tournament);
    return tournament;
}

bool tournament_is_decided(const Tournament *tournament)
{
    return tournament->rounds_begun >= tournament->game->settings.rounds &&
           !tournament->boards_in_play;
}

bool tournament_shows_players(const Tournament *tournament, const Seat *reader)
{
    const Game *game = tournament->game;
    if (sees_secrets(game, reader))
        return true;
    for (guint i = 0; i < tournament->boards->len; i++) {
        const Game *board = tournament_board(tournament, tournament->boards->pdata[i]);
        if (board ? !may_know_players(board, NULL) : game->settings.gunboat)
            return false;
    }
    return tournament->boards->len || may_know_players(game, NULL);
}

bool outing_is_best(const Tournament *tournament, const Outing *outing)
{
    if (outing->score <= 0 || !outing->centers)
        return false;
    for (guint i = 0; i < tournament->competitors->len; i++) {
        const GArray *outings = ((Competitor *)tournament->competitors->pdata[i])->outings;
        for (guint j = 0; j < outings->len; j++) {
            const Outing *other = &g_array_index(outings, Outing, j);
            int order = compare_scores(other->score, outing->score);
            if (other->side == outing->side &&
                (order < 0 || (!order && other->centers > outing->centers)))
                return false;
        }
    }
    return true;
}

/* What the club's largest requests cost through the real binary, mail and all. */
#include <stdio.h>

#include "db/sql.h"
#include "db/tenure.h"
#include "judge/club/rounds.h"
#include "judge/club/tournament.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/play/transaction.h"
#include "tests/support/crowd.h"
#include "tests/support/inside.h"

enum { ENTRANTS = 343, EARLIER_ROUNDS = 4, FINISHED_GAMES = 10000, PEOPLE = 2003, BATCH = 100 };

static void found_cup(Judge *judge, void *password)
{
    Game *cup = game_create(judge, "cup", "standard", NULL);
    tournament_found(cup);
    cup->settings.rounds = EARLIER_ROUNDS + 1;
    seat_add(cup, ROLE_MASTER, MASTER, password);
    for (int number = 0; number < ENTRANTS; number++) {
        g_autofree char *address = g_strdup_printf("p%d@club.example", number);
        seat_add(cup, ROLE_PLAYER, address, password);
    }
}

static void start_round(Judge *judge, void *data G_GNUC_UNUSED)
{
    g_autoptr(Page) page = page_new(judge->templates);
    g_assert_true(round_start(game_named(judge, "cup"), page));
}

static void end_all_games(Judge *judge)
{
    sql_run(judge->db,
            "UPDATE game SET state = ?1, ending = ?2, winners = 1 << id % 7, ended_at = ?3,"
            " wake_at = 0 WHERE started_at AND NOT ended_at",
            WITH(INT(GAME_OVER), INT(ENDING_AWARD), INT(judge->now)));
    sql_run(judge->db, "DELETE FROM outbox", NULL);
}

static void add_old_games(Judge *judge, void *first)
{
    for (int number = *(int *)first; number < *(int *)first + BATCH; number++) {
        g_autofree char *name = g_strdup_printf("old%d", number);
        Game *game = game_create(judge, name, "standard", NULL);
        game->row->started_at = judge->now;
        for (int side = 0; side < game->turn->side_count; side++) {
            g_autofree char *address =
                g_strdup_printf("p%d@club.example", (7 * number + side) % PEOPLE);
            seat_add(game, ROLE_PLAYER, address, NULL)->side = side;
            db_tenure_save(judge->db,
                           &(Tenure){0, game->row->id, side, address, 1, "S1901M", false});
        }
        sql_run(judge->db, "UPDATE turn SET phase = 'S1909M' WHERE game_id = ?1",
                WITH(INT(game->row->id)));
    }
}

static void measure(const Crowd *crowd, const char *what, const char *body)
{
    g_autofree char *mail = inside_compose(MASTER, NULL, body);
    Cost cost = crowd_measure(crowd, program_path(), "filter", mail);
    printf("%-52s %5.2f s of CPU, %3.0f MB\n", what, cost.cpu_ms / 1000, cost.resident_mb);
}

int main(void)
{
    g_autoptr(Crowd) crowd = crowd_new(0, false);
    g_autoptr(Judge) judge = judge_open(crowd->home->home, NULL);
    g_autofree char *password = inside_cheap_hash("chief");
    g_assert_true(judge_transact(judge, found_cup, password, NULL));
    for (int round = 0; round < EARLIER_ROUNDS; round++) {
        g_assert_true(judge_transact(judge, start_round, NULL, NULL));
        end_all_games(judge);
    }
    measure(crowd, "START of round 5 for 343 players, with its mail", "SIGNON Mcup chief\nSTART");
    g_assert_cmpint(db_rounds_begun(judge->db, db_game_id(judge->db, "cup")), ==, 5);
    measure(crowd, "STANDINGS of that tournament", "STANDINGS cup");
    for (int first = 0; first < FINISHED_GAMES; first += BATCH)
        g_assert_true(judge_transact(judge, add_old_games, &first, NULL));
    end_all_games(judge);
    measure(crowd, "LADDER, from 10,000 more finished games", "LADDER");
    return 0;
}

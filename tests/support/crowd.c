#include "tests/support/crowd.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "db/sql.h"
#include "judge/base/date.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/play/start.h"
#include "judge/play/transaction.h"
#include "tests/support/inside.h"

static const char *const openings[] = {
    "A bud - ser\nF tri - alb\nA vie - gal\n",
    "F edi - nwg\nF lon - nth\nA lvp - yor\n",
    "F bre - mao\nA mar S A par - bur\nA par - bur\n",
    "A ber - kie\nF kie - den\nA mun - bur\n",
    "F nap - ion\nA rom - apu\nA ven H\n",
    "A mos - ukr\nF sev - bla\nF stp/sc - bot\nA war - gal\n",
    "F ank - bla\nA con - bul\nA smy - con\n",
};

typedef struct {
    int number;
    bool ordered;
    const char *password;
} Founding;

static void found_game(Judge *judge, void *data)
{
    const Founding *founding = data;
    g_autofree char *name = g_strdup_printf("g%d", founding->number);
    Game *game = game_create(judge, name, "standard", NULL);
    seat_add(game, ROLE_MASTER, MASTER, founding->password);
    for (int side = 0; side < game->turn->side_count; side++) {
        g_autofree char *address = g_strdup_printf("p%d.%s@player.example", side, name);
        bool france = founding->number == 0 && game->turn->sides[side].letter == 'F';
        seat_add(game, ROLE_PLAYER, france ? FRANCE : address, founding->password)->side = side;
    }
    game_start(game);
    for (size_t side = 0; founding->ordered && side < G_N_ELEMENTS(openings); side++) {
        g_assert_true(game->rules->restore_orders(game->turn, (int)side, openings[side], NULL));
        seat_store_orders(game, game_player(game, (int)side));
        seat_set_wait(game, game_player(game, (int)side), true);
    }
}

Crowd *crowd_new(int games, bool ordered)
{
    Crowd *crowd = g_new0(Crowd, 1);
    crowd->home = test_judge_new("[limits]\nmails_per_hour=1000000\n");
    inside_set_clock(crowd->home->now);
    g_autoptr(Judge) judge = judge_open(crowd->home->home, NULL);
    g_autofree char *password = inside_cheap_hash("secret");
    sql_run(judge->db, "PRAGMA synchronous = OFF", NULL);
    for (int number = 0; number < games; number++) {
        g_assert_true(
            judge_transact(judge, found_game, &(Founding){number, ordered, password}, NULL));
        if (!crowd->reply_id)
            crowd->reply_id =
                sql_text(judge->db, "SELECT message_id FROM outbox WHERE recipient = ?1",
                         WITH(TEXT(FRANCE)));
        sql_run(judge->db, "DELETE FROM outbox", NULL);
    }
    return crowd;
}

void crowd_free(Crowd *crowd)
{
    test_judge_free(crowd->home);
    g_free(crowd->reply_id);
    g_free(crowd);
}

char *crowd_order_mail(const Crowd *crowd, int number)
{
    return inside_compose(FRANCE, crowd->reply_id,
                          number % 2 ? "A par - bur\nA mar - spa\nF bre - mao"
                                     : "A par - pic\nA mar - gas\nF bre - eng");
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Cost crowd_measure(const Crowd *crowd, const char *program, const char *argument, const char *input)
{
    g_autofree char *path = scratch_write(crowd->home->home, "input", input ? input : "");
    g_autofree char *now = date_format_iso(crowd->home->now);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "JUDGE_NOW", now, TRUE);
    environment = g_environ_setenv(environment, "JUDGE_HOME", crowd->home->home, TRUE);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    gint64 began = g_get_monotonic_time();
    GPid child = 0;
    g_assert_true(g_spawn_async_with_fds(NULL, (char *[]){(char *)program, (char *)argument, NULL},
                                         environment,
                                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                                         NULL, NULL, &child, file, -1, -1, NULL));
    int status = 1;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    close(file);
    g_assert_cmpint(status, ==, 0);
    return (Cost){.wall_ms = (double)(g_get_monotonic_time() - began) / 1e3,
                  .cpu_ms = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                  .resident_mb = (double)usage.ru_maxrss / 1024};
}

static int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_values);
    return values[count / 2];
}

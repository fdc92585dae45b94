/* Plays `perfect` and `shark` against players with habits, and against ones that hunt the shark.
 * Usage: gops_shark [PLAYERS [GAMES]], where each player plays that many games with one shark.
 *
 * A margin here is the sum over the rounds of what the computer's odds earn against the bid that
 * was made, less the round's value. Its mean is that of the points, with far less luck in it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "adjudicator/gops/player.h"

typedef struct {
    const GopsTable *table;
    const GopsGame *game; /* the player is side 0 */
    const GopsRound *round;
    const GopsPledge *pledge;
    int games_played;
    Rng *rng;
} Scene;

static int nearest(const Scene *scene, int wish)
{
    int best = scene->round->yours[0];
    for (int i = 1; i < scene->round->matrix.size; i++)
        if (abs(scene->round->yours[i] - wish) <= abs(best - wish))
            best = scene->round->yours[i];
    return best;
}

static int at_random(const Scene *scene)
{
    return scene->round->yours[rng_below(scene->rng, scene->round->matrix.size)];
}

static int up_card(const Scene *scene)
{
    return nearest(scene, scene->round->position.deck[0]);
}

static int one_above(const Scene *scene)
{
    return nearest(scene, scene->round->position.deck[0] % GOPS_CARDS + 1);
}

static int near_stake(const Scene *scene)
{
    const GopsPosition *position = &scene->round->position;
    return nearest(scene, position->deck[0] + position->carry + rng_below(scene->rng, 4) - 1);
}

static int perfect(const Scene *scene)
{
    GopsPosition position = gops_position(scene->game, 0);
    GopsRound round = gops_table_round(scene->table, &position);
    return gops_pledge(GOPS_PERFECT, &round, NULL, scene->rng).card;
}

/* Sees the computer's odds, though not its card. */
static int best_reply(const Scene *scene)
{
    const GopsMatrix *matrix = &scene->round->matrix;
    int best = 0;
    for (int column = 1; column < matrix->size; column++)
        if (gops_matrix_earns(matrix, scene->pledge->odds, column) <
            gops_matrix_earns(matrix, scene->pledge->odds, best))
            best = column;
    return scene->round->yours[best];
}

static int bait_once(const Scene *scene)
{
    return scene->games_played < 3 ? up_card(scene) : best_reply(scene);
}

static int bait_often(const Scene *scene)
{
    return scene->games_played % 4 == 0 ? up_card(scene) : best_reply(scene);
}

static const struct {
    const char *name;
    int (*bid)(const Scene *scene);
} STYLES[] = {
    {"random bids", at_random},
    {"the up card", up_card},
    {"one above the up card", one_above},
    {"near the stake", near_stake},
    {"perfect", perfect},
    {"the best reply to its odds", best_reply},
    {"the up card for 3 games, then that", bait_once},
    {"the up card every 4th game, else that", bait_often},
};
enum { STYLE_COUNT = G_N_ELEMENTS(STYLES) };

typedef struct {
    GopsMemory memory;
    double margin, points;
} Account;

static void play(Scene scene, GopsGame game, int style, GopsLevel level, Account *account)
{
    while (!gops_over(&game)) {
        GopsPosition position = gops_position(&game, 1);
        GopsRound round = gops_table_round(scene.table, &position);
        GopsPledge pledge = gops_pledge(level, &round, &account->memory, scene.rng);
        scene.game = &game;
        scene.round = &round;
        scene.pledge = &pledge;
        int bid = STYLES[style].bid(&scene);
        int column = gops_hand_rank(position.yours, bid);
        account->margin += gops_matrix_earns(&round.matrix, pledge.odds, column) - round.value;
        gops_settle(&pledge, &position, bid, &account->memory);
        gops_play(&game, bid, pledge.card);
    }
    account->points += gops_score(&game, 1) - gops_score(&game, 0);
}

static void print_means(const Account *accounts, int players, int games)
{
    double margin = 0, squares = 0, points = 0;
    for (int i = 0; i < players; i++) {
        margin += accounts[i].margin / games / players;
        squares += pow(accounts[i].margin / games, 2) / players;
        points += accounts[i].points / games / players;
    }
    double error = sqrt(fmax(0, squares - margin * margin) / MAX(players - 1, 1));
    printf("  %5.1f +-%3.1f %6.1f", fabs(margin) < 0.05 ? 0 : margin, error, points);
}

int main(int argc, char **argv)
{
    int players = argc > 1 ? (int)MAX(strtol(argv[1], NULL, 10), 1) : 20;
    int games = argc > 2 ? (int)MAX(strtol(argv[2], NULL, 10), 1) : 60;
    g_autofree Account *accounts = g_new0(Account, (size_t)(2 * STYLE_COUNT * players));
    Rng rng = rng_seeded(1);
    for (int number = 0; number < games; number++) {
        GopsGame game = gops_deal(&rng);
        GopsPosition start = gops_position(&game, 1);
        g_autoptr(GopsTable) table = gops_table_new(&start);
        Scene scene = {.table = table, .games_played = number, .rng = &rng};
        for (int i = 0; i < 2 * STYLE_COUNT * players; i++)
            play(scene, game, i / players / 2, i / players % 2 ? GOPS_SHARK : GOPS_PERFECT,
                 &accounts[i]);
    }
    printf("The computer's mean lead: %d players of each kind, %d games each\n", players, games);
    printf("%-38s  %-18s  %s\n%-38s%s%s\n", "", "perfect", "shark", "the player bids",
           "       margin points", "       margin points");
    for (int style = 0; style < STYLE_COUNT; style++) {
        printf("%-38s", STYLES[style].name);
        print_means(&accounts[2 * style * players], players, games);
        print_means(&accounts[(2 * style + 1) * players], players, games);
        putchar('\n');
    }
    return 0;
}

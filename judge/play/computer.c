#include "judge/play/computer.h"

#include <stdlib.h>

#include "db/person.h"
#include "judge/game/export.h"
#include "judge/game/seats.h"
#include "judge/game/votes.h"
#include "judge/play/ending.h"
#include "judge/play/press.h"
#include "judge/post/mailing.h"

typedef struct {
    const Ruleset *rules;
    SeatView view;
    Rng rng;
} Question;

typedef struct {
    Play play;
    GError *error;
} Answer;

static void *think(void *data)
{
    Question *question = data;
    Answer *answer = g_new0(Answer, 1);
    question->rules->play(&question->view, &question->rng, &answer->play, &answer->error);
    return answer;
}

static void answer_free(gpointer data)
{
    Answer *answer = data;
    g_free(answer->play.orders);
    g_free(answer->play.memory);
    g_clear_pointer(&answer->play.said, g_ptr_array_unref);
    g_clear_error(&answer->error);
    g_free(answer);
}

static void report_failure(Game *game, const GError *error)
{
    g_autofree char *problem = g_strdup_printf("a computer in game '%s' could not play: %s",
                                               game->row->name, error->message);
    letter_to_keeper(game->judge, problem);
}

/* Its orders are filed before its press goes out, so MUST ORDER never stops it. */
static SideSet readers_of(Game *game, const Seat *seat)
{
    if (!seat->computer || !game->rules->computer_talks)
        return 0;
    bool must_order = game->settings.must_order;
    game->settings.must_order = false;
    SideSet readers = press_computer_readers(game, seat);
    game->settings.must_order = must_order;
    return readers;
}

/* NULL if this mail may take no more slow steps. */
static const Answer *consult(Game *game, const Seat *seat, const char *memory)
{
    Judge *judge = game->judge;
    Viewpoint eyes = {.side = seat->side};
    g_autoptr(View) view = view_new(game->turn, NULL, eyes);
    g_autofree char *position = game->rules->position(view->turn);
    /* To show it the past as it saw it, every turn would be played again under the lock. */
    bool has_past = game->rules->board && !game->turn->has_secrets;
    g_autofree char *record = has_past ? export_record(game, eyes) : NULL;
    g_autoptr(GPtrArray) heard = computer_heard(seat);
    Question question = {
        .rules = game->rules,
        .rng = rng_seeded(rng_next(&judge->rng)),
        .view = {.setup = game_turn_setup(game, game->turn_row),
                 .side = seat->side,
                 .record = record,
                 .memory = memory ? memory : "",
                 .level = seat->computer && *seat->computer ? seat->computer : NULL,
                 .heard = heard,
                 .may_write_to = readers_of(game, seat),
                 .milliseconds = judge->config->computer_ms,
                 .templates = judge->templates}};
    question.view.setup.position = position;
    g_autofree char *key =
        g_strdup_printf("play %s %d\n%s\n%s\n%s", game->row->name, seat->side, position,
                        question.view.memory, seat->heard ? seat->heard : "");
    const Answer *answer = judge_slow_step(judge, &(SlowStep){key, think, &question, answer_free});
    if (answer && answer->error)
        report_failure(game, answer->error);
    return answer;
}

const char *computer_advise(Game *game, const Seat *seat)
{
    const Answer *answer = consult(game, &(Seat){.role = ROLE_PLAYER, .side = seat->side}, NULL);
    return answer && !answer->error ? answer->play.orders : NULL;
}

static void remember(Game *game, Seat *seat, const char *memory)
{
    if (game->rules->computer_learns) {
        computer_remember_opponent(game, memory);
    } else if (memory) {
        g_free(seat->memory);
        seat->memory = g_strdup(memory);
    }
}

static void speak_and_vote(Game *game, Seat *seat, const Play *play)
{
    for (guint i = 0; play->said && i < play->said->len; i++) {
        const Remark *remark = play->said->pdata[i];
        press_from_computer(game, seat, remark->side, remark->text);
    }
    /* A computer that only stands in for a person may not end his game. */
    if (seat->presence == PRESENCE_PRESENT)
        seat->draw = play->accepts_draw ? turn_survivors(game->turn) : 0;
    game_count_votes(game);
}

static void hand_in(Game *game, Seat *seat, const Play *play)
{
    g_autoptr(GError) error = NULL;
    if (play->orders && !game->rules->restore_orders(game->turn, seat->side, play->orders, &error))
        report_failure(game, error);
    seat_store_orders(game, seat);
    remember(game, seat, play->memory);
    if (game->rules->computer_talks)
        speak_and_vote(game, seat, play);
}

void computer_take_turn(Game *game)
{
    Seat *seat = computer_next(game);
    if (!seat)
        return;
    g_autofree char *memory =
        game->rules->computer_learns ? computer_memory_of_opponent(game) : g_strdup(seat->memory);
    /* One that does not talk hears nothing that could change its mind. */
    bool idle =
        !game->rules->play || (!game->rules->computer_talks && seat_side(game, seat)->complete);
    const Answer *answer = idle ? NULL : consult(game, seat, memory);
    if (!idle && !answer)
        return; /* it thinks at the next tick */
    seat->must_think = false;
    g_clear_pointer(&seat->heard, g_free);
    if (answer && !answer->error)
        hand_in(game, seat, &answer->play);
}

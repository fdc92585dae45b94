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

static const char *opponent_address(const Game *game)
{
    const char *address = NULL;
    bool has_computer = false;
    for_each_seat (seat, game) {
        has_computer |= seat->computer != NULL;
        if (seat->role == ROLE_PLAYER && !seat->computer)
            address = seat->address;
    }
    return game->rules->small && has_computer ? address : NULL;
}

char *computer_memory_of_opponent(const Game *game)
{
    const char *address = opponent_address(game);
    char *memory = address ? db_memory(game->judge->db, game->rules->name, address) : NULL;
    return address && !memory ? g_strdup("") : memory;
}

void computer_remember_opponent(const Game *game, const char *memory)
{
    const char *address = opponent_address(game);
    if (address && memory)
        db_memory_save(game->judge->db, game->rules->name, address, memory);
}

Seat *computer_next(const Game *game)
{
    for_each_seat (seat, game)
        if (seat->computer && seat->must_think && seat_side(game, seat))
            return seat;
    return NULL;
}

/* Seat.heard has a line for each remark: the side, a space, and the text with C's escapes. */
void computer_hear(Seat *seat, int from, const char *text)
{
    g_autofree char *before = seat->heard;
    g_autofree char *escaped = g_strescape(text, NULL);
    seat->heard = g_strdup_printf("%s%d %s\n", before ? before : "", from, escaped);
    seat->must_think = true;
}

static GPtrArray *remarks_heard(const Seat *seat)
{
    GPtrArray *remarks = g_ptr_array_new_with_free_func(remark_free);
    g_auto(GStrv) lines = g_strsplit(seat->heard ? seat->heard : "", "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        char *text;
        Remark remark = {.side = (int)strtol(*line, &text, 10)};
        remark.text = g_strcompress(g_strchug(text));
        g_ptr_array_add(remarks, g_memdup2(&remark, sizeof remark));
    }
    return remarks;
}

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
    if (!seat->computer || game->rules->small)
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
    g_autofree char *record = game->rules->small ? NULL : export_record(game, EXPORT_PUBLIC);
    g_autoptr(GPtrArray) heard = remarks_heard(seat);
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
    g_autofree char *key = g_strdup_printf("play %s %d\n%s\n%s\n%s", game->row->name, seat->side,
                                           game->turn_row->position, question.view.memory,
                                           seat->heard ? seat->heard : "");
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

void computer_set_level(Seat *seat, const char *level)
{
    g_free(seat->computer);
    seat->computer = g_strdup(level);
    seat->must_think = true;
}

void computer_leave(Seat *seat)
{
    seat->must_think = false;
    g_clear_pointer(&seat->computer, g_free);
    g_clear_pointer(&seat->memory, g_free);
    g_clear_pointer(&seat->heard, g_free);
}

static void hand_in(Game *game, Seat *seat, const Play *play)
{
    g_autoptr(GError) error = NULL;
    if (play->orders && !game->rules->restore_orders(game->turn, seat->side, play->orders, &error))
        report_failure(game, error);
    seat_store_orders(game, seat);
    if (game->rules->small) {
        computer_remember_opponent(game, play->memory);
        return;
    }
    if (play->memory) {
        g_free(seat->memory);
        seat->memory = g_strdup(play->memory);
    }
    for (guint i = 0; play->said && i < play->said->len; i++) {
        const Remark *remark = play->said->pdata[i];
        press_from_computer(game, seat, remark->side, remark->text);
    }
    /* A stand-in keeps the seat warm; it does not give the game away. */
    if (seat->presence == PRESENCE_PRESENT)
        seat->draw = play->accepts_draw ? turn_survivors(game->turn) : 0;
    game_count_votes(game);
}

void computer_take_turn(Game *game)
{
    Seat *seat = computer_next(game);
    if (!seat)
        return;
    g_autofree char *memory =
        game->rules->small ? computer_memory_of_opponent(game) : g_strdup(seat->memory);
    bool idle = !game->rules->play || (game->rules->small && seat_side(game, seat)->complete);
    const Answer *answer = idle ? NULL : consult(game, seat, memory);
    if (!idle && !answer)
        return; /* it thinks at the next tick */
    seat->must_think = false;
    g_clear_pointer(&seat->heard, g_free);
    if (answer && !answer->error)
        hand_in(game, seat, &answer->play);
}

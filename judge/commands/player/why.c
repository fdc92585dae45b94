/* WHY: the reasons for one ruling. */
#include "judge/commands/command.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"

enum { MOST_PHASE_WORDS = 4, MOST_WORDS_OF_A_TYPO = 3 };

typedef struct {
    int place;
    char phase[PHASE_NAME_SIZE]; /* or "" */
    const char *suggestion;      /* for a place that is not known; or NULL */
} Inquiry;

static bool read_question(const Game *game, const Args *args, Inquiry *question)
{
    const BoardRules *board = game->rules->board;
    g_autofree char *text = g_strdelimit(g_strdup(args->text), "?", ' ');
    *question = (Inquiry){0};
    g_strchomp(text);
    char *space = text + strlen(text);
    for (int words = 0; words < MOST_PHASE_WORDS; words++) {

        if (!(space = g_strrstr_len(text, space - text, " ")))
            break;
        if (board->read_phase(space + 1, question->phase) != NO_PHASE) {
            *space = '\0';
            break;
        }
    }
    question->place = board->read_place(game->turn, text, &question->suggestion);
    return question->place != NO_PLACE;
}

/* Explains one played turn, if the place had any part in it. */
static bool explain_turn(Request *request, const TurnRow *row, int place)
{
    g_autoptr(View) played = view_of_turn(request->game, row, request->seat);
    return played && request->game->rules->board->explain_place(played, place, request->reply);
}

/* With no phase named, the question is about the last movement and whatever has followed it. */
static GPtrArray *turns_in_question(const Game *game, const char *phase)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)turn_row_free);
    Db *db = game->judge->db;
    for (int number = game->turn->number - 1; number > 0; number--) {
        g_autoptr(TurnRow) row = *phase ? db_turn_of_phase(db, game->row->id, phase)
                                        : db_turn_numbered(db, game->row->id, number);
        if (!row || !row->orders)
            break;
        bool enough = *phase || g_str_has_suffix(row->phase, "M");
        g_ptr_array_insert(rows, 0, g_steal_pointer(&row));
        if (enough)
            break;
    }
    return rows;
}

static void answer_why(Request *request, const Args *args)
{
    const Turn *turn = request->game->turn;
    Inquiry question;

    if (!read_question(request->game, args, &question)) {
        request_refuse(request, "why/which", "suggestion", question.suggestion, NULL);
        return;
    }
    g_autoptr(GPtrArray) rows = turns_in_question(request->game, question.phase);
    if (!rows->len) {
        request_refuse(request, "why/not-played", "phase", question.phase, NULL);
        return;
    }
    bool explained = false;
    for (guint i = 0; i < rows->len; i++)
        explained |= explain_turn(request, rows->pdata[i], question.place);
    if (!explained)
        request_say(request, "why/nothing", "place",
                    turn->rules->board->place_name(turn, question.place), "phase",
                    ((TurnRow *)rows->pdata[0])->phase, "unseen",
                    FLAG(is_in_the_dark(request->game, request->seat)), NULL);
}

static bool is_about_a_unit(Request *request, const Args *args)
{
    Inquiry question;
    return args->count <= MOST_WORDS_OF_A_TYPO ||
           (request->game && request->game->board && read_question(request->game, args, &question));
}

const Command why_commands[] = {
    {.syntax = "WHY unit... [phase]",
     .help = "why/help",
     .who = ROLE_ANY,
     .when = IN_PLAY | GAME_OVER,
     .traits = BY_REPLY | DIPLOMACY_ONLY | COSTLY,
     .run = answer_why,
     .is_meant = is_about_a_unit},
    {0},
};

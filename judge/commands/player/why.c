/* WHY: the reasons for one ruling. */
#include "judge/report/why.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/commands/command.h"
#include "judge/play/turns.h"
#include "judge/rulesets/diplomacy/rules.h"

enum { MOST_PHASE_WORDS = 4, MOST_WORDS_OF_A_TYPO = 3 };

typedef struct {
    DipProvince province;
    char phase[DIP_PHASE_TEXT]; /* or "" */
} Question;

/* The unit may be followed by its order, as in "WHY A par - bur". */
static bool read_unit(const DipVariant *variant, char *text, Question *question, DipRefusal *why)
{
    DipOrder order;
    if (!dip_order_parse(variant, 0, text, &order, NULL) || order.kind == DIP_WAIVE)
        if (!dip_unit_parse(variant, text, &order.unit, why))
            return false;
    question->province = dip_province_of(variant, order.unit.spot);
    return true;
}

static bool read_question(const Game *game, const Args *args, Question *question, DipRefusal *why)
{
    g_autofree char *text = g_strdelimit(g_strdup(args->text), "?", ' ');
    *question = (Question){0};
    g_strchomp(text);
    char *space = text + strlen(text);
    for (int words = 0; words < MOST_PHASE_WORDS; words++) {
        DipPhase phase;
        if (!(space = g_strrstr_len(text, space - text, " ")))
            break;
        if (dip_phase_parse(space + 1, &phase)) {
            dip_phase_format(phase, question->phase);
            *space = '\0';
            break;
        }
    }
    return read_unit(diplomacy_variant(game->turn), text, question, why);
}

/* Explains one played turn, if the province had any part in it. */
static bool explain_turn(Request *request, const TurnRow *row, DipProvince province)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Turn) next = NULL;
    g_autoptr(Turn) played = turn_replay(request->game, row, &next, &error);
    if (!played)
        g_warning("%s %s cannot be replayed: %s", request->game->row->name, row->phase,
                  error->message);
    if (!played || !why_concerns(diplomacy_step(played), province))
        return false;
    report_why(request->reply, diplomacy_step(played), province);
    return true;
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
    const DipVariant *variant = diplomacy_variant(request->game->turn);
    Question question;
    DipRefusal why;
    if (!read_question(request->game, args, &question, &why)) {
        request_refuse(request, "why/which", "suggestion", why.suggestion, NULL);
        return;
    }
    g_autoptr(GPtrArray) rows = turns_in_question(request->game, question.phase);
    if (!rows->len) {
        request_refuse(request, "why/not-played", "phase", question.phase, NULL);
        return;
    }
    bool explained = false;
    for (guint i = 0; i < rows->len; i++)
        explained |= explain_turn(request, rows->pdata[i], question.province);
    if (!explained)
        request_say(request, "why/nothing", "place", variant->provinces[question.province].name,
                    "phase", ((TurnRow *)rows->pdata[0])->phase, NULL);
}

static bool is_about_a_unit(Request *request, const Args *args)
{
    Question question;
    return args->count <= MOST_WORDS_OF_A_TYPO ||
           (request->game && diplomacy_step(request->game->turn) &&
            read_question(request->game, args, &question, NULL));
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

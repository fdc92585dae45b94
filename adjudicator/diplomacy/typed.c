#include "adjudicator/diplomacy/typed.h"

#include "adjudicator/diplomacy/attempt.h"
#include "adjudicator/diplomacy/chatter.h"
#include "adjudicator/diplomacy/choice.h"
#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/sweep.h"

/* What one piece of a line says. */
typedef struct {
    DipTextKind kind;
    bool is_sweep, is_legal;
    DipSweep sweep;
    DipOrder order;
    DipRefusal why;
} Piece;

static Piece read_piece(const DipPosition *position, DipPower power, const char *text)
{
    g_autofree char *plain = dip_without_chatter(position->variant, text);
    DipSentence sentence;
    dip_sentence_init(&sentence, (DipDialect){position->variant, true}, plain);
    Piece piece = {.kind = DIP_TEXT_ORDER};
    piece.is_sweep = dip_sweep_read(&sentence, &piece.sweep);
    if (piece.is_sweep)
        return piece;
    bool is_order;
    piece.is_legal =
        dip_choose_order(position, power, &sentence, &piece.order, &is_order, &piece.why);
    if (!is_order && dip_refusal_is_unreadable(piece.why.code))
        piece.kind = dip_is_attempt(position, power, &sentence, &piece.why) ? DIP_TEXT_BOTCHED
                                                                            : DIP_TEXT_PROSE;
    return piece;
}

DipTextKind dip_typed_kind(const DipPosition *position, DipPower power, const char *text,
                           DipRefusal *why)
{
    g_auto(GStrv) pieces = dip_typed_split(position->variant, text);
    DipTextKind kind = DIP_TEXT_PROSE;
    dip_refuse(why, DIP_NOT_AN_ORDER, DIP_NONE, DIP_NONE);
    for (char **each = pieces; *each && kind != DIP_TEXT_ORDER; each++) {
        Piece piece = read_piece(position, power, *each);
        if (why && (each == pieces || piece.kind > kind))
            *why = piece.why;
        kind = MAX(kind, piece.kind);
    }
    return kind;
}

static bool file_piece(DipStep *step, DipPower power, const char *text, DipRefusal *why)
{
    Piece piece = read_piece(&step->position, power, text);
    if (piece.is_sweep)
        return dip_sweep_file(step, power, piece.sweep, why);
    if (piece.is_legal)
        dip_file_order(step, &piece.order);
    *why = piece.why;
    return piece.is_legal;
}

static DipSpots list_filed(const DipStep *step, DipPower power, DipSpot room[DIP_MAX_PROVINCES])
{
    int count = 0;
    for (DipProvince each = 0; each < step->position.variant->province_count; each++) {
        const DipOrder *order = dip_filed_order(step, each);
        if (order && order->unit.power == power)
            room[count++] = each;
    }
    return (DipSpots){count, room};
}

static bool withdraw_piece(DipStep *step, DipPower power, const char *text, DipRefusal *why)
{
    static const char everything[] =
        "all|everything|orders|my orders|all orders|all my orders|all of my orders|all moves|my "
        "moves|all my moves|builds|my builds|all builds";
    static const char lead_ins[] = "order for|orders for|my order for|the order for|my orders "
                                   "for|the orders for|order to|my order to|the order to|the|my";
    const DipVariant *variant = step->position.variant;
    DipSentence sentence;
    dip_sentence_init(&sentence, (DipDialect){variant, true}, text);
    int length = dip_sentence_phrase(&sentence, 0, everything);
    if (length && length == sentence.words.remarks) {
        dip_withdraw_orders(step, power);
        return true;
    }
    text = dip_word_at(&sentence.words, dip_sentence_phrase(&sentence, 0, lead_ins))->start;
    dip_sentence_init(&sentence, (DipDialect){variant, true}, text);
    DipSpot room[DIP_MAX_PROVINCES];
    DipProvince province = DIP_NONE;
    return dip_choose_filed(variant, list_filed(step, power, room), &sentence, &province, why) &&
           (dip_withdraw_order(step, power, province) ||
            dip_refuse(why, DIP_NOTHING_FILED, province, DIP_NONE));
}

typedef bool (*Change)(DipStep *step, DipPower power, const char *text, DipRefusal *why);

/* Makes a change for every piece, or for none. */
static bool change_all(DipStep *step, DipPower power, GStrv pieces, Change change, DipRefusal *why)
{
    g_autoptr(GArray) before = g_array_copy(step->orders);
    DipRefusal refusal;
    bool done = *pieces || dip_refuse(&refusal, DIP_WHICH_UNIT, DIP_NONE, DIP_NONE);
    for (char **piece = pieces; *piece && done; piece++)
        done = change(step, power, *piece, &refusal);
    if (done)
        return true;
    g_array_append_vals(g_array_set_size(step->orders, 0), before->data, before->len);
    if (why)
        *why = refusal;
    return false;
}

bool dip_typed_file(DipStep *step, DipPower power, const char *text, DipRefusal *why)
{
    g_auto(GStrv) pieces = dip_typed_split(step->position.variant, text);
    return change_all(step, power, pieces, file_piece, why);
}

bool dip_typed_withdraw(DipStep *step, DipPower power, const char *text, DipRefusal *why)
{
    g_autoptr(GString) list = g_string_new(text);
    g_string_replace(list, " and ", ",", 0);
    g_string_replace(list, " AND ", ",", 0);
    g_auto(GStrv) pieces = dip_dialect_split((DipDialect){0}, list->str);
    return change_all(step, power, pieces, withdraw_piece, why);
}

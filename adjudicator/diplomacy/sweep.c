#include "adjudicator/diplomacy/sweep.h"

#include "adjudicator/diplomacy/filing.h"

static const char ALL[] = "all|everything|everyone|everybody|every|each";
static const char REST[] =
    "else|rest|other|others|remaining|remainder|unordered|unused|more|further";
static const char NO_BUILDS[] = "no builds|build nothing|build none|build no units|builds none";
static const char NO_MOVES[] = "no moves|nobody moves|nothing moves";

/* What a sentence holds, if all its words could be in such a phrase. */
typedef struct {
    bool all, rest, says_builds;
    unsigned roles;
} Contents;

static bool take_stock(DipSentence *sentence, Contents *contents)
{
    const unsigned allowed = WORD_HOLD | WORD_WAIVE | WORD_DISBAND | WORD_BUILD | WORD_NO |
                             WORD_TYPE | WORD_FILLER | WORD_REMARK | WORD_DASH | WORD_WITH |
                             WORD_AND;
    const DipWords *words = &sentence->words;
    for (int at = 0; at < words->count; at++) {
        bool all = dip_sentence_phrase(sentence, at, ALL);
        bool rest = dip_sentence_phrase(sentence, at, REST);
        if (!all && !rest && !dip_word_is(words, at, allowed) &&
            !dip_sentence_phrase(sentence, at, "to|nothing|pieces"))
            return false;
        contents->all |= all;
        contents->rest |= rest;
        contents->says_builds |= dip_word_spells(words, at, "builds");
        contents->roles |= at < words->remarks ? dip_word_at(words, at)->roles : 0;
    }
    return true;
}

static bool is_just(DipSentence *sentence, const char *phrases)
{
    return sentence->words.count &&
           dip_sentence_phrase(sentence, 0, phrases) == sentence->words.remarks;
}

/* "Hold on, everyone" and "keep all" are no orders. */
static bool is_idiom(DipSentence *sentence)
{
    for (int at = 0; at < sentence->words.count; at++)
        if (dip_sentence_phrase(sentence, at, "hold on|keep|stay on|remains|waits"))
            return true;
    return false;
}

bool dip_sweep_read(DipSentence *sentence, DipSweep *sweep)
{
    *sweep = (DipSweep){.kind = is_just(sentence, NO_MOVES) ? DIP_HOLD : DIP_WAIVE};
    if (is_just(sentence, NO_MOVES) || is_just(sentence, NO_BUILDS))
        return true;
    Contents has = {0};
    if (!take_stock(sentence, &has) || is_idiom(sentence))
        return false;
    unsigned deed = has.roles & (WORD_HOLD | WORD_WAIVE | WORD_DISBAND | WORD_BUILD | WORD_NO);
    unsigned type = has.roles & WORD_TYPE;
    sweep->only_the_rest = has.rest || !has.all;
    if ((deed & ~(unsigned)WORD_BUILD) == WORD_WAIVE || deed == (WORD_NO | WORD_BUILD))
        return has.all || has.rest || has.says_builds;
    sweep->kind = deed == WORD_HOLD ? DIP_HOLD : DIP_DISBAND;
    sweep->type = type == WORD_ARMY ? DIP_ARMY : type == WORD_FLEET ? DIP_FLEET : DIP_NO_UNIT;
    return (deed == WORD_HOLD || deed == WORD_DISBAND) && (has.all || has.rest);
}

static bool waive_builds(DipStep *step, DipPower power, DipSweep sweep, DipRefusal *why)
{
    DipOrder waive = {.kind = DIP_WAIVE, .unit.power = power};
    if (!dip_order_check(&step->position, &waive, why))
        return false;
    if (!sweep.only_the_rest)
        dip_withdraw_orders(step, power);
    for (int left = dip_adjustments_left(step, power).builds; left > 0; left--)
        dip_file_order(step, &waive);
    return true;
}

bool dip_sweep_file(DipStep *step, DipPower power, DipSweep sweep, DipRefusal *why)
{
    const DipPosition *position = &step->position;
    if (sweep.kind == DIP_WAIVE)
        return waive_builds(step, power, sweep, why);
    if (position->phase.kind == DIP_ADJUSTMENT && sweep.kind == DIP_DISBAND)
        return dip_refuse(why, DIP_WHICH_UNIT, DIP_NONE, DIP_NONE);
    if (position->phase.kind != (sweep.kind == DIP_HOLD ? DIP_MOVEMENT : DIP_RETREAT))
        return dip_refuse(why, DIP_WRONG_PHASE, DIP_NONE, DIP_NONE);
    for (DipProvince each = 0; each < position->variant->province_count; each++) {
        DipOrder order = {.kind = sweep.kind, .unit = {.spot = each, .power = power}};
        if (dip_order_check(position, &order, NULL) &&
            (!sweep.type || sweep.type == order.unit.type) &&
            !(sweep.only_the_rest && dip_filed_order(step, each)))
            dip_file_order(step, &order);
    }
    return true;
}

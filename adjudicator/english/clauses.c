#include "adjudicator/english/clauses.h"

enum {
    DENIALS = CUE_NOT | CUE_DECLINE | CUE_CANCEL,
    MOST_TIES = 6,
};

static DipPowerSet pair_of(const Reading *reading)
{
    return DIP_POWER_BIT(reading->speaker) | DIP_POWER_BIT(reading->hearer);
}

static bool is_third(const Reading *reading, DipPower power)
{
    return power != DIP_NONE && !(pair_of(reading) & DIP_POWER_BIT(power));
}

/* Whether a clause is about others, the past or a bad idea, and so proposes nothing. */
static bool is_talk(const Clause *clause)
{
    return clause->subject == SUBJECT_OTHER || clause->cues & (CUE_HEARSAY | CUE_SCORN) ||
           clause->tail & (CUE_NOT | CUE_SCORN | CUE_HEARSAY);
}

/* A denial that is a question ("Don't you want peace?") or of another's mind denies nothing. */
static void deny(Reading *reading, const Clause *clause, DipDeal deal)
{
    if (clause->subject == SUBJECT_YOU || clause->strange || clause->cues & CUE_IF ||
        reading->sentence->asks)
        return;
    reading_say(reading, clause->cues & CUE_CANCEL ? DIP_CANCEL : DIP_DECLINE, deal);
}

static void offer(Reading *reading, const Clause *clause, DipDeal deal, int strange_allowed)
{
    if (clause->cues & DENIALS)
        deny(reading, clause, deal);
    else if (clause->strange > strange_allowed || (clause->cues | clause->tail) & CUE_CHOICE)
        reading_doubt(reading, DIP_MAY_PROPOSE, deal);
    else if (clause->cues & CUE_ACCEPT && clause->subject == SUBJECT_I &&
             !(clause->cues & CUE_WILLING))
        reading_say(reading, DIP_ACCEPT, deal);
    else
        reading_say(reading, DIP_PROPOSE, deal);
}

/* "Peace" and "a draw" are as often spoken of as proposed: "Peace is for cowards". */
static void offer_noun(Reading *reading, const Clause *clause, DipDeal deal)
{
    bool noun = match_slot(&clause->match, "noun", 0) != NULL;
    bool praised = (clause->cues | clause->tail) & (CUE_PRAISE | CUE_WILLING);
    bool described = clause->tail & CUE_FACT || (noun && clause->cues & CUE_FACT);
    if (clause->tail & CUE_FOREIGN || (described && !praised && !(clause->cues & DENIALS)))
        return;
    if (clause->cues & CUE_LATER ||
        (clause->cues & CUE_IF && clause->subject == SUBJECT_YOU && !praised))
        return;
    offer(reading, clause, deal, clause->subject == SUBJECT_WE || clause->cues & CUE_WILLING);
}

/* "I'm going to attack Italy" is news, where "I'm ready to" seeks a partner. */
static bool offer_alliance(Reading *reading, const Clause *clause)
{
    const Token *named = match_slot(&clause->match, "enemy", 0);
    bool them = match_slot(&clause->match, "them", 0) != NULL;
    DipPower enemy = (DipPower)(them ? reading->mentioned : named->power);
    if (!is_third(reading, enemy))
        return false;
    bool joint = match_slot(&clause->match, "joint", 0) || clause->subject == SUBJECT_WE ||
                 (clause->cues | clause->tail) & CUE_JOINT;
    bool invites = clause->cues & CUE_WILLING || clause->tail & CUE_PRAISE ||
                   (clause->subject == SUBJECT_NONE && !clause->first->ongoing);
    if (clause->cues & (DENIALS | CUE_MUSING) && !joint)
        return true;
    for (int i = !them; enemy != DIP_NONE; i++) {
        DipDeal deal = {.kind = DIP_DEAL_ALLIANCE, .against = enemy};
        if (is_third(reading, enemy) && (joint || invites) && !(clause->cues & CUE_LATER))
            offer(reading, clause, deal, clause->cues & CUE_WILLING ? 2 : 1);
        else if (is_third(reading, enemy) && clause->subject == SUBJECT_I)
            reading_doubt(reading, DIP_MAY_PROPOSE, deal);
        named = match_slot(&clause->match, "enemy", i);
        enemy = (DipPower)(named ? named->power : DIP_NONE);
    }
    return true;
}

static void offer_zones(Reading *reading, const Clause *clause)
{
    /* "Is Burgundy a DMZ?" */
    if (clause->cues & CUE_FACT && clause->subject == SUBJECT_NONE &&
        !((clause->cues | clause->tail) & (CUE_PRAISE | CUE_WILLING)))
        return;
    const Token *zone;
    for (int i = 0; (zone = match_slot(&clause->match, "zone", i)); i++) {
        DipDeal deal = {.kind = DIP_DEAL_DMZ,
                        .province = dip_province_of(reading->position->variant, zone->place)};
        offer(reading, clause, deal, 2);
    }
}

/* "Please don't move to Galicia" may be the wish for a DMZ. */
static void suspect_zone(Reading *reading, const Clause *clause)
{
    const Token *to = match_slot(&clause->match, "to", 0);
    if (clause->sense != SENSE_MOVE || !to || !(clause->cues & CUE_NOT))
        return;
    DipDeal deal = {.kind = DIP_DEAL_DMZ,
                    .province = dip_province_of(reading->position->variant, to->place)};
    if (clause->subject == SUBJECT_WE)
        reading_say(reading, DIP_PROPOSE, deal);
    else if (!reading->position->cells[deal.province].unit.type)
        reading_doubt(reading, DIP_MAY_PROPOSE, deal);
}

static bool take_orders(Reading *reading, const Clause *clause, bool last)
{
    if ((clause->cues | clause->tail) & CUE_LATER ||
        reading->position->phase.kind != DIP_MOVEMENT) {
        reading_doubt(reading, DIP_LATER_ORDER, (DipDeal){0});
        return true;
    }
    suspect_zone(reading, clause);
    return reading_orders(reading, clause, last);
}

static bool take_remark(Reading *reading, const Clause *clause)
{
    static const DipTopic TOPICS[] = {
        [SENSE_ASK_PLANS] = DIP_ASKS_PLANS, [SENSE_ASK_CLAIM] = DIP_ASKS_CLAIM,
        [SENSE_ASK_WHY] = DIP_ASKS_WHY,     [SENSE_ASK_OPINION] = DIP_ASKS_OPINION,
        [SENSE_ASK_DEALS] = DIP_ASKS_DEALS, [SENSE_ASK_HELP] = DIP_ASKS_HELP,
        [SENSE_WARNING] = DIP_WARNS};
    const Token *accused = match_slot(&clause->match, "accused", 0);
    const Token *place = match_slot(&clause->match, "province", 0);
    if (accused && (!is_third(reading, accused->power) || accused->place != DIP_NONE))
        return false;
    if (clause->sense == SENSE_WARNING && clause->cues & CUE_NOT)
        return true;
    DipRemark remark = {.topic = TOPICS[clause->sense], .power = DIP_NONE, .province = DIP_NONE};
    if (accused)
        remark.power = accused->power;
    if (place)
        remark.province = dip_province_of(reading->position->variant, place->place);
    reading_remark(reading, remark);
    return true;
}

/* "Deal?" asks, but "Yes, can you support me?" answers first. */
static bool take_answer(Reading *reading, const Clause *clause, Answers *answers)
{
    const Sentence *sentence = reading->sentence;
    bool ends = clause->match.end == sentence->count;
    if ((sentence->asks && ends) || clause->cues & (CUE_IF | CUE_HEARSAY | CUE_CHOICE))
        return true;
    bool threat = false, gossip = false;
    for (int at = 0; at < sentence->count; at++) {
        threat |= is_listed(" if unless or otherwise and ", word_at(sentence, at));
        gossip |= is_listed(" they them did was ", word_at(sentence, at));
    }
    if (clause->sense == SENSE_WAR && !threat)
        reading_say(reading, DIP_CANCEL, (DipDeal){.kind = DIP_DEAL_ANY});
    answers->yes |= clause->sense == SENSE_YES;
    answers->ok |= clause->sense == SENSE_OK;
    /* "No, he hasn't" answers a question, not an offer. */
    answers->no |= clause->sense == SENSE_NO && !(gossip && match_slot(&clause->match, "bare", 0));
    return true;
}

/* False if the board makes no sense of the clause, so that another rule may be tried. */
static bool interpret(Reading *reading, const Clause *clause, Answers *answers, bool last)
{
    if (clause->sense <= SENSE_CHAT)
        return true;
    if (clause->sense <= SENSE_WAR)
        return take_answer(reading, clause, answers);
    if (clause->sense >= SENSE_ASK_PLANS)
        return take_remark(reading, clause);
    bool bond = clause->sense <= SENSE_DRAW;
    answers->denied |= clause->cues & CUE_SCORN || clause->tail & CUE_SCORN ||
                       (clause->cues & DENIALS && (bond || clause->sense == SENSE_SUPPORT));
    if (is_talk(clause))
        return true;
    switch (clause->sense) {
    case SENSE_PEACE:
        offer_noun(reading, clause, (DipDeal){.kind = DIP_DEAL_PEACE});
        return true;
    case SENSE_DRAW:
        offer_noun(reading, clause, (DipDeal){.kind = DIP_DEAL_DRAW});
        return true;
    case SENSE_ALLIANCE:
        return offer_alliance(reading, clause);
    case SENSE_DMZ:
        offer_zones(reading, clause);
        return true;
    default:
        return take_orders(reading, clause, last);
    }
}

/* "I supported you" is past, but "if you supported me" and "supported by Ruhr" are not. */
static bool is_past(const Sentence *sentence, int at, int end, unsigned cues)
{
    for (; at < end && !(cues & (CUE_IF | CUE_WISH)); at++)
        if (sentence->tokens[at].past && !is_listed(" by from ", word_at(sentence, at + 1)))
            return true;
    return false;
}

/* Fills in the clauses of the rules with the longest match at a word, and returns their number. */
static int longest_matches(Reading *reading, int at, const Stance *stance, Clause *clauses)
{
    const Sentence *sentence = reading->sentence;
    int count = 0;
    for (const Rule *rule = english_rules; rule->pattern; rule++) {
        Match match;
        if (!pattern_match(rule->pattern, english_phrases, sentence, at, &reading->steps, &match) ||
            (count && match.end < clauses[0].match.end))
            continue;
        if (count && match.end > clauses[0].match.end)
            count = 0;
        unsigned tail =
            stance_of_tail(sentence, match.end, pair_of(reading), reading->position->phase.season);
        if (count < MOST_TIES)
            clauses[count++] = (Clause){
                rule->sense,
                match,
                &sentence->tokens[at],
                stance->subject,
                stance->cues | (is_past(sentence, at, match.end, stance->cues) ? CUE_HEARSAY : 0),
                tail,
                stance->strange};
    }
    return reading->steps ? count : 0;
}

/* What a phrase leaves behind for the rest of its clause. */
static void pass_phrase(Stance *stance, const Clause *clause)
{
    if (clause->sense == SENSE_IDIOM) {
        stance->cues = (stance->cues & CUE_LATER) | CUE_WILLING | CUE_WISH;
        stance->strange = 0;
        if (match_slot(&clause->match, "we", 0))
            stance->subject = SUBJECT_WE;
        if (match_slot(&clause->match, "i", 0))
            stance->subject = SUBJECT_I;
    } else if (clause->sense == SENSE_PEACE) {
        stance->cues |= CUE_JOINT | (clause->tail & CUE_FOREIGN ? CUE_HEARSAY : 0);
    } else if (clause->sense == SENSE_WARNING || clause->sense == SENSE_ASK_WHY ||
               clause->cues & CUE_HEARSAY || match_slot(&clause->match, "past", 0)) {
        stance->cues |= CUE_HEARSAY;
    }
}

/* An alliance includes peace, so "ally against Italy" is one deal. */
static void drop_implied_peace(GArray *messages, guint first)
{
    for (guint i = messages->len; i > first + 1; i--) {
        const DipMessage *later = &g_array_index(messages, DipMessage, i - 1), *earlier = later - 1;
        if (later->deal.kind == DIP_DEAL_ALLIANCE && earlier->deal.kind == DIP_DEAL_PEACE &&
            later->act == earlier->act)
            g_array_remove_index(messages, i - 2);
    }
}

static void note_mentions(Reading *reading, int from, int to)
{
    for (int at = from; at < to; at++) {
        const Token *token = &reading->sentence->tokens[at];
        if (is_third(reading, token->power) && token->place == DIP_NONE)
            reading->mentioned = token->power;
    }
}

/* Words that are no part of a deal, and yet need no answer. */
static bool is_courtesy(const Reading *reading, const Token *token)
{
    return is_listed(" , - and hi hey hello dear greetings there regards sincerely yours from "
                     "please sorry lol haha gl hf have fun too you to friend oh well so the ",
                     token->word) ||
           (token->power != DIP_NONE && !is_third(reading, token->power));
}

bool read_clauses(Reading *reading, Answers *answers)
{
    const Sentence *sentence = reading->sentence;
    const DipPress *press = reading->press;
    guint first = press->messages->len;
    int known = reading->findings;
    Stance stance = {0};
    bool answered = false, bare_yes = true, loose = false, hedge = false;
    for (int at = 0, end; at < sentence->count && !g_str_equal(word_at(sentence, at), "because");
         at = end) {
        Clause clauses[MOST_TIES];
        int count = longest_matches(reading, at, &stance, clauses), tried = 0;
        while (tried < count && !interpret(reading, &clauses[tried], answers, tried == count - 1))
            tried++;
        const Clause *clause = count ? &clauses[MIN(tried, count - 1)] : NULL;
        /* No part of an impossible order is read as another. */
        bool taken =
            tried < count || (clause && clause->sense >= SENSE_MOVE &&
                              clause->sense <= SENSE_BOUNCE && clause->sense != SENSE_HOLD);
        end = taken ? clause->match.end : at + 1;
        if (taken) {
            pass_phrase(&stance, clause);
            bool answer = clause->sense >= SENSE_YES && clause->sense <= SENSE_WAR;
            answered |= answer;
            bare_yes &=
                !answer || clause->sense == SENSE_OK || match_slot(&clause->match, "bare", 0);
            loose |= clause->sense > SENSE_WAR;
            answers->thanked |= g_str_equal(clause->first->word, "thanks");
        } else {
            stance_note(&stance, sentence, at, pair_of(reading), reading->position->phase.season);
            loose |= !is_courtesy(reading, &sentence->tokens[at]);
            hedge |= is_listed(" but if unless though provided only maybe ", word_at(sentence, at));
        }
        note_mentions(reading, at, end);
    }
    drop_implied_peace(press->messages, first);
    bool found = reading->findings > known;
    if (answered)
        answers->hedged |= hedge || (bare_yes && loose && press->messages->len == first);
    else if (g_str_equal(word_at(sentence, 0), "but"))
        answers->hedged = true;
    return found || answered || !loose;
}

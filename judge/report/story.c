#include "judge/report/story.h"

enum { PARTNERSHIP = 2 * DIP_PHASES_A_YEAR };

/* What one power has done for another. */
typedef struct {
    int helps;
    DipPhase first, last;
    bool trusted; /* neither has turned on the other since the last help */
} Bond;

typedef struct {
    const DipVariant *variant;
    Bond bonds[DIP_MAX_POWERS][DIP_MAX_POWERS];
    Page *captures;
    Page *stabs;
} Story;

static const DipOutcome *outcomes_of(const DipStep *step)
{
    return (const DipOutcome *)(void *)step->outcomes->data;
}

static bool is_help(const DipOutcome *outcome)
{
    DipOrderKind kind = outcome->order.kind;
    return (kind == DIP_SUPPORT_HOLD || kind == DIP_SUPPORT_MOVE || kind == DIP_CONVOY) &&
           outcome->result != DIP_VOID && outcome->order.target.power != outcome->order.unit.power;
}

static void note_help(Story *story, const DipStep *step, const DipOrder *order)
{
    Bond *bond = &story->bonds[order->unit.power][order->target.power];
    if (!bond->helps++)
        bond->first = step->position.phase;
    bond->last = step->position.phase;
    bond->trusted = true;
}

static bool holds(const Bond *bond, DipPhase now)
{
    return bond->trusted && dip_phase_index(now) - dip_phase_index(bond->last) <= PARTNERSHIP;
}

static bool was_helped_by(const DipStep *step, const DipOrder *move, DipPower power)
{
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &outcomes_of(step)[i];
        if (is_help(outcome) && outcome->order.unit.power == power &&
            outcome->order.target.spot == move->unit.spot)
            return true;
    }
    return false;
}

/* The power that a successful move hurt: the one it dislodged, or else the center's owner. */
static DipPower victim_of(const DipStep *step, const DipOrder *move, DipProvince province)
{
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &outcomes_of(step)[i];
        if (outcome->dislodged_by == dip_province_of(step->position.variant, move->unit.spot))
            return outcome->order.unit.power;
    }
    return step->position.cells[province].owner;
}

static void note_attack(Story *story, const DipStep *step, const DipOrder *move)
{
    const DipVariant *variant = story->variant;
    DipProvince province = dip_province_of(variant, move->to);
    DipPower attacker = move->unit.power;
    DipPower victim = victim_of(step, move, province);
    if (victim == DIP_NONE || victim == attacker || was_helped_by(step, move, victim))
        return;
    Bond *given = &story->bonds[attacker][victim];
    Bond *received = &story->bonds[victim][attacker];
    if (!holds(given, step->position.phase) && !holds(received, step->position.phase))
        return;
    given->trusted = received->trusted = false;
    page_add_wrapped(story->stabs, "summary/stab", "phase", DIP_PHASE_NAME(step->position.phase),
                     "power", variant->powers[attacker].name, "partner",
                     variant->powers[victim].name, "province", variant->provinces[province].name,
                     NULL);
}

/* Help comes first: to attack a power in the very turn that it helps you is a stab too. */
static void read_movement(Story *story, const DipStep *step)
{
    const DipOutcome *outcomes = outcomes_of(step);
    for (guint i = 0; i < step->outcomes->len; i++)
        if (is_help(&outcomes[i]))
            note_help(story, step, &outcomes[i].order);
    for (guint i = 0; i < step->outcomes->len; i++)
        if (outcomes[i].order.kind == DIP_MOVE && outcomes[i].result == DIP_DONE)
            note_attack(story, step, &outcomes[i].order);
}

static void note_capture(Story *story, const DipPosition *before, const DipPosition *after,
                         DipPower taker, DipPower loser)
{
    const DipVariant *variant = story->variant;
    const char *names[DIP_MAX_PROVINCES + 1] = {0};
    int count = 0;
    for (int province = 0; province < variant->province_count; province++)
        if (before->cells[province].owner == loser && after->cells[province].owner == taker)
            names[count++] = variant->provinces[province].name;
    g_autofree char *centers = phrase_list(story->captures->templates, names);
    page_add_wrapped(story->captures, "summary/capture", "year", DIGITS(before->phase.year),
                     "power", variant->powers[taker].name, "centers", centers, "loser",
                     variant->powers[loser].name, NULL);
}

static void read_captures(Story *story, const DipPosition *before, const DipPosition *after)
{
    DipPowerSet losers[DIP_MAX_POWERS] = {0};
    for (int province = 0; province < story->variant->province_count; province++) {
        DipPower loser = before->cells[province].owner;
        DipPower taker = after->cells[province].owner;
        if (loser != DIP_NONE && taker != DIP_NONE && taker != loser)
            losers[taker] |= DIP_POWER_BIT(loser);
    }
    for (int taker = 0; taker < story->variant->power_count; taker++)
        for (int loser = 0; loser < story->variant->power_count; loser++)
            if (losers[taker] & DIP_POWER_BIT(loser))
                note_capture(story, before, after, (DipPower)taker, (DipPower)loser);
}

static char *tell_of_help(const Story *story, Templates *templates)
{
    g_autoptr(Page) page = page_new(templates);
    const DipPowerInfo *powers = story->variant->powers;
    for (int giver = 0; giver < story->variant->power_count; giver++)
        for (int taker = 0; taker < story->variant->power_count; taker++) {
            const Bond *bond = &story->bonds[giver][taker];
            if (bond->helps)
                page_add_wrapped(
                    page, "summary/help-given", "power", powers[giver].name, "partner",
                    powers[taker].name, "times", bond->helps > 1 ? DIGITS(bond->helps) : "",
                    "first", DIP_PHASE_NAME(bond->first), "last", DIP_PHASE_NAME(bond->last), NULL);
        }
    return g_strchomp(g_strdup(page->text->str));
}

void story_add_facts(const DipRecord *record, Templates *templates, Facts *facts)
{
    g_autoptr(Page) captures = page_new(templates);
    g_autoptr(Page) stabs = page_new(templates);
    g_autofree Story *story = g_new0(Story, 1);
    story->variant = record->variant;
    story->captures = captures;
    story->stabs = stabs;
    for (guint i = 0; i + 1 < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        if (step->position.phase.kind == DIP_MOVEMENT)
            read_movement(story, step);
        read_captures(story, &step->position, &dip_record_step(record, i + 1)->position);
    }
    g_autofree char *help = tell_of_help(story, templates);
    g_autofree char *taken = g_strchomp(g_strdup(captures->text->str));
    g_autofree char *turned = g_strchomp(g_strdup(stabs->text->str));
    facts_set(facts, "help", help, "captures", taken, "stabs", turned, NULL);
}

void story_tell(const DipRecord *record, Page *page)
{
    g_autoptr(Facts) facts = facts_new();
    story_add_facts(record, page->templates, facts);
    page_add_facts(page, "summary/story", facts);
}

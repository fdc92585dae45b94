#include "judge/report/site/chart.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/sight.h"
#include "judge/report/map/color.h"

/* A share has room for its count beside its letter if it is at least this part of the bar. */
enum { ROOMY_PART = 13 };

static char *css_color(Color color)
{
    return g_strdup_printf("#%06x", color);
}

static void set_power(Facts *item, const DipPowerInfo *power, Color color)
{
    g_autofree char *ground = css_color(color);
    g_autofree char *ink = css_color(color_on(color));
    facts_set(item, "name", power->name, "letter", (char[]){power->letter, '\0'}, "ground", ground,
              "ink", ink, NULL);
}

static void add_year(Facts *facts, const DipPosition *position, int year, DipPhase played,
                     const Color *colors)
{
    const DipVariant *variant = position->variant;
    DipCounts counts;
    dip_position_count(position, &counts);
    Facts *row = facts_add_item(facts, "years");
    int unowned = variant->center_count;
    for (int power = 0; power < variant->power_count; power++) {
        int centers = dip_knows_centers(position, (DipPower)power) ? counts.centers[power] : 0;
        Facts *share = facts_add_item(row, "shares");
        set_power(share, &variant->powers[power], colors[power]);
        facts_set(share, "count", centers ? DIGITS(centers) : "", "roomy",
                  FLAG(centers * ROOMY_PART >= variant->center_count), NULL);
        unowned -= centers;
    }
    facts_set(row, "year", year < 0 ? "" : DIGITS(year), "phase", DIP_PHASE_NAME(played), "unowned",
              unowned ? DIGITS(unowned) : "", "unseen",
              FLAG(position->is_view && position->rules.hiding != DIP_BLIND_WITH_CENTERS), NULL);
}

void chart_add_facts(Facts *facts, const DipRecord *record)
{
    Color colors[DIP_MAX_POWERS];
    color_powers(record->variant, colors);
    for (int power = 0; power < record->variant->power_count; power++) {
        Facts *item = facts_add_item(facts, "powers");
        set_power(item, &record->variant->powers[power], colors[power]);
        facts_set(item, "player", record->players[power], NULL);
    }
    const DipPosition *before = &dip_record_step(record, 0)->position;
    add_year(facts, before, -1, before->phase, colors);
    for (guint i = 1; i < record->steps->len; i++) {
        const DipPosition *after = &dip_record_step(record, i)->position;
        if (dip_centers_changed_hands(before, after))
            add_year(facts, after, before->phase.year, before->phase, colors);
        before = after;
    }
}

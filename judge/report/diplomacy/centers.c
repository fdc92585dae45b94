#include "judge/report/diplomacy/centers.h"

#include "adjudicator/diplomacy/sight.h"
#include <stdlib.h>

enum { LABEL_WIDTH = 11, LINE_WIDTH = 79 };

static int by_name(const void *a, const void *b)
{
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static size_t sorted_centers(const DipPosition *position, DipPower owner, const char **names)
{
    size_t count = 0;
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        const DipProvinceInfo *info = &position->variant->provinces[province];
        if (info->center && position->cells[province].owner == owner &&
            dip_knows_owner(position, province))
            names[count++] = info->name;
    }
    qsort(names, count, sizeof *names, by_name);
    return count;
}

static void write_owned(Scribe *scribe, const DipPosition *position, DipPower owner, int indent)
{
    const char *names[DIP_MAX_PROVINCES];
    size_t count = sorted_centers(position, owner, names);
    if (count == 0)
        return;
    g_autoptr(GString) lines = g_string_new(
        owner == DIP_NONE
            ? scribe_padded(scribe, scribe_phrase(scribe, "board/unowned", NULL), indent)
            : scribe_label(scribe, owner, indent));
    long column = indent;
    for (size_t i = 0; i < count; i++) {
        long length = g_utf8_strlen(names[i], -1) + 1;
        if (i > 0 && column + 1 + length > LINE_WIDTH) {
            g_string_append_printf(lines, "\n%*s", indent, "");
            column = indent;
        } else if (i > 0) {
            g_string_append_c(lines, ' ');
            column++;
        }
        g_string_append_printf(lines, "%s%c", names[i], i + 1 < count ? ',' : '.');
        column += length;
    }
    page_add_text(scribe->page, lines->str);
}

static const char *standing_of(Scribe *scribe, const Occasion *occasion, DipPower power,
                               DipPower winner)
{
    if (power == winner)
        return scribe_phrase(scribe, "board/victory", NULL);
    if (occasion->in_disorder & DIP_POWER_BIT(power))
        return scribe_phrase(scribe, "board/disorder", NULL);
    if (occasion->abandoned & DIP_POWER_BIT(power))
        return scribe_phrase(scribe, "board/abandoned", NULL);
    return "";
}

static const char *two_wide(Scribe *scribe, int number)
{
    return scribe_keep(scribe, g_strdup_printf("%2d", number));
}

static void write_counts(Scribe *scribe, const char *label, int centers, int units,
                         const char *standing)
{
    int change = abs(centers - units);
    const char *adjustment = scribe_phrase(
        scribe, centers < units ? "board/removes" : "board/builds", "count",
        two_wide(scribe, change), "several", FLAG(change != 1), "standing", standing, NULL);
    page_add(scribe->page, "board/counts", "label", label, "centers", two_wide(scribe, centers),
             "one_center", FLAG(centers == 1), "units", two_wide(scribe, units), "one_unit",
             FLAG(units == 1), "adjustment", adjustment, NULL);
}

static bool knows_any_owner(const DipPosition *position)
{
    for (DipProvince province = 0; province < position->variant->province_count; province++)
        if (position->variant->provinces[province].center && dip_knows_owner(position, province))
            return true;
    return false;
}

void write_centers(Scribe *scribe, const Occasion *occasion, const DipPosition *position)
{
    if (position->is_view && position->viewer == DIP_NONE && !knows_any_owner(position))
        return;
    int width = scribe_column(scribe, LABEL_WIDTH, 3);
    page_break(scribe->page);
    page_add(scribe->page, "board/ownership", NULL);
    page_break(scribe->page);
    for (int power = 0; power < scribe->variant->power_count; power++)
        write_owned(scribe, position, (DipPower)power, width);
    write_owned(scribe, position, DIP_NONE, width);

    page_break(scribe->page);
    DipCounts counts;
    dip_position_count(position, &counts);
    for (int power = 0; power < scribe->variant->power_count; power++)
        if (dip_knows_power(position, (DipPower)power) &&
            (counts.centers[power] || counts.units[power]))
            write_counts(scribe, scribe_label(scribe, (DipPower)power, width - 1),
                         counts.centers[power], counts.units[power],
                         standing_of(scribe, occasion, (DipPower)power, position->winner));
}

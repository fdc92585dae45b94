#include "judge/report/chart.h"

#include "adjudicator/diplomacy/sight.h"

enum { CENTERS_A_BLOCK = 36, YEARS_A_BLOCK = 10, PLAYER_COLUMN = 52, SHORTEST_LABEL = 9 };

typedef struct {
    int year;
    const DipPosition *position;
    DipCounts counts;
} YearEnd;

/* The start counts as the end of the year before. */
static GArray *year_ends(const DipRecord *record)
{
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(YearEnd));
    int last = G_MININT;
    for (guint i = 0; i < record->steps->len; i++) {
        const DipPosition *position = &dip_record_step(record, i)->position;
        YearEnd end = {.year = position->phase.year - (position->phase.kind != DIP_ADJUSTMENT),
                       .position = position};
        if (end.year <= last)
            continue;
        last = end.year;
        dip_position_count(position, &end.counts);
        g_array_append_val(ends, end);
    }
    return ends;
}

static void end_line(GString *text)
{
    while (text->len && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

/* Each power's own centers together, then the neutral ones. */
static int list_centers(const DipVariant *variant, DipProvince *centers)
{
    int count = 0;
    for (int power = 0; power <= variant->power_count; power++)
        for (int province = 0; province < variant->province_count; province++) {
            const DipProvinceInfo *info = &variant->provinces[province];
            if (info->center && info->owner == (power < variant->power_count ? power : DIP_NONE))
                centers[count++] = (DipProvince)province;
        }
    return count;
}

static void add_center_names(const DipVariant *variant, const DipProvince *centers, int count,
                             int first, GString *text)
{
    for (int i = first; i < count; i += 2) {
        const char *name = variant->provinces[centers[i]].abbreviation;
        g_string_append_printf(text, "%c%-2.2s ", g_ascii_toupper(*name), name + 1);
    }
    end_line(text);
}

static int owner_mark(const DipPosition *position, DipProvince center)
{
    DipPower owner = position->cells[center].owner;
    if (!dip_knows_owner(position, center))
        return '?';
    return owner == DIP_NONE ? '.' : position->variant->powers[owner].letter;
}

static void add_owner_block(const GArray *ends, const DipProvince *centers, int count, Page *page)
{
    const DipVariant *variant = g_array_index(ends, YearEnd, 0).position->variant;
    g_autofree char *year = phrase(page->templates, "summary/year", NULL);
    g_string_append(page->text, "    ");
    add_center_names(variant, centers, count, 0, page->text);
    g_string_append_printf(page->text, "%-6s", year);
    add_center_names(variant, centers, count, 1, page->text);
    for (guint row = 0; row < ends->len; row++) {
        const YearEnd *end = &g_array_index(ends, YearEnd, row);
        g_string_append_printf(page->text, "%4d", end->year);
        for (int i = 0; i < count; i++) {
            g_string_append_printf(page->text, " %c", owner_mark(end->position, centers[i]));
        }
        end_line(page->text);
    }
    page_break(page);
}

void chart_owners(const DipRecord *record, Page *page)
{
    g_autoptr(GArray) ends = year_ends(record);
    DipProvince centers[DIP_MAX_PROVINCES];
    int count = list_centers(record->variant, centers);
    page_add(page, "summary/owners", NULL);
    for (int first = 0; first < count; first += CENTERS_A_BLOCK)
        add_owner_block(ends, centers + first, MIN(CENTERS_A_BLOCK, count - first), page);
}

/* Some years of the table of counts. */
typedef struct {
    const DipVariant *variant;
    const YearEnd *ends;
    int years;
    bool first, last; /* of the table */
    int label_width;
    GString *text;
} Block;

static void end_row(const Block *block, gsize line_start, const char *name)
{
    int column = (int)(block->text->len - line_start);
    int gap = MAX(1, PLAYER_COLUMN + block->label_width - SHORTEST_LABEL - column);
    g_string_append_printf(block->text, "%*s%s", gap, "", name);
    end_line(block->text);
}

/* Whether a player who starts with this year's count has come by the block's end. */
static bool has_come(const Block *block, int year)
{
    return block->last ? year != G_MAXINT : year <= block->ends[block->years - 1].year + 1;
}

/* `until` is the first year of the player after him. */
static void add_player_row(const Block *block, const ChartPlayer *player, int from, int until,
                           const char *label)
{
    gsize line_start = block->text->len;
    g_string_append_printf(block->text, "%-*s", block->label_width, label);
    for (const YearEnd *end = block->ends; end < block->ends + block->years && end->year < until;
         end++) {
        if (end->year < from)
            g_string_append(block->text, "    ");
        else if (!dip_knows_centers(end->position, (DipPower)player->power))
            g_string_append(block->text, "   ?");
        else
            g_string_append_printf(block->text, "%4d", end->counts.centers[player->power]);
    }
    g_string_append(block->text, has_come(block, until) ? " \\" : "");
    end_row(block, line_start, player->name);
}

static void add_player_rows(const Block *block, const ChartPlayer *players, size_t count)
{
    int labeled = DIP_NONE;
    for (size_t i = 0; i < count; i++) {
        const ChartPlayer *player = &players[i];
        bool first = i == 0 || players[i - 1].power != player->power;
        bool last = i + 1 == count || players[i + 1].power != player->power;
        int from = first ? G_MININT : player->first_year;
        int until = last ? G_MAXINT : players[i + 1].first_year;
        if (!has_come(block, from) || (until <= block->ends[0].year && !block->first))
            continue;
        add_player_row(block, player, from, until,
                       labeled == player->power ? "" : block->variant->powers[player->power].name);
        labeled = player->power;
    }
}

static void add_index_row(const Block *block, const char *label)
{
    g_string_append_printf(block->text, "%-*s", block->label_width, label);
    for (const YearEnd *end = block->ends; end < block->ends + block->years; end++) {
        int squares = 0;
        for (int power = 0; power < block->variant->power_count; power++)
            squares += end->counts.centers[power] * end->counts.centers[power];
        g_string_append_printf(block->text, "%4d", squares / block->variant->power_count);
    }
    end_line(block->text);
}

static void add_count_block(const Block *block, const ChartPlayer *players, size_t count,
                            Page *page)
{
    g_autofree char *power = phrase(page->templates, "summary/power", NULL);
    g_autofree char *player = phrase(page->templates, "summary/player", NULL);
    g_autofree char *index = phrase(page->templates, "summary/index", NULL);
    gsize line_start = block->text->len;
    g_string_append_printf(block->text, "%-*s%4d", block->label_width, power, block->ends[0].year);
    for (int i = 1; i < block->years; i++)
        g_string_append_printf(block->text, " '%02d", block->ends[i].year % 100);
    end_row(block, line_start, player);
    add_player_rows(block, players, count);
    if (!block->ends[0].position->is_view)
        add_index_row(block, index);
    page_break(page);
}

void chart_counts(const DipRecord *record, const ChartPlayer *players, size_t count, Page *page)
{
    g_autoptr(GArray) ends = year_ends(record);
    Block block = {.variant = record->variant, .label_width = SHORTEST_LABEL, .text = page->text};
    for (int power = 0; power < record->variant->power_count; power++)
        block.label_width =
            MAX(block.label_width, (int)strlen(record->variant->powers[power].name) + 1);
    page_add(page, "summary/counts", NULL);
    for (guint first = 0; first < ends->len; first += YEARS_A_BLOCK) {
        block.ends = &g_array_index(ends, YearEnd, first);
        block.years = (int)MIN(YEARS_A_BLOCK, ends->len - first);
        block.first = first == 0;
        block.last = first + YEARS_A_BLOCK >= ends->len;
        add_count_block(&block, players, count, page);
    }
}

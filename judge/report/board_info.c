#include "judge/report/board_info.h"

char *board_info_title(const DipVariant *variant)
{
    return g_strdelimit(g_strdup(variant->title), "_", ' ');
}

static void add_word(GString *list, const char *between, const char *word)
{
    g_string_append(g_string_append(list, list->len ? between : ""), word);
}

static void describe_power(const DipVariant *variant, int power, Page *page)
{
    g_autoptr(GString) units = g_string_new(NULL);
    g_autoptr(GString) centers = g_string_new(NULL);
    for (const DipUnit *unit = variant->units; unit < variant->units + variant->unit_count; unit++)
        if (unit->power == power) {
            add_word(units, ", ", unit->type == DIP_ARMY ? "A " : "F ");
            g_string_append(units, variant->spots[unit->spot].name);
        }
    for (int province = 0; province < variant->province_count; province++)
        if (variant->provinces[province].owner == power)
            add_word(centers, " ", variant->provinces[province].abbreviation);
    page_add_wrapped(page, "board_info/power", "letter", (char[]){variant->powers[power].letter, 0},
                     "name", variant->powers[power].name, "units", units->str, "centers",
                     centers->str, NULL);
}

void board_info_describe(const DipVariant *variant, Page *page)
{
    const DipRules *rules = &variant->rules;
    g_autofree char *title = board_info_title(variant);
    page_add_wrapped(page, "board_info/about", "title", title, "name", variant->name, "description",
                     variant->description, "designer", variant->designer, "powers",
                     DIGITS(variant->power_count), "centers", DIGITS(variant->center_count), "win",
                     DIGITS(rules->centers_to_win), "start", DIP_PHASE_NAME(variant->start), "home",
                     FLAG(rules->builds == DIP_BUILD_HOME), "with-home",
                     FLAG(rules->builds == DIP_BUILD_ANYWHERE_WITH_HOME), "minor",
                     rules->minor_victory ? DIGITS(rules->minor_victory) : "", NULL);
    page_break(page);
    for (int power = 0; power < variant->power_count; power++)
        describe_power(variant, power, page);
}

static void describe_moves(const DipVariant *variant, DipSpot from, DipUnitType type, Page *page)
{
    DipSpots moves = variant->spots[from].moves[type];
    g_autoptr(GString) places = g_string_new(NULL);
    for (int i = 0; i < moves.count; i++)
        add_word(places, " ", variant->spots[moves.spots[i]].name);
    if (moves.count)
        page_add(page, "board_info/moves", "army", FLAG(type == DIP_ARMY), "coast",
                 dip_coast_abbreviation(variant->spots[from].coast), "places", places->str, NULL);
}

void board_info_provinces(const DipVariant *variant, Page *page)
{
    g_autofree char *title = board_info_title(variant);
    page_add(page, "board_info/provinces", "title", title, NULL);
    page_break(page);
    for (int index = 0; index < variant->province_count; index++) {
        const DipProvinceInfo *province = &variant->provinces[index];
        g_autofree char *aliases = g_strjoinv(" ", (char **)province->aliases);
        page_add(page, "board_info/province", "abbreviation", province->abbreviation, "name",
                 province->name, "center", FLAG(province->center), "aliases", aliases, NULL);
        describe_moves(variant, (DipSpot)index, DIP_ARMY, page);
        describe_moves(variant, (DipSpot)index, DIP_FLEET, page);
        for (int i = 0; i < province->coasts.count; i++)
            describe_moves(variant, province->coasts.spots[i], DIP_FLEET, page);
    }
}

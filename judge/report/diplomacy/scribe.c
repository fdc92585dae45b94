#include "judge/report/diplomacy/scribe.h"

Scribe *scribe_new(Page *page, const DipVariant *variant)
{
    Scribe *scribe = g_new(Scribe, 1);
    *scribe = (Scribe){page, variant, .texts = g_ptr_array_new_with_free_func(g_free)};
    return scribe;
}

Scribe *scribe_for(Page *page, const DipPosition *position)
{
    Scribe *scribe = scribe_new(page, position->variant);
    scribe->blind = position->rules.hiding >= DIP_BLIND;
    return scribe;
}

void scribe_free(Scribe *scribe)
{
    g_ptr_array_unref(scribe->texts);
    g_free(scribe);
}

const char *scribe_keep(Scribe *scribe, char *text)
{
    g_ptr_array_add(scribe->texts, text);
    return text;
}

const char *scribe_place(Scribe *scribe, DipSpot spot)
{
    static const char *const coasts[] = {[DIP_NORTH] = "board/north_coast",
                                         [DIP_SOUTH] = "board/south_coast",
                                         [DIP_EAST] = "board/east_coast",
                                         [DIP_WEST] = "board/west_coast"};
    if (spot == DIP_NONE)
        return "";
    const DipSpotInfo *info = &scribe->variant->spots[spot];
    const char *name = scribe->variant->provinces[info->province].name;
    return info->coast ? scribe_phrase(scribe, coasts[info->coast], "province", name, NULL) : name;
}

const char *scribe_in_place(Scribe *scribe, DipSpot spot)
{
    const char *name = scribe_place(scribe, spot);
    if (spot == DIP_NONE || g_str_has_prefix(name, "The ") ||
        !scribe->variant->provinces[dip_province_of(scribe->variant, spot)].sea)
        return name;
    return scribe_phrase(scribe, "board/sea", "name", name, NULL);
}

const char *scribe_choices(Scribe *scribe, DipSpots spots)
{
    const char *text = spots.count ? scribe_place(scribe, spots.spots[0]) : "";
    for (int i = 1; i < spots.count; i++)
        text = scribe_phrase(scribe, "board/or", "first", text, "second",
                             scribe_place(scribe, spots.spots[i]), NULL);
    return text;
}

const char *scribe_type(Scribe *scribe, DipUnit unit)
{
    return scribe_phrase(scribe, unit.type == DIP_FLEET ? "board/fleet" : "board/army", NULL);
}

const char *scribe_unit(Scribe *scribe, DipUnit unit)
{
    return scribe_keep(
        scribe, g_strjoin(" ", scribe_type(scribe, unit), scribe_place(scribe, unit.spot), NULL));
}

const char *scribe_unit_in(Scribe *scribe, DipUnit unit)
{
    if (unit.power == DIP_NONE)
        return scribe_phrase(scribe, "board/unknown_unit_in", "place",
                             scribe_in_place(scribe, unit.spot), NULL);
    return scribe_phrase(
        scribe, "board/unit_in", "adjective", scribe->variant->powers[unit.power].adjective, "type",
        scribe_type(scribe, unit), "place", scribe_in_place(scribe, unit.spot), NULL);
}

const char *scribe_padded(Scribe *scribe, const char *text, int width)
{
    int gap = MAX(0, width - (int)g_utf8_strlen(text, -1));
    return scribe_keep(scribe, g_strdup_printf("%s%*s", text, gap, ""));
}

int scribe_column(const Scribe *scribe, int least, int extra)
{
    int width = least;
    for (int power = 0; power < scribe->variant->power_count; power++)
        width = MAX(width, (int)g_utf8_strlen(scribe->variant->powers[power].name, -1) + extra);
    return width;
}

const char *scribe_label(Scribe *scribe, DipPower power, int width)
{
    g_autofree char *label = g_strconcat(scribe->variant->powers[power].name, ":", NULL);
    return scribe_padded(scribe, label, width);
}

static char *season_of(Templates *templates, DipPhase phase)
{
    const char *name = phase.season == DIP_SPRING ? "board/spring" : "board/fall";
    return phrase(templates, phase.kind == DIP_ADJUSTMENT ? "board/winter" : name, "year",
                  DIGITS(phase.year), NULL);
}

static const char *scribe_season(Scribe *scribe, DipPhase phase)
{
    return scribe_keep(scribe, season_of(scribe->page->templates, phase));
}

char *report_phase_title(Templates *templates, DipPhase phase)
{
    g_autofree char *season = season_of(templates, phase);
    return phrase(templates, "board/phase", "season", season, PHASE_FLAGS(phase), NULL);
}

void scribe_heading(Scribe *scribe, const char *name, const Occasion *occasion, DipPhase phase)
{
    g_autofree char *number = g_strdup_printf("%03d", occasion->number);
    page_break(scribe->page);
    page_add(scribe->page, name, "season", scribe_season(scribe, phase), "game", occasion->game,
             "number", number, PHASE_FLAGS(phase), NULL);
    page_break(scribe->page);
}

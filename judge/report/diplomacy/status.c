/* The board as a phase begins. */
#include "adjudicator/diplomacy/retreat.h"
#include "judge/report/diplomacy/centers.h"
#include "judge/report/diplomacy/hidden.h"

enum { LABEL_WIDTH = 9, START_TYPE_WIDTH = 5 };

static void write_unit(Scribe *scribe, DipUnit unit, int type_width, DipSpots retreats)
{
    page_add(scribe->page, "board/unit_line", "label",
             scribe_label(scribe, unit.power, scribe_column(scribe, LABEL_WIDTH, 2)), "type",
             scribe_padded(scribe, scribe_type(scribe, unit), type_width), "place",
             scribe_place(scribe, unit.spot), "retreats", scribe_choices(scribe, retreats), NULL);
}

static void write_units_of(Scribe *scribe, const DipPosition *position, int power, int type_width)
{
    page_break(scribe->page);
    for (int province = 0; province < scribe->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        if (cell->unit.type && cell->unit.power == power)
            write_unit(scribe, cell->unit, type_width, (DipSpots){0});
        if (cell->dislodged.type && cell->dislodged.power == power) {
            DipSpot options[DIP_MAX_NEIGHBORS];
            int count = dip_retreat_options(position, (DipProvince)province, options);
            write_unit(scribe, cell->dislodged, type_width, (DipSpots){count, options});
        }
    }
}

static void write_units(Scribe *scribe, const DipPosition *position, int type_width)
{
    size_t before = scribe->page->text->len;
    for (int power = 0; power < scribe->variant->power_count; power++)
        write_units_of(scribe, position, power, type_width);
    if (scribe->page->text->len == before && !position->is_view)
        page_add(scribe->page, "board/no_units", NULL);
    write_retreat_warning(scribe, position);
    write_sight(scribe, position);
}

void report_start(Page *page, const DipPosition *position)
{
    g_autoptr(Scribe) scribe = scribe_for(page, position);
    Occasion occasion = {.game = ""};
    scribe_heading(scribe, "board/start", &occasion, position->phase);
    write_units(scribe, position, START_TYPE_WIDTH);
    if (position->phase.kind == DIP_ADJUSTMENT)
        write_centers(scribe, &occasion, position);
}

void report_status(Page *page, const Occasion *occasion, const DipPosition *position)
{
    g_autoptr(Scribe) scribe = scribe_for(page, position);
    scribe_heading(scribe, "board/status", occasion, position->phase);
    write_units(scribe, position, 0);
    page_break(page);
    g_string_append_c(page->text, '\n');
    write_centers(scribe, occasion, position);
}

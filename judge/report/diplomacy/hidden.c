#include "judge/report/diplomacy/hidden.h"

#include "adjudicator/diplomacy/retreat.h"
#include "adjudicator/diplomacy/sight.h"

void write_sight(Scribe *scribe, const DipPosition *seen)
{
    if (!seen->is_view)
        return;
    const char *names[DIP_MAX_PROVINCES + 1] = {0};
    int count = 0;
    for (DipProvince province = 0; province < scribe->variant->province_count; province++)
        if (dip_watches(seen, province) && !seen->cells[province].unit.type)
            names[count++] = scribe_in_place(scribe, province);
    page_break(scribe->page);
    page_add_wrapped(scribe->page, "board/sight", "player", FLAG(seen->viewer != DIP_NONE), "blind",
                     FLAG(scribe->blind), "empty",
                     scribe_keep(scribe, phrase_list(scribe->page->templates, names)), NULL);
}

static bool has_unseen_retreat(const DipPosition *seen, DipProvince from)
{
    DipSpot options[DIP_MAX_NEIGHBORS];
    int count = seen->cells[from].dislodged.type ? dip_retreat_options(seen, from, options) : 0;
    for (int i = 0; i < count; i++)
        if (!dip_watches(seen, dip_province_of(seen->variant, options[i])))
            return true;
    return false;
}

void write_retreat_warning(Scribe *scribe, const DipPosition *seen)
{
    for (DipProvince from = 0; from < scribe->variant->province_count; from++)
        if (has_unseen_retreat(seen, from)) {
            page_break(scribe->page);
            page_add_wrapped(scribe->page, "board/unseen_retreats", "blind", FLAG(scribe->blind),
                             NULL);
            return;
        }
}

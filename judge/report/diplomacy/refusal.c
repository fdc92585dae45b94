/* Why an order is refused. */
#include "adjudicator/diplomacy/retreat.h"
#include "judge/report/diplomacy/scribe.h"

/* Where the unit in a place could go instead, if the refusal is about that. */
static const char *alternatives(Scribe *scribe, const DipPosition *position, const DipRefusal *why)
{
    if (why->place == DIP_NONE)
        return "";
    DipProvince province = dip_province_of(scribe->variant, why->place);
    if (why->code == DIP_COAST_NEEDED)
        return scribe_choices(scribe, scribe->variant->provinces[province].coasts);
    const DipCell *cell = &position->cells[province];
    if (cell->dislodged.type) {
        DipSpot options[DIP_MAX_NEIGHBORS];
        int count = dip_retreat_options(position, province, options);
        return scribe_choices(scribe, (DipSpots){count, options});
    }
    return cell->unit.type ? scribe_choices(scribe, dip_moves(scribe->variant, cell->unit)) : "";
}

void report_refusal(Page *page, const DipPosition *position, const DipRefusal *why)
{
    g_autoptr(Scribe) scribe = scribe_for(page, position);
    g_autofree char *form = g_strconcat("bad_order/", dip_refusal_key(why->code), NULL);
    bool unseen =
        why->place != DIP_NONE &&
        position->cells[dip_province_of(scribe->variant, why->place)].sight != DIP_IN_SIGHT;
    const char *forms =
        scribe_phrase(scribe, "bad_order/forms", PHASE_FLAGS(position->phase), NULL);
    page_add_wrapped(page, form, "place", scribe_in_place(scribe, why->place), "other",
                     scribe_in_place(scribe, why->other), "power",
                     why->power == DIP_NONE ? "" : scribe->variant->powers[why->power].name, "word",
                     why->word, "suggestion", why->suggestion ? why->suggestion : "", "variant",
                     scribe->variant->name, "choices", alternatives(scribe, position, why), "most",
                     DIGITS(DIP_MAX_ROUTE), "forms", forms, "unseen", FLAG(unseen),
                     PHASE_FLAGS(position->phase), NULL);
}

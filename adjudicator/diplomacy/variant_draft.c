#include "adjudicator/diplomacy/variant_draft.h"

#include "adjudicator/diplomacy/names.h"

void *dip_draft_keep(DipDraft *draft, void *memory)
{
    g_ptr_array_add(draft->variant->memory, memory);
    return memory;
}

char *dip_draft_copy(DipDraft *draft, const char *text)
{
    return dip_draft_keep(draft, g_strdup(text));
}

bool dip_draft_find(DipDraft *draft, const char *what, const char *name, DipSpot *spot,
                    GError **error)
{
    *spot = dip_find_spot(draft->variant, name);
    if (*spot != DIP_NONE)
        return true;
    const char *meant = dip_names_suggest(draft->variant, dip_key(name, strlen(name)).text);
    if (meant)
        return dip_source_fail(&draft->source, error, "unknown %s '%s'; did you mean %s?", what,
                               name, meant);
    return dip_source_fail(&draft->source, error,
                           "unknown %s '%s'; no land, sea or fleet/COAST line declares it", what,
                           name);
}

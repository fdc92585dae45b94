/* The borders in a variant file. */
#include "adjudicator/diplomacy/names.h"
#include "adjudicator/diplomacy/variant_draft.h"

static void extend(DipDraft *draft, DipSpots *list, const DipSpot *spots, int count)
{
    DipSpot *longer = dip_draft_keep(draft, g_new(DipSpot, (size_t)(list->count + count) + 1));
    for (int i = 0; i < list->count + count; i++)
        longer[i] = *(i < list->count ? &list->spots[i] : &spots[i - list->count]);
    *list = (DipSpots){list->count + count, longer};
}

static DipCoast coast_of_key(const char *key)
{
    const char *slash = strchr(key, '/');
    return slash ? dip_find_coast(slash) : DIP_NO_COAST;
}

bool dip_draft_declare_coast(DipDraft *draft, GError **error)
{
    DipVariant *variant = draft->variant;
    DipProvinceInfo *province = &draft->provinces[draft->province];
    DipCoast coast = coast_of_key(draft->source.key);
    if (province->sea)
        return dip_source_fail(&draft->source, error, "a sea has no coasts; write 'fleet'");
    if (dip_coast_spot(variant, draft->province, coast) != DIP_NONE)
        return true;
    if (variant->spot_count == DIP_MAX_SPOTS)
        return dip_source_fail(&draft->source, error, "over %d provinces and coasts",
                               DIP_MAX_SPOTS);
    DipSpot spot = (DipSpot)variant->spot_count++;
    char *name = g_strconcat(province->abbreviation, "/", dip_coast_abbreviation(coast), NULL);
    draft->spots[spot] = (DipSpotInfo){
        .name = dip_draft_keep(draft, name), .province = draft->province, .coast = coast};
    extend(draft, &province->coasts, &spot, 1);
    return true;
}

static bool check_link_end(DipDraft *draft, DipUnitType type, DipSpot spot, GError **error)
{
    const DipSpotInfo *info = &draft->spots[spot];
    const DipProvinceInfo *province = &draft->provinces[info->province];
    if (type == DIP_ARMY && !dip_can_stand(draft->variant, type, spot))
        return dip_source_fail(&draft->source, error, "an army cannot be in %s; use a fleet line",
                               info->name);
    if (type == DIP_FLEET && province->coasts.count && !info->coast)
        return dip_source_fail(&draft->source, error, "%s has separate coasts; name one, as in %s",
                               info->name, draft->spots[province->coasts.spots[0]].name);
    return true;
}

static bool check_neighbor(DipDraft *draft, DipUnit from, DipSpots listed, DipSpot to,
                           GError **error)
{
    const char *name = draft->spots[to].name;
    DipSpots known = dip_moves(draft->variant, from);
    if (draft->spots[to].province == draft->province)
        return dip_source_fail(&draft->source, error, "%s cannot be its own neighbor", name);
    if (dip_spots_have(listed, to) || dip_spots_have(known, to))
        return dip_source_fail(&draft->source, error, "the neighbor %s is listed twice", name);
    if (listed.count + known.count == DIP_MAX_NEIGHBORS)
        return dip_source_fail(&draft->source, error, "over %d neighbors", DIP_MAX_NEIGHBORS);
    return check_link_end(draft, from.type, to, error);
}

bool dip_draft_read_links(DipDraft *draft, GError **error)
{
    const char *key = draft->source.key;
    DipUnit from = {draft->province, 0, g_str_has_prefix(key, "fleet") ? DIP_FLEET : DIP_ARMY};
    if (coast_of_key(key))
        from.spot = dip_coast_spot(draft->variant, draft->province, coast_of_key(key));
    if (!check_link_end(draft, from.type, from.spot, error))
        return false;

    DipSpot neighbors[DIP_MAX_NEIGHBORS], to;
    int count = 0;
    for (char *name; (name = dip_take_item(&draft->source.value, " ,"));) {
        if (!dip_draft_find(draft, "neighbor", name, &to, error) ||
            !check_neighbor(draft, from, (DipSpots){count, neighbors}, to, error))
            return false;
        neighbors[count++] = to;
    }
    extend(draft, &draft->spots[from.spot].moves[from.type], neighbors, count);
    if (g_str_equal(key, "weak"))
        extend(draft, &draft->provinces[from.spot].weak, neighbors, count);
    draft->link_lines[from.spot][from.type] = draft->source.number;
    return true;
}

static bool check_way_back(DipDraft *draft, DipUnit from, DipSpot to, GError **error)
{
    DipUnit back = {to, 0, from.type};
    bool weak = dip_crosses_weakly(draft->variant, from, to);
    if (dip_spots_have(dip_moves(draft->variant, back), from.spot) &&
        (!weak || dip_crosses_weakly(draft->variant, back, from.spot)))
        return true;
    const char *key = weak ? "weak" : from.type == DIP_ARMY ? "army" : "fleet";
    const char *here = draft->spots[from.spot].name, *there = draft->spots[to].name;
    draft->source.number = draft->link_lines[from.spot][from.type];
    return dip_source_fail(&draft->source, error,
                           "one-way link from %s to %s; add %s to the %s line of %s", here, there,
                           here, key, there);
}

/* Adds to a list the provinces of some spots, but none twice. */
static int add_provinces(const DipDraft *draft, DipSpots spots, DipProvince *list, int count)
{
    for (int i = 0; i < spots.count; i++) {
        DipProvince province = draft->spots[spots.spots[i]].province;
        if (!dip_spots_have((DipSpots){count, list}, province))
            list[count++] = province;
    }
    return count;
}

static void list_borders(DipDraft *draft, int index)
{
    DipProvinceInfo *province = &draft->provinces[index];
    DipProvince list[DIP_MAX_PROVINCES];
    int shores = add_provinces(draft, draft->spots[index].moves[DIP_FLEET], list, 0);
    for (int i = 0; i < province->coasts.count; i++) {
        DipSpots moves = draft->spots[province->coasts.spots[i]].moves[DIP_FLEET];
        shores = add_provinces(draft, moves, list, shores);
    }
    DipSpots walks = draft->spots[index].moves[DIP_ARMY];
    for (int i = 0; i < walks.count; i++)
        province->army_links[walks.spots[i] / 64] |= (uint64_t)1 << walks.spots[i] % 64;
    int borders = add_provinces(draft, walks, list, shores);
    extend(draft, &province->borders, list, borders);
    province->shores = (DipSpots){shores, province->borders.spots};
    province->coastal = !province->sea && shores > 0;
}

bool dip_draft_finish_links(DipDraft *draft, GError **error)
{
    for (int spot = 0; spot < draft->variant->spot_count; spot++)
        for (int type = DIP_ARMY; type <= DIP_FLEET; type++) {
            DipUnit from = {(DipSpot)spot, 0, (uint8_t)type};
            DipSpots moves = dip_moves(draft->variant, from);
            for (int i = 0; i < moves.count; i++)
                if (!check_way_back(draft, from, moves.spots[i], error))
                    return false;
        }
    for (int province = 0; province < draft->variant->province_count; province++)
        list_borders(draft, province);
    return true;
}

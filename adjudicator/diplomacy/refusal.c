/* Names and short descriptions of the reasons for refusing an order. */
#include "adjudicator/diplomacy/order.h"

/* In a clause, $1 is the place, $2 the other place, $p the power and $w the word. */
static const struct {
    const char *key, *clause;
} refusals[DIP_REFUSAL_CODES] = {
    [DIP_ACCEPTED] = {"accepted", "the order is legal"},
    [DIP_NOT_AN_ORDER] = {"not_an_order", "an order starts with a unit, as in 'A par - bur'"},
    [DIP_UNKNOWN_PLACE] = {"unknown_place", "there is no province '$w'"},
    [DIP_AMBIGUOUS_PLACE] = {"ambiguous_place", "'$w' could be $1 or $2"},
    [DIP_MISSING_PLACE] = {"missing_place", "a province is missing"},
    [DIP_MISSING_ACTION] = {"missing_action", "it does not say what the unit in $1 should do"},
    [DIP_UNEXPECTED_WORD] = {"unexpected_word", "'$w' does not belong there"},
    [DIP_ROUTE_TOO_LONG] = {"route_too_long", "the route is too long; leave it out"},
    [DIP_WHOLESALE] = {"wholesale", "name each unit, or count the builds, as in 'waive 2'"},
    [DIP_NOT_DEFINITE] = {"not_definite", "'$w' leaves it in doubt"},
    [DIP_WHICH_UNIT] = {"which_unit", "it must name the unit's province"},
    [DIP_IMPASSABLE] = {"impassable", "$w is impassable"},
    [DIP_WRONG_PHASE] = {"wrong_phase", "it belongs to another kind of phase"},
    [DIP_NO_UNIT_THERE] = {"no_unit_there", "there is no unit in $1"},
    [DIP_FOREIGN_UNIT] = {"foreign_unit", "the unit in $1 belongs to $p"},
    [DIP_FROZEN] = {"frozen", "$1 is frozen in the fall"},
    [DIP_OWN_PLACE] = {"own_place", "the unit is already in $1"},
    [DIP_ARMY_AT_SEA] = {"army_at_sea", "an army cannot enter $1"},
    [DIP_FLEET_INLAND] = {"fleet_inland", "a fleet cannot be in $1, which is inland"},
    [DIP_OUT_OF_REACH] = {"out_of_reach", "the unit in $1 cannot reach $2"},
    [DIP_COAST_NEEDED] = {"coast_needed", "it must name a coast of $1"},
    [DIP_COAST_OUT_OF_REACH] = {"coast_out_of_reach", "the fleet in $1 cannot reach $2"},
    [DIP_FLEET_CONVOYED] = {"fleet_convoyed", "the fleet in $1 cannot be convoyed"},
    [DIP_NO_CHAIN] = {"no_chain", "no chain of fleets joins $1 to $2"},
    [DIP_BAD_ROUTE] = {"bad_route", "no fleet can carry the army on from $1 to $2"},
    [DIP_SUPPORTS_ITSELF] = {"supports_itself", "the unit in $1 cannot support itself"},
    [DIP_SUPPORT_TOO_FAR] = {"support_too_far", "the unit in $1 could not move to $2"},
    [DIP_WEAK_CROSSING] = {"weak_crossing", "the crossing from $1 to $2 is only for moves"},
    [DIP_SUPPORTER_NEEDED] = {"supporter_needed", "the army in $2 needs $1 for its convoy"},
    [DIP_CANNOT_CONVOY] = {"cannot_convoy", "the unit in $1 is not a fleet at sea"},
    [DIP_FLEET_NOT_NEEDED] = {"fleet_not_needed", "no such convoy from $2 needs the fleet in $1"},
    [DIP_NOT_DISLODGED] = {"not_dislodged", "no unit is retreating from $1"},
    [DIP_OCCUPIED] = {"occupied", "$1 is occupied"},
    [DIP_STANDOFF] = {"standoff", "there was a standoff in $1"},
    [DIP_ATTACKERS_PLACE] = {"attackers_place", "the attack came from $1"},
    [DIP_NO_BUILDS] = {"no_builds", "no build is due"},
    [DIP_NO_REMOVALS] = {"no_removals", "no removal is due"},
    [DIP_NOT_A_CENTER] = {"not_a_center", "$1 is not a supply center"},
    [DIP_NOT_OWNED] = {"not_owned", "the power does not own $1"},
    [DIP_NOT_HOME] = {"not_home", "$1 is not one of the power's home centers"},
    [DIP_NO_HOME_LEFT] = {"no_home_left", "the power owns none of its home centers"},
    [DIP_TYPE_NEEDED] = {"type_needed", "it must say whether $1 gets an army or a fleet"},
    [DIP_TOO_MANY] = {"too_many", "earlier orders use up all that are due"},
    [DIP_REPEATED] = {"repeated", "$1 already has an order"},
    [DIP_NOTHING_FILED] = {"nothing_filed", "no such order is on file"},
};

bool dip_refuse(DipRefusal *why, DipRefusalCode code, DipSpot place, DipSpot other)
{
    if (why)
        *why = (DipRefusal){.code = code, .place = place, .other = other, .power = DIP_NONE};
    return false;
}

const char *dip_refusal_key(DipRefusalCode code)
{
    return refusals[code].key;
}

static void append_place(GString *out, const DipVariant *variant, DipSpot spot)
{
    g_string_append(out, variant->provinces[dip_province_of(variant, spot)].name);
    if (variant->spots[spot].coast)
        g_string_append_printf(out, " (%s coast)", dip_coast_name(variant->spots[spot].coast));
}

static void append_detail(GString *out, const DipVariant *variant, const DipRefusal *why, char mark)
{
    if (mark == 'w')
        g_string_append(out, why->word);
    else if (mark == 'p')
        g_string_append(out, variant->powers[why->power].name);
    else if (mark == '1')
        append_place(out, variant, why->place);
    else
        append_place(out, variant, why->other);
}

char *dip_refusal_describe(const DipVariant *variant, const DipRefusal *why)
{
    GString *out = g_string_new(NULL);
    for (const char *at = refusals[why->code].clause; *at; at++) {
        if (*at == '$')
            append_detail(out, variant, why, *++at);
        else
            g_string_append_c(out, *at);
    }
    if (why->suggestion)
        g_string_append_printf(out, "; did you mean %s?", why->suggestion);
    return g_string_free(out, false);
}

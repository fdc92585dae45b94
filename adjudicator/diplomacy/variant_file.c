/* Reads a variant file. A line may name what a later one declares, so there are several passes. */
#include "adjudicator/diplomacy/names.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/variant_draft.h"

#define FAIL(...) dip_source_fail(&draft->source, error, __VA_ARGS__)

enum { MAX_LIST = 100 }; /* of aliases, impassable places or lines of description */

typedef enum { DECLARE, LINK, PLACE, PASSES } Pass;
typedef enum { ANYWHERE, OPENS_POWER, IN_POWER, OPENS_PROVINCE, IN_PROVINCE } Scope;

typedef struct {
    const char *key;
    Scope scope;
    bool (*read[PASSES])(DipDraft *draft, GError **error);
} Keyword;

static const char *const no_names[] = {NULL};

static bool add_name(DipDraft *draft, const char *const **list, const char *name, GError **error)
{
    size_t count = g_strv_length((char **)*list);
    if (count == MAX_LIST)
        return FAIL("over %d names in one list", MAX_LIST);
    const char **longer = dip_draft_keep(draft, g_new0(const char *, count + 2));
    memcpy(longer, *list, count * sizeof *longer);
    longer[count] = dip_draft_copy(draft, name);
    *list = longer;
    return true;
}

static bool is_plain_word(const char *text, const char *punctuation)
{
    for (const char *at = text; *at; at++)
        if (!g_ascii_isalnum(*at) && !strchr(punctuation, *at))
            return false;
    return *text != '\0';
}

static bool read_name(DipDraft *draft, GError **error)
{
    if (!is_plain_word(draft->source.value, "_-"))
        return FAIL("a variant's name is one word of letters, digits, '_' and '-'");
    draft->variant->name = dip_draft_keep(draft, g_ascii_strdown(draft->source.value, -1));
    return true;
}

static bool read_text(DipDraft *draft, GError **error)
{
    DipVariant *variant = draft->variant;
    const char *key = draft->source.key, *value = draft->source.value;
    if (!*value)
        return FAIL("'%s' needs a text after it", key);
    if (g_str_equal(key, "map"))
        variant->map = dip_draft_keep(draft, g_ascii_strdown(value, -1));
    else
        *(g_str_equal(key, "title") ? &variant->title : &variant->designer) =
            dip_draft_copy(draft, value);
    return true;
}

static bool read_description(DipDraft *draft, GError **error)
{
    const char *before = draft->variant->description, *value = draft->source.value;
    if (before && strlen(before) > 80 * MAX_LIST)
        return FAIL("the description is over %d bytes", 80 * MAX_LIST);
    draft->variant->description =
        dip_draft_keep(draft, before ? g_strconcat(before, " ", value, NULL) : g_strdup(value));
    return true;
}

static bool read_start(DipDraft *draft, GError **error)
{
    DipPhase *start = &draft->variant->start;
    draft->has_start = dip_phase_parse(draft->source.value, start) && start->kind != DIP_RETREAT;
    if (!draft->has_start)
        return FAIL("'start' needs a movement or build phase, such as S1901M");
    return start->year <= DIP_LAST_FIRST_YEAR ||
           FAIL("a board starts in the year %d at the latest", DIP_LAST_FIRST_YEAR);
}

static bool read_count(DipDraft *draft, GError **error)
{
    gint64 count;
    if (!g_ascii_string_to_signed(draft->source.value, 10, 1, DIP_MAX_PROVINCES, &count, NULL))
        return FAIL("'%s' needs a number of centers", draft->source.key);
    if (!g_str_equal(draft->source.key, "win")) {
        draft->variant->rules.minor_victory = (int)count;
        return true;
    }
    draft->variant->rules.centers_to_win = (int)count;
    draft->win_line = draft->source.number;
    return true;
}

static bool read_builds(DipDraft *draft, GError **error)
{
    return dip_build_rule_parse(draft->source.value, &draft->variant->rules.builds) ||
           FAIL("'builds' is home, anywhere or anywhere-with-home");
}

static bool read_impassable(DipDraft *draft, GError **error)
{
    for (char *name; (name = dip_take_item(&draft->source.value, ","));)
        if (!add_name(draft, &draft->variant->impassable, name, error))
            return false;
    return true;
}

static bool check_name(DipDraft *draft, const char *name, GError **error)
{
    return *dip_key(name, strlen(name)).text ||
           FAIL("a name needs from 1 to 59 letters and digits, unlike '%s'", name);
}

static bool name_power(DipDraft *draft, const char *name, GError **error)
{
    DipKey key = dip_key(name, strlen(name));
    char letter = draft->powers[draft->power].letter;
    if (strlen(key.text) == 1 && g_ascii_toupper(key.text[0]) != letter)
        return FAIL("'%s' would be read as a letter; use %c, or a longer name", name, letter);
    DipPower first = dip_names_add_power(draft->variant->names, name, draft->power);
    return check_name(draft, name, error) &&
           (first == draft->power ||
            FAIL("clashing name: '%s' already means %s", name, draft->powers[first].name));
}

static bool declare_power(DipDraft *draft, GError **error)
{
    char *adjectives = dip_cut_label(draft->source.value);
    const char *letter = dip_take_item(&draft->source.value, " "), *name = draft->source.value;
    if (!letter || !g_ascii_isalnum(letter[0]) || letter[1] || !*name || strpbrk(name, " ,;"))
        return FAIL("a power has a letter or digit and a one-word name: 'power F France: French'");
    if (g_ascii_toupper(*letter) == 'M')
        return FAIL("M means the master, so %s could not sign on; give it another letter", name);
    for (DipPower other = 0; other < draft->power; other++)
        if (draft->powers[other].letter == g_ascii_toupper(*letter))
            return FAIL("clashing letter: %s already means %s", letter, draft->powers[other].name);

    DipPowerInfo *power = &draft->powers[draft->variant->power_count++];
    power->letter = g_ascii_toupper(*letter);
    power->name = dip_draft_copy(draft, name);
    const char *adjective = adjectives ? dip_take_item(&adjectives, ",") : NULL;
    power->adjective = adjective ? dip_draft_copy(draft, adjective) : power->name;
    for (; adjective; adjective = dip_take_item(&adjectives, ","))
        if (!name_power(draft, adjective, error))
            return false;
    return name_power(draft, name, error);
}

static bool name_province(DipDraft *draft, const char *name, GError **error)
{
    DipProvince first = dip_names_add_province(draft->variant->names, name, draft->province);
    return check_name(draft, name, error) &&
           (first == draft->province || FAIL("clashing abbreviation: '%s' already means %s", name,
                                             draft->provinces[first].name));
}

static bool declare_province(DipDraft *draft, GError **error)
{
    const char *name = dip_cut_label(draft->source.value), *abbreviation = draft->source.value;
    if (!name || !is_plain_word(abbreviation, ""))
        return FAIL("a province has an abbreviation of letters and digits, and a name: "
                    "'land par: Paris'");
    bool sea = g_str_equal(draft->source.key, "sea");
    DipProvinceInfo *province = &draft->provinces[draft->variant->province_count++];
    *province = (DipProvinceInfo){
        .name = dip_draft_copy(draft, name),
        .abbreviation = dip_draft_keep(draft, g_ascii_strdown(abbreviation, -1)),
        .aliases = no_names,
        .sea = sea,
        .convoys = sea,
        .home = DIP_NONE,
        .owner = DIP_NONE,
        .homeland = DIP_NONE,
    };
    draft->spots[draft->province] =
        (DipSpotInfo){.name = province->abbreviation, .province = draft->province};
    dip_names_add_full_name(draft->variant->names, name);
    return name_province(draft, abbreviation, error) && name_province(draft, name, error);
}

static bool read_aliases(DipDraft *draft, GError **error)
{
    for (char *name; (name = dip_take_item(&draft->source.value, " ,"));)
        if (!name_province(draft, name, error) ||
            !add_name(draft, &draft->provinces[draft->province].aliases, name, error))
            return false;
    return true;
}

static bool read_flag(DipDraft *draft, GError **error)
{
    DipProvinceInfo *province = &draft->provinces[draft->province];
    const char *key = draft->source.key;
    if (*draft->source.value)
        return FAIL("'%s' stands alone on its line", key);
    province->center |= g_str_equal(key, "center");
    province->convoys |= g_str_equal(key, "convoys");
    province->frozen_in_fall |= g_str_equal(key, "frozen-in-fall");
    return true;
}

static bool read_bearing(DipDraft *draft, GError **error)
{
    DipCoast *bearing = &draft->provinces[draft->province].bearing;
    for (*bearing = DIP_NORTH; *bearing <= DIP_WEST; (*bearing)++)
        if (g_ascii_strcasecmp(draft->source.value, dip_coast_name(*bearing)) == 0)
            return true;
    return FAIL("'lies' is north, south, east or west");
}

static bool read_centers(DipDraft *draft, GError **error)
{
    bool home = g_str_equal(draft->source.key, "home");
    if (home)
        draft->homes_listed |= DIP_POWER_BIT(draft->power);
    DipSpot spot;
    for (char *name; (name = dip_take_item(&draft->source.value, " ,"));) {
        if (!dip_draft_find(draft, "province", name, &spot, error))
            return false;
        DipProvinceInfo *province = &draft->provinces[draft->spots[spot].province];
        DipPower *holder = home ? &province->home : &province->owner;
        if (!province->center)
            return FAIL("%s is not a supply center; give it a 'center' line", province->name);
        if (*holder != DIP_NONE)
            return FAIL("%s already belongs to %s", province->name, draft->powers[*holder].name);
        *holder = draft->power;
    }
    return true;
}

static bool read_homeland(DipDraft *draft, GError **error)
{
    DipSpot spot;
    for (char *name; (name = dip_take_item(&draft->source.value, " ,"));) {
        if (!dip_draft_find(draft, "province", name, &spot, error))
            return false;
        DipProvinceInfo *province = &draft->provinces[draft->spots[spot].province];
        if (province->center)
            return FAIL("%s is a supply center; list it under 'centers'", province->name);
        if (province->homeland != DIP_NONE)
            return FAIL("%s already belongs to %s", province->name,
                        draft->powers[province->homeland].name);
        province->homeland = draft->power;
    }
    return true;
}

static bool read_units(DipDraft *draft, GError **error)
{
    DipVariant *variant = draft->variant;
    for (char *text; (text = dip_take_item(&draft->source.value, ",;"));) {
        DipUnit unit;
        g_autofree char *fault = dip_unit_parse_exact(variant, draft->power, text, &unit);
        if (fault)
            return FAIL("%s", fault);
        DipProvince province = dip_province_of(variant, unit.spot);
        for (int i = 0; i < variant->unit_count; i++)
            if (dip_province_of(variant, draft->units[i].spot) == province)
                return FAIL("%s already holds a unit", draft->provinces[province].name);
        draft->units[variant->unit_count++] = unit;
    }
    return true;
}

static const Keyword keywords[] = {
    {"land", OPENS_PROVINCE, {declare_province}},
    {"sea", OPENS_PROVINCE, {declare_province}},
    {"army", IN_PROVINCE, {[LINK] = dip_draft_read_links}},
    {"fleet", IN_PROVINCE, {[LINK] = dip_draft_read_links}},
    {"also", IN_PROVINCE, {read_aliases}},
    {"center", IN_PROVINCE, {read_flag}},
    {"convoys", IN_PROVINCE, {read_flag}},
    {"frozen-in-fall", IN_PROVINCE, {read_flag}},
    {"lies", IN_PROVINCE, {read_bearing}},
    {"weak", IN_PROVINCE, {[LINK] = dip_draft_read_links}},
    {"fleet/nc", IN_PROVINCE, {dip_draft_declare_coast, dip_draft_read_links}},
    {"fleet/sc", IN_PROVINCE, {dip_draft_declare_coast, dip_draft_read_links}},
    {"fleet/ec", IN_PROVINCE, {dip_draft_declare_coast, dip_draft_read_links}},
    {"fleet/wc", IN_PROVINCE, {dip_draft_declare_coast, dip_draft_read_links}},
    {"power", OPENS_POWER, {declare_power}},
    {"units", IN_POWER, {[PLACE] = read_units}},
    {"centers", IN_POWER, {[PLACE] = read_centers}},
    {"home", IN_POWER, {[PLACE] = read_centers}},
    {"homeland", IN_POWER, {[PLACE] = read_homeland}},
    {"variant", ANYWHERE, {read_name}},
    {"title", ANYWHERE, {read_text}},
    {"designer", ANYWHERE, {read_text}},
    {"description", ANYWHERE, {read_description}},
    {"map", ANYWHERE, {read_text}},
    {"start", ANYWHERE, {read_start}},
    {"win", ANYWHERE, {read_count}},
    {"minor-victory", ANYWHERE, {read_count}},
    {"builds", ANYWHERE, {read_builds}},
    {"impassable", ANYWHERE, {read_impassable}},
    {0},
};

/* A line of the file, kept for the passes. */
typedef struct {
    const Keyword *keyword;
    int number;
    char *value;
} Line;

static void clear_line(gpointer line)
{
    g_free(((Line *)line)->value);
}

static bool refuse_keyword(DipDraft *draft, GError **error)
{
    const char *word = dip_take_item(&(char *){draft->source.line->str}, " ");
    for (const Keyword *keyword = keywords; keyword->key; keyword++)
        if (dip_slips(draft->source.key, keyword->key) != G_MAXINT)
            return FAIL("unknown keyword '%s'; did you mean '%s'?", word, keyword->key);
    return FAIL("unknown keyword '%s'; docs/variants.md lists the keywords", word);
}

static bool read_lines(DipDraft *draft, GArray *lines, GError **error)
{
    DipSource *source = &draft->source;
    int powers = 0, provinces = 0;
    while (dip_source_next(source)) {
        if (source->marked)
            continue;
        const Keyword *keyword = keywords;
        while (keyword->key && !g_str_equal(keyword->key, source->key))
            keyword++;
        if (!keyword->key)
            return refuse_keyword(draft, error);
        powers += keyword->scope == OPENS_POWER;
        provinces += keyword->scope == OPENS_PROVINCE;
        if (powers > DIP_MAX_POWERS || provinces > DIP_MAX_PROVINCES)
            return FAIL("over %d powers or %d provinces", DIP_MAX_POWERS, DIP_MAX_PROVINCES);
        Line line = {keyword, source->number, g_strdup(source->value)};
        g_array_append_val(lines, line);
    }
    if (!powers || !provinces)
        return FAIL("a variant needs 'power' lines, and 'land' or 'sea' lines");

    DipVariant *variant = draft->variant;
    size_t count = (size_t)provinces, spots = MIN(count * (1 + DIP_WEST), DIP_MAX_SPOTS);
    variant->powers = draft->powers = dip_draft_keep(draft, g_new0(DipPowerInfo, (size_t)powers));
    variant->provinces = draft->provinces = dip_draft_keep(draft, g_new(DipProvinceInfo, count));
    variant->units = draft->units = dip_draft_keep(draft, g_new(DipUnit, count));
    variant->spots = draft->spots = dip_draft_keep(draft, g_new(DipSpotInfo, spots));
    variant->spot_count = provinces;
    return true;
}

static bool enter_scope(DipDraft *draft, const Keyword *keyword, GError **error)
{
    if (keyword->scope == OPENS_POWER) {
        draft->power = (DipPower)draft->powers_seen++;
        draft->province = DIP_NONE;
    } else if (keyword->scope == OPENS_PROVINCE) {
        draft->province = (DipProvince)draft->provinces_seen++;
        draft->power = DIP_NONE;
    } else if (keyword->scope == IN_POWER && draft->power == DIP_NONE) {
        return FAIL("'%s' belongs under a 'power' line", keyword->key);
    } else if (keyword->scope == IN_PROVINCE && draft->province == DIP_NONE) {
        return FAIL("'%s' belongs under a 'land' or 'sea' line", keyword->key);
    }
    return true;
}

static bool run_pass(DipDraft *draft, const GArray *lines, Pass pass, GError **error)
{
    draft->power = DIP_NONE;
    draft->province = DIP_NONE;
    draft->powers_seen = draft->provinces_seen = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        const Keyword *keyword = line->keyword;
        draft->source.number = line->number;
        draft->source.value = line->value;
        g_strlcpy(draft->source.key, keyword->key, sizeof draft->source.key);
        if (!enter_scope(draft, keyword, error) ||
            (keyword->read[pass] && !keyword->read[pass](draft, error)))
            return false;
    }
    return true;
}

static void settle_centers(DipDraft *draft)
{
    int owned[DIP_MAX_POWERS] = {0};
    for (int i = 0; i < draft->variant->province_count; i++) {
        DipProvinceInfo *province = &draft->provinces[i];
        draft->variant->center_count += province->center;
        if (province->owner == DIP_NONE)
            continue;
        owned[province->owner]++;
        if (province->home == DIP_NONE && !(draft->homes_listed & DIP_POWER_BIT(province->owner)))
            province->home = province->owner;
    }
    for (int power = 0; power < draft->variant->power_count; power++)
        draft->powers[power].minor = owned[power] == 1;
}

static bool finish(DipDraft *draft, GError **error)
{
    DipVariant *variant = draft->variant;
    settle_centers(draft);
    if (!variant->name || !draft->has_start)
        return FAIL("the file ends with no %s",
                    variant->name ? "first phase; add 'start S1901M'" : "name; add 'variant NAME'");
    if (!variant->title)
        variant->title = variant->name;
    if (!draft->win_line)
        variant->rules.centers_to_win = variant->center_count / 2 + 1;
    else
        draft->source.number = draft->win_line;
    return variant->rules.centers_to_win <= variant->center_count ||
           FAIL("nobody could win: it takes %d centers, and there are %d",
                variant->rules.centers_to_win, variant->center_count);
}

DipVariant *dip_variant_parse(const char *text, GError **error)
{
    g_autoptr(DipVariant) variant = g_atomic_rc_box_new0(DipVariant);
    variant->names = dip_names_new();
    variant->memory = g_ptr_array_new_with_free_func(g_free);
    variant->impassable = no_names;
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);

    DipDraft draft = {.source = dip_source_open(text, DIP_ERROR_VARIANT), .variant = variant};
    bool read = read_lines(&draft, lines, error) && run_pass(&draft, lines, DECLARE, error) &&
                run_pass(&draft, lines, LINK, error) && dip_draft_finish_links(&draft, error) &&
                run_pass(&draft, lines, PLACE, error) && finish(&draft, error);
    dip_source_close(&draft.source);
    return read ? g_steal_pointer(&variant) : NULL;
}

DipVariant *dip_variant_ref(DipVariant *variant)
{
    return g_atomic_rc_box_acquire(variant);
}

static void clear_variant(gpointer data)
{
    DipVariant *variant = data;
    dip_names_free(variant->names);
    g_ptr_array_unref(variant->memory);
}

void dip_variant_unref(DipVariant *variant)
{
    if (variant)
        g_atomic_rc_box_release_full(variant, clear_variant);
}

#include "adjudicator/diplomacy/names.h"

#include "adjudicator/text/spelling.h"

enum { SHORTEST_PREFIX = 3, MOST_SLIPS = 3 };

/* Each table maps the text of a key to an index. */
struct DipNames {
    GHashTable *provinces;
    GHashTable *powers;
};

DipKey dip_key(const char *text, size_t length)
{
    DipKey key = {0};
    size_t used = 0;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        if (used + 5 > sizeof key.text)
            return (DipKey){0};
        if ((unsigned char)*at < 128) {
            if (g_ascii_isalnum(*at))
                key.text[used++] = g_ascii_tolower(*at);
            continue;
        }
        gunichar character = g_utf8_get_char_validated(at, text + length - at);
        if (!g_unichar_validate(character))
            return (DipKey){0};
        if (!g_unichar_isalnum(character))
            continue;
        gunichar plain;
        g_unichar_fully_decompose(character, true, &plain, 1);
        used += (size_t)g_unichar_to_utf8(g_unichar_tolower(plain), key.text + used);
    }
    return key;
}

DipNames *dip_names_new(void)
{
    DipNames *names = g_new(DipNames, 1);
    names->provinces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    names->powers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return names;
}

void dip_names_free(DipNames *names)
{
    g_hash_table_unref(names->provinces);
    g_hash_table_unref(names->powers);
    g_free(names);
}

static int look_up(GHashTable *table, const char *key)
{
    gpointer index;
    return g_hash_table_lookup_extended(table, key, NULL, &index) ? GPOINTER_TO_INT(index)
                                                                  : DIP_NONE;
}

static int add(GHashTable *table, const char *name, int index)
{
    DipKey key = dip_key(name, strlen(name));
    int first = look_up(table, key.text);
    if (first != DIP_NONE)
        return first;
    g_hash_table_insert(table, g_strdup(key.text), GINT_TO_POINTER(index));
    return index;
}

DipProvince dip_names_add_province(DipNames *names, const char *name, DipProvince province)
{
    return (DipProvince)add(names->provinces, name, province);
}

DipPower dip_names_add_power(DipNames *names, const char *name, DipPower power)
{
    return (DipPower)add(names->powers, name, power);
}

DipProvince dip_names_province(const DipNames *names, const char *key)
{
    return (DipProvince)look_up(names->provinces, key);
}

DipPower dip_names_power(const DipNames *names, const char *key)
{
    return (DipPower)look_up(names->powers, key);
}

/* Whether each of the words begins the name's word in the same position. */
static bool begins_each_word(const char *words, const char *name)
{
    while (*words) {
        size_t typed = strcspn(words, " "), whole = strcspn(name, " -");
        if (strncmp(words, dip_key(name, whole).text, typed) != 0)
            return false;
        words += typed + (words[typed] != '\0');
        name += whole + (name[whole] != '\0');
    }
    return true;
}

int dip_names_complete(const DipVariant *variant, const char *words, DipProvince found[2])
{
    DipKey joined = dip_key(words, strlen(words));
    if (strlen(joined.text) < SHORTEST_PREFIX)
        return 0;
    int count = 0;
    for (DipProvince each = 0; each < variant->province_count && count < 2; each++) {
        const char *name = variant->provinces[each].name;
        if (g_ascii_isalnum(*name) && g_ascii_tolower(*name) != *joined.text)
            continue;
        if (g_str_has_prefix(dip_key(name, strlen(name)).text, joined.text) ||
            begins_each_word(words, name))
            found[count++] = each;
    }
    return count;
}

int dip_slips(const char *typed, const char *name)
{
    int length = (int)strlen(typed);
    int allowed = length < 3 ? 0 : length < 6 ? 1 : length < 11 ? 2 : 3;
    if (ABS(length - (int)strlen(name)) > allowed)
        return G_MAXINT;
    int slips = spelling_distance(typed, name);
    return slips <= allowed ? slips : G_MAXINT;
}

/* Lower is likelier. Of equal slips, swapped letters come first, and then a right first letter. */
static int unlikeliness(const char *typed, const char *name)
{
    if (strlen(typed) > strlen(name) + MOST_SLIPS)
        return G_MAXINT;
    DipKey key = dip_key(name, strlen(name));
    int slips = dip_slips(typed, key.text);
    if (slips == G_MAXINT)
        return G_MAXINT;
    bool same_letters = !typed[strspn(typed, key.text)] && !key.text[strspn(key.text, typed)];
    return 4 * slips + 2 * !same_letters + (typed[0] != key.text[0]);
}

const char *dip_names_suggest(const DipVariant *variant, const char *key)
{
    const char *suggestion = NULL;
    int best = G_MAXINT;
    for (int each = 0; each < variant->province_count; each++) {
        const DipProvinceInfo *province = &variant->provinces[each];
        int score = unlikeliness(key, province->name);
        score = MIN(score, unlikeliness(key, province->abbreviation));
        for (const char *const *alias = province->aliases; *alias; alias++)
            score = MIN(score, unlikeliness(key, *alias));
        if (score < best) {
            best = score;
            suggestion = province->name;
        }
    }
    return suggestion;
}

const char *dip_names_impassable(const DipVariant *variant, const char *key)
{
    for (const char *const *name = variant->impassable; *name; name++)
        if (strlen(key) >= SHORTEST_PREFIX &&
            g_str_has_prefix(dip_key(*name, strlen(*name)).text, key))
            return *name;
    return NULL;
}

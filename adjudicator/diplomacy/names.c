#include "adjudicator/diplomacy/names.h"

#include "adjudicator/text/spelling.h"

enum { BEGINNING_BITS = 1 << 15 };

/* One name of a province, ready to be compared. */
typedef struct {
    const char *key;
    const char *words; /* of a full name: their keys, with spaces between them */
    uint32_t letters;
    DipProvince province;
} Spelling;

struct DipNames {
    GHashTable *provinces, *powers; /* from the text of a key to an index */
    GArray *spellings;              /* Spelling: all of them */
    GArray *full_names;             /* Spelling, by province */
    GStringChunk *texts;
    uint8_t beginnings[BEGINNING_BITS / 8]; /* a bit for the hash of each beginning of a spelling */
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
    DipNames *names = g_new0(DipNames, 1);
    names->provinces = g_hash_table_new(g_str_hash, g_str_equal);
    names->powers = g_hash_table_new(g_str_hash, g_str_equal);
    names->spellings = g_array_new(false, false, sizeof(Spelling));
    names->full_names = g_array_new(false, false, sizeof(Spelling));
    names->texts = g_string_chunk_new(4096);
    return names;
}

void dip_names_free(DipNames *names)
{
    g_hash_table_unref(names->provinces);
    g_hash_table_unref(names->powers);
    g_array_unref(names->spellings);
    g_array_unref(names->full_names);
    g_string_chunk_free(names->texts);
    g_free(names);
}

static int look_up(GHashTable *table, const char *key)
{
    gpointer index;
    return g_hash_table_lookup_extended(table, key, NULL, &index) ? GPOINTER_TO_INT(index)
                                                                  : DIP_NONE;
}

static char *keep_key(DipNames *names, const char *name)
{
    return g_string_chunk_insert(names->texts, dip_key(name, strlen(name)).text);
}

static int add(GHashTable *table, char *key, int index)
{
    int first = look_up(table, key);
    if (first != DIP_NONE)
        return first;
    g_hash_table_insert(table, key, GINT_TO_POINTER(index));
    return index;
}

/* A bit for each letter in a key. A slip brings in one at most, and takes out one at most. */
static uint32_t letters_of(const char *key)
{
    uint32_t letters = 0;
    for (; *key; key++)
        letters |= 1U << (guchar)*key % 32;
    return letters;
}

static unsigned extend_hash(unsigned hash, char letter)
{
    return (hash * 131 + (guchar)letter) % BEGINNING_BITS;
}

bool dip_names_may_begin(const DipNames *names, const char *key)
{
    unsigned hash = 0;
    while (*key)
        hash = extend_hash(hash, *key++);
    return names->beginnings[hash / 8] >> hash % 8 & 1;
}

DipProvince dip_names_add_province(DipNames *names, const char *name, DipProvince province)
{
    char *key = keep_key(names, name);
    Spelling spelling = {.key = key, .letters = letters_of(key), .province = province};
    g_array_append_val(names->spellings, spelling);
    for (unsigned i = 0, hash = 0; key[i]; i++) {
        hash = extend_hash(hash, key[i]);
        names->beginnings[hash / 8] |= (uint8_t)(1U << hash % 8);
    }
    return (DipProvince)add(names->provinces, key, province);
}

void dip_names_add_full_name(DipNames *names, const char *name)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (const char *at = name; *at; at += strspn(at, " -")) {
        size_t length = strcspn(at, " -");
        g_string_append(words, words->len ? " " : "");
        g_string_append(words, dip_key(at, length).text);
        at += length;
    }
    Spelling spelling = {.key = keep_key(names, name),
                         .words = g_string_chunk_insert(names->texts, words->str)};
    g_array_append_val(names->full_names, spelling);
}

DipPower dip_names_add_power(DipNames *names, const char *name, DipPower power)
{
    return (DipPower)add(names->powers, keep_key(names, name), power);
}

DipProvince dip_names_province(const DipNames *names, const char *key)
{
    return (DipProvince)look_up(names->provinces, key);
}

DipPower dip_names_power(const DipNames *names, const char *key)
{
    return (DipPower)look_up(names->powers, key);
}

bool dip_names_is_in_full(const DipNames *names, DipProvince province, const char *words)
{
    return g_str_equal(g_array_index(names->full_names, Spelling, province).words, words);
}

static const char *next_word(const char *words)
{
    words += strcspn(words, " ");
    return words + (*words != '\0');
}

/* Whether each of the words begins the name's word in the same position. "of" may be left out. */
static bool begins_each_word(const char *words, const char *name)
{
    for (; *words; words = next_word(words), name = next_word(name)) {
        size_t typed = strcspn(words, " ");
        if (strncmp(words, name, typed) != 0 && g_str_has_prefix(name, "of "))
            name = next_word(name);
        if (strncmp(words, name, typed) != 0)
            return false;
    }
    return true;
}

static bool begins_when_joined(const char *words, const char *key)
{
    for (; *words; words++)
        if (*words != ' ' && *words != *key++)
            return false;
    return true;
}

int dip_names_complete(const DipNames *names, const char *words, DipProvince found[2])
{
    return dip_names_list(names, words, found, 2);
}

int dip_names_list(const DipNames *names, const char *words, DipProvince *found, int most)
{
    if (strlen(words) - (strchr(words, ' ') != NULL) < DIP_SHORTEST_PREFIX)
        return 0;
    int count = 0;
    for (guint each = 0; each < names->full_names->len && count < most; each++) {
        const Spelling *name = &g_array_index(names->full_names, Spelling, each);
        if (*name->key == *words &&
            (begins_when_joined(words, name->key) || begins_each_word(words, name->words)))
            found[count++] = (DipProvince)each;
    }
    return count;
}

static int slips_allowed(size_t length)
{
    return length < 3 ? 0 : length < 6 ? 1 : length < 11 ? 2 : 3;
}

int dip_slips(const char *typed, const char *name)
{
    int allowed = slips_allowed(strlen(typed));
    if (ABS((int)strlen(typed) - (int)strlen(name)) > allowed)
        return G_MAXINT;
    int slips = spelling_distance(typed, name);
    return slips <= allowed ? slips : G_MAXINT;
}

static bool has_at_most(uint32_t letters, int most)
{
    for (; most > 0; most--)
        letters &= letters - 1;
    return !letters;
}

/* Lower is likelier. Of equal slips, swapped letters come first, and then a right first letter. */
static int unlikeliness(const Spelling *typed, const Spelling *name, int allowed)
{
    if (!has_at_most(typed->letters & ~name->letters, allowed) ||
        !has_at_most(name->letters & ~typed->letters, allowed))
        return G_MAXINT;
    int slips = dip_slips(typed->key, name->key);
    if (slips == G_MAXINT)
        return G_MAXINT;
    return 4 * slips + 2 * (typed->letters != name->letters) + (*typed->key != *name->key);
}

const char *dip_names_suggest(const DipVariant *variant, const char *key)
{
    const GArray *spellings = variant->names->spellings;
    Spelling typed = {.key = key, .letters = letters_of(key)};
    int allowed = slips_allowed(strlen(key)), best = G_MAXINT;
    const char *suggestion = NULL;
    for (guint i = 0; i < spellings->len; i++) {
        const Spelling *name = &g_array_index(spellings, Spelling, i);
        int score = unlikeliness(&typed, name, allowed);
        if (score < best) {
            best = score;
            suggestion = variant->provinces[name->province].name;
        }
    }
    return suggestion;
}

const char *dip_names_impassable(const DipVariant *variant, const char *key)
{
    for (const char *const *name = variant->impassable; *name; name++)
        if (strlen(key) >= DIP_SHORTEST_PREFIX &&
            g_str_has_prefix(dip_key(*name, strlen(*name)).text, key))
            return *name;
    return NULL;
}

/* The names of a board's provinces and powers: exact, shortened and misspelled. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

/* A name as it is compared: only its letters and digits, in lower case and without accents. */
typedef struct {
    char text[64];
} DipKey;

/* The key of the first `length` bytes of a text. One that would not fit, or that is not UTF-8, is
 * empty and names nothing. */
DipKey dip_key(const char *text, size_t length);

DipNames *dip_names_new(void);
void dip_names_free(DipNames *names);

/* Each returns who has the name now: the one given, unless another had it first. */
DipProvince dip_names_add_province(DipNames *names, const char *name, DipProvince province);
DipPower dip_names_add_power(DipNames *names, const char *name, DipPower power);

/* Gives the next province, in order, the name that may be cut short. */
void dip_names_add_full_name(DipNames *names, const char *name);

/* Exact look-ups by the text of a key; DIP_NONE on failure. */
DipProvince dip_names_province(const DipNames *names, const char *key);
DipPower dip_names_power(const DipNames *names, const char *key);

/* False only if no province has a name that begins with this key. It is quick. */
bool dip_names_may_begin(const DipNames *names, const char *key);

enum { DIP_SHORTEST_PREFIX = 3 };

/* Counts, up to two, the provinces of which `words` (keys with spaces between them) is a short
 * form, such as "burg" or "w mediterranean", and puts them in `found`. */
int dip_names_complete(const DipNames *names, const char *words, DipProvince found[2]);

/* The same, up to `most`. */
int dip_names_list(const DipNames *names, const char *words, DipProvince *found, int most);

/* Whether such words are a province's full name, word for word. */
bool dip_names_is_in_full(const DipNames *names, DipProvince province, const char *words);

/* The full name of the province, or of the impassable place, that a key may stand for; or NULL. */
const char *dip_names_suggest(const DipVariant *variant, const char *key);
const char *dip_names_impassable(const DipVariant *variant, const char *key);

/* The number of slips (a letter added, lost, changed or swapped) between two keys, or G_MAXINT if
 * there are too many for one to be a misspelling of the other. */
int dip_slips(const char *typed, const char *name);

#include "adjudicator/diplomacy/meanings.h"

enum { LONGEST_SHORT_NAME = 6 }; /* which is never written as several words */

/* Names from zines, web sites and other editions, for any board that has the province. They are
 * here and not in the boards' files because a game keeps the file with which it began. */
static const struct {
    const char *province, *names;
} customs[] = {
    {"adriaticsea", " ads "},
    {"aegeansea", " aes "},
    {"balticsea", " bas blt "},
    {"barentssea", " bas brn "},
    {"blacksea", " blk bls "},
    {"easternmediterranean", " emd med "},
    {"englishchannel", " ech enc cha chan chn channel "},
    {"gulfofbothnia", " gob gbo "},
    {"gulfoflyon", " gol gly lion gulfoflions "},
    {"helgolandbight", " hgb hlg heli bight "},
    {"ioniansea", " ios "},
    {"irishsea", " irs "},
    {"liverpool", " lpl lvpl lpool "},
    {"livonia", " lva lvo "},
    {"midatlanticocean", " mao atl atlantic "},
    {"moscow", " moskva "},
    {"munich", " munchen "},
    {"naples", " napoli "},
    {"northafrica", " afr africa nafr "},
    {"northatlanticocean", " nao natl atl atlantic "},
    {"northsea", " ns nos nts nsea "},
    {"norway", " nry nway "},
    {"norwegiansea", " nws nrg nwgn "},
    {"piedmont", " piemonte "},
    {"rome", " roma "},
    {"skagerrak", " skg skagerak "},
    {"stpetersburg", " spb pete "},
    {"tyrolia", " tyo tya tyl trl "},
    {"tyrrheniansea", " tys tyh tyn trn tyrh "},
    {"venice", " venezia "},
    {"vienna", " wien "},
    {"westernmediterranean", " wmd med "},
};

static void add(DipMeanings *meanings, DipProvince province)
{
    if (province != DIP_NONE &&
        !dip_spots_have((DipSpots){meanings->count, meanings->each}, province))
        meanings->each[meanings->count++] = province;
}

static void add_customs(const DipVariant *variant, const char *key, DipMeanings *meanings)
{
    char spaced[sizeof(DipKey) + 2];
    g_stpcpy(g_stpcpy(g_stpcpy(spaced, " "), key), " ");
    for (size_t i = 0; i < G_N_ELEMENTS(customs) && meanings->count < DIP_MAX_MEANINGS; i++)
        if (strstr(customs[i].names, spaced))
            add(meanings, dip_names_province(variant->names, customs[i].province));
}

static bool is_key_of(const char *key, const char *name)
{
    return g_str_equal(key, dip_key(name, strlen(name)).text);
}

void dip_meanings_find(const DipVariant *variant, const DipSpan *name, DipMeanings *meanings)
{
    DipProvince listed = dip_names_province(variant->names, name->joined);
    *meanings = (DipMeanings){.listed = listed != DIP_NONE};
    add(meanings, listed);
    if (meanings->listed) {
        if (is_key_of(name->joined, variant->provinces[listed].name))
            return;
        meanings->official = is_key_of(name->joined, variant->provinces[listed].abbreviation);
    }
    DipProvince found[DIP_MAX_MEANINGS - 1];
    int count = dip_names_list(variant->names, name->spaced, found, G_N_ELEMENTS(found));
    if (count == G_N_ELEMENTS(found)) /* there may be more, and a choice among some is a guess */
        return;
    for (int i = 0; i < count; i++)
        add(meanings, found[i]);
    if (!meanings->listed &&
        (!strchr(name->spaced, ' ') || strlen(name->joined) > LONGEST_SHORT_NAME))
        add_customs(variant, name->joined, meanings);
}

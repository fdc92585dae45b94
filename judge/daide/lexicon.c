#include "judge/daide/lexicon.h"

#include "judge/base/error.h"

#include <string.h>

enum { NUMBER_BITS = 0xFF, STANDARD_POWERS = 7, STANDARD_PROVINCES = 75 };

/* The standard map's provinces, in the order of their tokens. */
static const char standard_order[] =
    "boh bur gal ruh sil tyr ukr bud mos mun par ser vie war adr aeg bal bar bla eas eng bot "
    "lyo hel ion iri mao nao nth nwg ska tys wes alb apu arm cly fin gas lvn naf pic pie pru "
    "syr tus wal yor ank bel ber bre con den edi gre hol kie lon lvp mar nap nwy por rom rum "
    "sev smy swe tri tun ven bul spa stp ";

static DaideToken category_of(const DipProvinceInfo *province)
{
    DaideToken terrain = province->coastal ? COASTAL_TOKENS : INLAND_TOKENS;
    if (province->sea || province->coasts.count)
        terrain = province->sea ? SEA_TOKENS : SPLIT_COAST_TOKENS;
    return (DaideToken)(terrain | (province->center ? CENTER_TOKEN_FLAG : 0));
}

static bool order_as_standard(Lexicon *lexicon)
{
    const DipVariant *variant = lexicon->variant;
    if (strcmp(variant->name, "standard") != 0 || variant->power_count != STANDARD_POWERS ||
        variant->province_count != STANDARD_PROVINCES)
        return false;
    g_auto(GStrv) names = g_strsplit(standard_order, " ", -1);
    for (int number = 0; number < STANDARD_PROVINCES; number++) {
        lexicon->provinces[number] = dip_find_province(variant, names[number]);
        if (lexicon->provinces[number] == DIP_NONE)
            return false;
    }
    return true;
}

static void order_by_category(Lexicon *lexicon)
{
    int number = 0;
    for (int category = INLAND_TOKENS; token_is_province((DaideToken)category); category += 0x100)
        for (DipProvince i = 0; i < lexicon->variant->province_count; i++)
            if (category_of(&lexicon->variant->provinces[i]) == category)
                lexicon->provinces[number++] = i;
}

static bool is_taken(const Lexicon *lexicon, const char *name)
{
    for (int i = 0; i < lexicon->variant->power_count; i++)
        if (strcmp(lexicon->power_names[i], name) == 0)
            return true;
    for (int i = 0; i < lexicon->variant->province_count; i++)
        if (strcmp(lexicon->province_names[i], name) == 0)
            return true;
    return keyword_named(name) != 0;
}

/* Gives a name that is still empty the first three characters of a text, if they will do. */
static void try_name(const Lexicon *lexicon, TokenName name, const char *text)
{
    TokenName wanted = "";
    for (int i = 0; i < 3 && g_ascii_isalpha(text[i]); i++)
        wanted[i] = g_ascii_toupper(text[i]);
    if (!*name && wanted[2] && !is_taken(lexicon, wanted))
        memcpy(name, wanted, sizeof wanted);
}

/* Takes three letters of the full name, in order, and goes on into the alphabet if it must. */
static void make_up_name(const Lexicon *lexicon, TokenName name, const char *full)
{
    g_autofree char *letters = g_strconcat(full, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", NULL);
    for (const char *first = letters; *first && !*name; first++)
        for (const char *second = first + 1; *second && !*name; second++)
            for (const char *third = second + 1; *third && !*name; third++)
                try_name(lexicon, name, (char[]){*first, *second, *third, 0});
}

static void choose_names(Lexicon *lexicon)
{
    const DipVariant *variant = lexicon->variant;
    for (int i = 0; i < variant->power_count; i++)
        try_name(lexicon, lexicon->power_names[i], variant->powers[i].name);
    for (int i = 0; i < variant->province_count; i++)
        try_name(lexicon, lexicon->province_names[i], variant->provinces[i].abbreviation);
    for (int i = 0; i < variant->power_count; i++)
        make_up_name(lexicon, lexicon->power_names[i], variant->powers[i].name);
    for (int i = 0; i < variant->province_count; i++)
        make_up_name(lexicon, lexicon->province_names[i], variant->provinces[i].name);
}

bool lexicon_init(Lexicon *lexicon, const DipVariant *variant, GError **error)
{
    if (variant->province_count > DAIDE_MOST_PROVINCES)
        return fail(error, JUDGE_ERROR_DATA, "'%s' has %d provinces, and DAIDE allows only %d",
                    variant->name, variant->province_count, DAIDE_MOST_PROVINCES);
    *lexicon = (Lexicon){.variant = variant};
    lexicon->standard = order_as_standard(lexicon);
    if (!lexicon->standard)
        order_by_category(lexicon);
    for (int number = 0; number < variant->province_count; number++) {
        DipProvince province = lexicon->provinces[number];
        lexicon->tokens[province] =
            (DaideToken)(category_of(&variant->provinces[province]) | number);
    }
    choose_names(lexicon);
    return true;
}

bool lexicon_knows(const Lexicon *lexicon, DaideToken token)
{
    int number = token & NUMBER_BITS;
    if (token_is_power(token))
        return number < lexicon->variant->power_count;
    if (token_is_province(token))
        return number < lexicon->variant->province_count &&
               lexicon->tokens[lexicon->provinces[number]] == token;
    return token_is_integer(token) || token_is_letter(token) || keyword_name(token);
}

DipProvince token_province(const Lexicon *lexicon, DaideToken token)
{
    return lexicon->provinces[token & NUMBER_BITS];
}

static void put_name(Message *words, DaideToken token, const TokenName name)
{
    PUT(words, token, (DaideToken)(name[0] << 8 | name[1]), (DaideToken)(name[2] << 8));
}

Message *lexicon_representation(const Lexicon *lexicon)
{
    Message *words = message_new();
    if (lexicon->standard)
        return words;
    for (int power = 0; power < lexicon->variant->power_count; power++)
        put_name(words, power_token(power), lexicon->power_names[power]);
    for (int number = 0; number < lexicon->variant->province_count; number++) {
        DipProvince province = lexicon->provinces[number];
        put_name(words, lexicon->tokens[province], lexicon->province_names[province]);
    }
    return words;
}

#include "judge/daide/token.h"

#include <glib.h>
#include <string.h>

enum { INTEGER_BITS = 0x3FFF, SIGN_BIT = 0x2000, CATEGORY_BITS = 0xFF00 };

#define KEYWORD_ROW(name, code) {#name, (code)},
static const struct {
    const char *name;
    DaideToken token;
} keywords[] = {{"(", BRA}, {")", KET}, DAIDE_KEYWORDS(KEYWORD_ROW)};

bool token_is_integer(DaideToken token)
{
    return token <= INTEGER_BITS;
}

bool token_is_letter(DaideToken token)
{
    return (token & CATEGORY_BITS) == LETTER_TOKENS;
}

bool token_is_power(DaideToken token)
{
    return (token & CATEGORY_BITS) == POWER_TOKENS;
}

bool token_is_province(DaideToken token)
{
    return token >= INLAND_TOKENS &&
           (token & CATEGORY_BITS) <= (SPLIT_COAST_TOKENS | CENTER_TOKEN_FLAG);
}

DaideToken token_from_integer(int64_t number)
{
    return (DaideToken)(CLAMP(number, -MOST_TOKEN_INTEGER - 1, MOST_TOKEN_INTEGER) & INTEGER_BITS);
}

int token_integer(DaideToken token)
{
    return (token ^ SIGN_BIT) - SIGN_BIT;
}

const char *keyword_name(DaideToken token)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
        if (keywords[i].token == token)
            return keywords[i].name;
    return NULL;
}

DaideToken keyword_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
        if (strcmp(keywords[i].name, name) == 0)
            return keywords[i].token;
    return 0;
}

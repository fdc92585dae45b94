/* The tokens that stand for one board's powers and provinces. */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/daide/message.h"

enum { DAIDE_MOST_PROVINCES = 256 };

typedef char TokenName[4];

typedef struct {
    const DipVariant *variant;
    bool standard;                               /* clients know its tokens already */
    DaideToken tokens[DAIDE_MOST_PROVINCES];     /* by province */
    DipProvince provinces[DAIDE_MOST_PROVINCES]; /* by a token's low byte */
    TokenName power_names[DIP_MAX_POWERS];
    TokenName province_names[DAIDE_MOST_PROVINCES];
} Lexicon;

/* Fails if the board is too large for the protocol. The lexicon borrows the variant. */
bool lexicon_init(Lexicon *lexicon, const DipVariant *variant, GError **error);

/* Whether a token means anything on this board. Only such tokens may be read further. */
bool lexicon_knows(const Lexicon *lexicon, DaideToken token);

/* The body of the frame that teaches a client the tokens. */
Message *lexicon_representation(const Lexicon *lexicon);

DipProvince token_province(const Lexicon *lexicon, DaideToken token);

static inline DipPower token_power(DaideToken token)
{
    return (DipPower)(token - POWER_TOKENS);
}

/* UNO for DIP_NONE. */
static inline DaideToken power_token(int power)
{
    return power == DIP_NONE ? UNO : (DaideToken)(POWER_TOKENS + power);
}

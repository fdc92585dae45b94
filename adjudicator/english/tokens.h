/* A sentence of press as a row of plain words: "I'm supp'ing Burg->Mun" becomes
 * "i am support burg - mun", and each word knows the province or power that it may name. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

enum { MOST_TOKENS = 80, TOKEN_BYTES = 24 };

typedef struct {
    char word[TOKEN_BYTES]; /* in lower case, and a verb in its plain form; or "-" or "," */
    bool ongoing;           /* it was written with "-ing" */
    bool past;              /* or in the past tense */
    DipSpot place;          /* or DIP_NONE */
    DipPower power;         /* or DIP_NONE */
} Token;

typedef struct {
    Token tokens[MOST_TOKENS];
    int count;
    bool asks; /* it ends in a question mark */
} Sentence;

/* Reads `length` bytes of valid UTF-8. False if they hold too many words. `pair` is the two powers
 * in the conversation, whose initials together ("RT", "E/F") mean an alliance. */
bool sentence_read(Sentence *sentence, const DipVariant *variant, DipPowerSet pair,
                   const char *text, size_t length);

/* Whether a word is in a list that has a space on both sides of each word. */
bool is_listed(const char *list, const char *word);

/* Past either end of the sentence, this is "". */
static inline const char *word_at(const Sentence *sentence, int at)
{
    return at >= 0 && at < sentence->count ? sentence->tokens[at].word : "";
}

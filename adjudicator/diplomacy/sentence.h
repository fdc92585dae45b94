/* The words of an order, and the places and powers that they name; private to the order reader.
 * Every form of order asks about the same words, so each is looked up only once. */
#pragma once
#include "adjudicator/diplomacy/words.h"

enum { DIP_MAX_MENTIONS = 8 };

/* The ways to read a place from one word on, the likeliest first. */
typedef struct {
    int count;
    int longest_name; /* in words; "to kyo" does not count, though it can be Tokyo */
    struct {
        DipSpot spot;
        uint8_t end; /* the word after it */
    } each[DIP_MAX_MENTIONS];
} DipMentions;

/* What begins at one word. */
typedef struct {
    bool has_places[2], has_power;
    DipMentions places[2]; /* by whether names may be cut short */
    DipPower power;
    uint8_t power_length;
} DipLookups;

typedef struct {
    const DipVariant *variant;
    DipWords words;
    DipLookups lookups[DIP_MAX_WORDS + 1];
} DipSentence;

/* The text must be valid UTF-8, and outlive the sentence. */
void dip_sentence_init(DipSentence *sentence, const DipVariant *variant, const char *text);

const DipMentions *dip_sentence_places(DipSentence *sentence, int at, bool shortened);

/* The number of words that name a power; if it is not 0, `power` is set. */
int dip_sentence_power(DipSentence *sentence, int at, DipPower *power);

/* The words of an order, and the places and powers that they name; private to the order reader.
 * Every form of order asks about the same words, so each is looked up only once. */
#pragma once
#include "adjudicator/diplomacy/meanings.h"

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
    DipMeanings meanings; /* of the longest name, in informal text */
    uint8_t choice;       /* among those */
} DipLookups;

/* How text is read. A record is formal. A mail is informal: it has more words and forms, and a
 * short name in it may have several meanings, for the position to choose from. */
typedef struct {
    const DipVariant *variant;
    bool informal;
} DipDialect;

typedef struct {
    const DipVariant *variant;
    bool informal;
    DipWords words;
    DipLookups lookups[DIP_MAX_WORDS + 1];
} DipSentence;

/* The text must be valid UTF-8, and outlive the sentence. */
void dip_sentence_init(DipSentence *sentence, DipDialect dialect, const char *text);

/* Gives the name that begins at a word another of its meanings. It starts with the first. */
void dip_sentence_choose(DipSentence *sentence, int at, int choice);

const DipMentions *dip_sentence_places(DipSentence *sentence, int at, bool shortened);

/* The number of words in the longest of some phrases, such as "i will|let", that begins at a word;
 * or 0. A word that names a province of this board begins none. */
int dip_sentence_phrase(DipSentence *sentence, int at, const char *phrases);

/* The number of words that name a power; if it is not 0, `power` is set. */
int dip_sentence_power(DipSentence *sentence, int at, DipPower *power);

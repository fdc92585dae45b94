/* How a clause stands toward the phrase at its heart: who is to act, and whether the writer means
 * it now, denies it, or only reports it. */
#pragma once
#include "adjudicator/diplomat/message.h"
#include "adjudicator/english/tokens.h"

typedef enum { SUBJECT_NONE, SUBJECT_I, SUBJECT_YOU, SUBJECT_WE, SUBJECT_OTHER } Subject;

typedef enum {
    CUE_NOT = 1 << 0,
    CUE_HEARSAY = 1 << 1,  /* what is said, guessed, feared or past */
    CUE_SCORN = 1 << 2,    /* it is called bad, or denied twice */
    CUE_LATER = 1 << 3,    /* it is for another turn */
    CUE_IF = 1 << 4,       /* the clause is a condition */
    CUE_WILLING = 1 << 5,  /* "like", "happy", "could" */
    CUE_WANTING = 1 << 6,  /* "need", "get": the subject would receive it */
    CUE_FACT = 1 << 7,     /* "is", "are": it describes, and does not ask */
    CUE_ACCEPT = 1 << 8,   /* "agree" */
    CUE_DECLINE = 1 << 9,  /* "refuse" */
    CUE_CANCEL = 1 << 10,  /* "withdraw" */
    CUE_JOINT = 1 << 11,   /* "together" */
    CUE_CHOICE = 1 << 12,  /* it is one of several: "or" */
    CUE_FOREIGN = 1 << 13, /* it is with or between other powers */
    CUE_PRAISE = 1 << 14,
    CUE_WISH = 1 << 15, /* "it would be good if": a past tense that follows is not about the past */
    CUE_MUSING = 1 << 16, /* "should I" */
} Cue;

typedef struct {
    Subject subject;
    bool own_subject; /* it is not carried over from the clause before */
    unsigned cues;
    int strange; /* words since the subject that are not known to be harmless */
} Stance;

/* Takes in a word that is part of no phrase. `pair` is the two powers in the conversation. */
void stance_note(Stance *stance, const Sentence *sentence, int at, DipPowerSet pair,
                 DipSeason season);

/* The Cues in the rest of a clause, from the word after a phrase. */
unsigned stance_of_tail(const Sentence *sentence, int at, DipPowerSet pair, DipSeason season);

/* Whether a sentence has any word of threat or distaste. */
bool sentence_is_hostile(const Sentence *sentence);

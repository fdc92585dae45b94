/* The one place that decides what a line of a mail is. */
#pragma once
#include "judge/commands/reading/syntax.h"

/* The first of these that fits. */
typedef enum {
    READ_COMMAND,   /* it begins with a row's keywords, and the row says that it is meant */
    READ_ORDERS,    /* it holds an order */
    READ_NEAR_MISS, /* it is an order or a command gone wrong */
    READ_PROSE,
} ReadingKind;

typedef struct {
    ReadingKind kind;
    char *text;    /* made plain */
    char *typed;   /* as it was written; NULL from read_text */
    bool too_long; /* so `text` is only its start */
    int faults;    /* 0 for a command in its right form, and for nothing but orders */

    Parsed parsed; /* of a command */

    /* Of orders: what the line splits into, and how many of those are for the sender's units. */
    GStrv pieces;
    int own_orders;

    /* Of a near miss. With neither, it only has the look of a command. */
    const Command *meant;
    bool is_botched_order;
} Reading;

void reading_free(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

/* Reads a text that has been made plain. */
Reading *read_text(Request *request, const char *text);

/* Takes a script's next line, with any that a mail program has wrapped off it. NULL at the end. */
Reading *read_next(Request *request, Script *script);

/* The traits of the command that a line is, or is a near miss of; else 0. */
unsigned reading_traits(const Reading *reading);

/* Whether it is a greeting, thanks or a name: prose that says nothing. */
bool reading_is_courtesy(const Reading *reading);

/* Whether it is worded as one player speaks to another: "I'll move Paris to Burgundy". */
bool reading_is_speech(const Reading *reading);

/* Whether it is plainly press of one line, "tell Italy: ..." or "@Italy ...". */
bool reading_is_a_note(const Reading *reading);

/* Says why a text is no order. */
void reading_explain_order(Request *request, const char *text, Page *why);

/* A part at the end of the line being carried out, as it was typed. The caller frees it. */
char *reading_as_typed(const Request *request, const char *plain_part);

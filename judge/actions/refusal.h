/* Why an action was not done. Each door words it for its reader. */
#pragma once
#include "judge/template/template.h"

typedef struct {
    const char *code; /* also the name of the template that words it */
    Facts *facts;
} Refusal;

/* What an action returns: NULL if it was done, else a Refusal that the caller owns. An action that
 * refuses has changed nothing. */
#define ACTION G_GNUC_WARN_UNUSED_RESULT Refusal *

/* Its facts are pairs of a name and a text. The code must outlive it. */
Refusal *refusal_new(const char *code, ...) G_GNUC_NULL_TERMINATED;
void refusal_free(Refusal *refusal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Refusal, refusal_free)

/* Adds its words to a page, wrapped for mail. */
void refusal_write(const Refusal *refusal, Page *page);

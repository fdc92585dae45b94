#include "judge/actions/refusal.h"

Refusal *refusal_new(const char *code, ...)
{
    Refusal *refusal = g_new(Refusal, 1);
    *refusal = (Refusal){code, facts_new()};
    va_list pairs;
    va_start(pairs, code);
    facts_set_valist(refusal->facts, pairs);
    va_end(pairs);
    return refusal;
}

void refusal_free(Refusal *refusal)
{
    facts_free(refusal->facts);
    g_free(refusal);
}

void refusal_write(const Refusal *refusal, Page *page)
{
    page_add_wrapped_facts(page, refusal->code, refusal->facts);
}

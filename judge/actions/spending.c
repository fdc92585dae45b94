#include "judge/actions/spending.h"

#include "judge/base/limits.h"

static const struct {
    const char *name;
    Time period;
    int most;
} caps[] = {{"hour", HOUR, LIMIT_CAUSED_AN_HOUR}, {"day", DAY, LIMIT_CAUSED_A_DAY}};

static int uncharged(const Judge *judge)
{
    return (int)judge->queued->len - (int)judge->queued_charged;
}

static int64_t add_to_cap(const Actor *actor, size_t cap, int mails)
{
    const char *address = actor->signed_on->address;
    g_autofree char *what = g_strjoin(" ", "caused", actor->game->row->name, caps[cap].name, NULL);
    return judge_count(actor->judge, what, address ? address : "", mails, caps[cap].period);
}

void spending_charge(const Actor *actor, int more)
{
    Judge *judge = actor->judge;
    int mails = uncharged(judge) + more;
    judge->queued_charged = judge->queued->len;
    for (size_t cap = 0; actor->signed_on && mails > 0 && cap < G_N_ELEMENTS(caps); cap++)
        add_to_cap(actor, cap, mails);
}

Refusal *may_spend(const Actor *actor)
{
    if (!actor->signed_on || !actor->judge->config->mails_per_hour)
        return NULL;
    for (size_t cap = 0; cap < G_N_ELEMENTS(caps); cap++)
        if (add_to_cap(actor, cap, 0) + uncharged(actor->judge) >= caps[cap].most)
            return refusal_new("guard/spent", "most", DIGITS(caps[cap].most), "daily",
                               FLAG(caps[cap].period == DAY), NULL);
    return NULL;
}

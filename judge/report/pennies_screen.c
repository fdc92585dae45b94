#include "judge/report/pennies_screen.h"

#include "adjudicator/pennies/habits.h"

void pennies_show_calls(Page *page, const char *calls, const char *guesses, size_t first)
{
    g_autofree char *shown = g_strndup(guesses + first, strlen(calls + first));
    page_add(page, "pennies/calls", "calls", calls + first, "guesses", shown, NULL);
}

void pennies_show_score(Page *page, const char *calls, const char *guesses)
{
    int hits = penny_hits(calls, guesses);
    page_add(page, "pennies/score", "hits", DIGITS(hits), "misses",
             DIGITS((int)strlen(calls) - hits), NULL);
}

static void describe_habit(Facts *item, const PennyHabit *habit)
{
    bool sides = habit->kind == HABIT_SIDE || habit->kind == HABIT_AFTER_CALLS;
    facts_set(item, "always", FLAG(habit->kind == HABIT_SIDE || habit->kind == HABIT_CHANGE),
              "after_win", FLAG(habit->kind == HABIT_AFTER_WIN), "after_loss",
              FLAG(habit->kind == HABIT_AFTER_LOSS), "run", habit->run ? DIGITS(habit->run) : "",
              "after", habit->calls, NULL);
    facts_set(item, "heads", FLAG(sides && !habit->second), "tails", FLAG(sides && habit->second),
              "changed", FLAG(!sides && !habit->second), "repeated", FLAG(!sides && habit->second),
              NULL);
    facts_set(item, "times", DIGITS(habit->times), "chances", DIGITS(habit->chances), "percent",
              DIGITS((100 * habit->times + habit->chances / 2) / habit->chances), NULL);
}

static void show_habits(Page *page, const char *calls, const char *guesses)
{
    PennyHabit habits[PENNY_MOST_HABITS];
    int count = penny_find_habits(calls, guesses, habits);
    g_autoptr(Facts) facts = facts_new();
    facts_list(facts, "habits");
    for (int i = 0; i < count; i++) {
        Facts *item = facts_add_item(facts, "habits");
        facts_set(item, "first", FLAG(i == 0), NULL);
        describe_habit(item, &habits[i]);
    }
    page_add_facts(page, "pennies/habits", facts);
}

void pennies_show_verdict(Page *page, const char *calls, const char *guesses)
{
    int count = (int)strlen(calls), hits = penny_hits(calls, guesses);
    page_add(page, "pennies/verdict", "won", FLAG(2 * hits < count), "lost", FLAG(2 * hits > count),
             "tied", FLAG(2 * hits == count), "hits", DIGITS(hits), "calls", DIGITS(count), NULL);
    page_break(page);
    show_habits(page, calls, guesses);
}

char *pennies_commitment(const char *machine, const char *seed)
{
    g_autofree char *text = g_strconcat(machine, " ", seed, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

void pennies_show_commitment(Page *page, const char *machine, const char *seed)
{
    g_autofree char *hash = pennies_commitment(machine, seed);
    page_add(page, "pennies/commitment", "hash", hash, NULL);
}

void pennies_show_reveal(Page *page, const char *machine, const char *seed, const char *calls,
                         bool folded)
{
    page_add(page, "pennies/reveal", "machine", machine, "seed", seed, "calls", calls, "folded",
             FLAG(folded), NULL);
}

char *pennies_accept_calls(const char *text, int most, int left, Page *why)
{
    g_autofree char *stray = NULL;
    g_autofree char *calls = penny_read_calls(text, &stray);
    size_t count = calls ? strlen(calls) : 0;
    if (count >= 1 && count <= (size_t)MIN(most, left))
        return g_steal_pointer(&calls);
    const char *problem = !calls        ? "pennies/stray"
                          : count == 0  ? "pennies/no_calls"
                          : left < most ? "pennies/past_the_end"
                                        : "pennies/too_many";
    page_add(why, problem, "stray", stray, "count", DIGITS(count), "most", DIGITS(most), "left",
             DIGITS(left), NULL);
    return NULL;
}

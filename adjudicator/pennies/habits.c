#include "adjudicator/pennies/habits.h"

enum { KINDS = HABIT_AFTER_CALLS + 1, LONGEST_RUN = 4, PATTERN = 3 };

/* 2.6 standard deviations. With 16 candidates, a fair coin shows a habit one game in ten. */
static const double LEAST_SURPRISE = 2.6 * 2.6;

static int run_before(const char *calls, int round)
{
    int run = 1;
    while (run <= LONGEST_RUN && run < round && calls[round - run - 1] == calls[round - 1])
        run++;
    return run;
}

static bool applies(const PennyHabit *habit, const char *calls, const char *guesses, int round)
{
    if (round == 0)
        return habit->kind == HABIT_SIDE;
    switch (habit->kind) {
    case HABIT_AFTER_WIN:
        return calls[round - 1] != guesses[round - 1];
    case HABIT_AFTER_LOSS:
        return calls[round - 1] == guesses[round - 1];
    case HABIT_AFTER_RUN:
        return run_before(calls, round) == habit->run;
    case HABIT_AFTER_CALLS:
        return round >= PATTERN && strncmp(calls + round - PATTERN, habit->calls, PATTERN) == 0;
    default:
        return true;
    }
}

static PennyHabit measured(PennyHabit habit, const char *calls, const char *guesses)
{
    bool about_sides = habit.kind == HABIT_SIDE || habit.kind == HABIT_AFTER_CALLS;
    int seconds = 0;
    for (int round = 0; calls[round]; round++)
        if (applies(&habit, calls, guesses, round)) {
            habit.chances++;
            seconds += calls[round] == (about_sides ? 'T' : calls[round - 1]);
        }
    habit.second = 2 * seconds > habit.chances;
    habit.times = MAX(seconds, habit.chances - seconds);
    return habit;
}

/* The square of its distance from a fair coin, in standard deviations. */
static double surprise(const PennyHabit *habit)
{
    double excess = 2 * habit->times - habit->chances;
    return habit->chances ? excess * excess / habit->chances : 0;
}

static void consider(PennyHabit best[KINDS], PennyHabit habit, const char *calls,
                     const char *guesses)
{
    habit = measured(habit, calls, guesses);
    if (surprise(&habit) > surprise(&best[habit.kind]))
        best[habit.kind] = habit;
}

static void find_best_of_each_kind(PennyHabit best[KINDS], const char *calls, const char *guesses)
{
    for (PennyHabitKind kind = HABIT_SIDE; kind <= HABIT_AFTER_LOSS; kind++)
        consider(best, (PennyHabit){.kind = kind}, calls, guesses);
    for (int run = 1; run <= LONGEST_RUN; run++)
        consider(best, (PennyHabit){.kind = HABIT_AFTER_RUN, .run = run}, calls, guesses);
    for (int bits = 0; bits < 1 << PATTERN; bits++) {
        PennyHabit habit = {.kind = HABIT_AFTER_CALLS};
        for (int i = 0; i < PATTERN; i++)
            habit.calls[i] = PENNY_LETTER(bits >> i & 1);
        consider(best, habit, calls, guesses);
    }
}

int penny_find_habits(const char *calls, const char *guesses, PennyHabit habits[PENNY_MOST_HABITS])
{
    PennyHabit best[KINDS] = {0};
    find_best_of_each_kind(best, calls, guesses);
    int count = 0;
    while (count < PENNY_MOST_HABITS) {
        PennyHabit *strongest = best;
        for (PennyHabit *each = best; each < best + KINDS; each++)
            if (surprise(each) > surprise(strongest))
                strongest = each;
        if (surprise(strongest) < LEAST_SURPRISE)
            break;
        habits[count++] = *strongest;
        *strongest = (PennyHabit){0};
    }
    return count;
}

/* Reads preference lists. */
#include "judge/game/dealing.h"

static const char brackets[] = "[]()";

typedef struct {
    const Turn *turn;
    Preference *preference;
    SideSet ranked;
    int count;
} Ranking;

/* The sides share the next ranks equally. */
static void rank_together(Ranking *ranking, const int *sides, int count)
{
    for (int i = 0; i < count; i++) {
        ranking->preference->ranks[sides[i]] = 2 * ranking->count + count + 1;
        ranking->ranked |= SIDE_BIT(sides[i]);
    }
    ranking->count += count;
}

static bool rank_stretch(Ranking *ranking, const char *text, bool bracketed, SideList *why)
{
    if (!side_list_read(ranking->turn, text, SIDE_LIST_ONCE, why))
        return why->problem == SIDE_LIST_EMPTY;
    for (int i = 0; i < why->count; i++) {
        if (ranking->ranked & SIDE_BIT(why->order[i])) {
            int side = why->order[i];
            *why = (SideList){.problem = SIDE_LIST_REPEATED, .meant = side};
            why->culprit[0] = ranking->turn->sides[side].letter;
            return false;
        }
    }
    int group = bracketed ? why->count : 1;
    for (int i = 0; i < why->count; i += group)
        rank_together(ranking, why->order + i, group);
    return true;
}

static bool rank_named(Ranking *ranking, const char *text, SideList *why)
{
    for (bool bracketed = false;; bracketed = !bracketed) {
        size_t length = strcspn(text, brackets);
        g_autofree char *stretch = g_strndup(text, length);
        if (!rank_stretch(ranking, stretch, bracketed, why))
            return false;
        char next = text[length];
        if (bracketed != (next == ']' || next == ')')) {
            *why = (SideList){.problem = SIDE_LIST_BRACKETS, .meant = NO_SIDE};
            return false;
        }
        if (!next)
            return true;
        text += length + 1;
    }
}

static void rank_the_rest(Ranking *ranking)
{
    int rest[MAX_SIDES];
    int count = 0;
    for (int side = 0; side < ranking->turn->side_count; side++) {
        if (!(ranking->ranked & SIDE_BIT(side)))
            rest[count++] = side;
    }
    rank_together(ranking, rest, count);
}

bool preference_read(const Turn *turn, const char *text, Preference *preference, SideList *why)
{
    g_autofree char *list = g_strstrip(g_strdup(text));
    Preference read = {.random = g_str_equal(list, "*")};
    Ranking ranking = {.turn = turn, .preference = &read};
    *preference = (Preference){0};
    if (!read.random && !rank_named(&ranking, list, why))
        return false;
    if (ranking.count)
        rank_the_rest(&ranking);
    *preference = read;
    *why = (SideList){.meant = NO_SIDE};
    return true;
}

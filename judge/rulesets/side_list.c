#include "judge/rulesets/side_list.h"

enum { SHORTEST_PART_OF_NAME = 3 };

static const char separators[] = " \t,;";

typedef struct {
    const Turn *turn;
    unsigned options;
    SideList *list;
} Reader;

static bool refuse(SideList *list, SideListProblem problem, const char *word, size_t length)
{
    length = MIN(length, sizeof list->culprit - 1);
    const char *end = NULL;
    g_utf8_validate_len(word, length, &end);
    g_strlcpy(list->culprit, word, (size_t)(end - word) + 1);
    list->problem = problem;
    return false;
}

static bool joins_words(char c)
{
    return c && strchr(" \t-_.'", c);
}

/* How much of the text spells the name, whatever its case, spaces and hyphens; or 0. */
static size_t spelled_length(const char *text, const char *name)
{
    if (!name)
        return 0;
    const char *at = text;
    for (; *name; name++) {
        if (joins_words(*name)) {
            while (joins_words(*at))
                at++;
        } else if (g_ascii_tolower(*at++) != g_ascii_tolower(*name)) {
            return 0;
        }
    }
    return strchr(separators, *at) ? (size_t)(at - text) : 0;
}

/* The side with the longest name or adjective at the start of the text, or NO_SIDE. */
static int side_named(const Turn *turn, const char *text, size_t *length)
{
    int found = NO_SIDE;
    *length = 0;
    for (int side = 0; side < turn->side_count; side++) {
        size_t spelled = MAX(spelled_length(text, turn->sides[side].name),
                             spelled_length(text, turn->sides[side].adjective));
        if (spelled > *length) {
            *length = spelled;
            found = side;
        }
    }
    return found;
}

static int side_begun(const Turn *turn, const char *word, size_t length)
{
    for (int side = 0; length >= SHORTEST_PART_OF_NAME && side < turn->side_count; side++) {
        if (g_ascii_strncasecmp(turn->sides[side].name, word, length) == 0)
            return side;
    }
    return NO_SIDE;
}

int side_with_letter(const Turn *turn, char letter)
{
    for (int side = 0; side < turn->side_count; side++) {
        if (turn->sides[side].letter == g_ascii_toupper(letter))
            return side;
    }
    return NO_SIDE;
}

static bool add_side(const Reader *reader, int side)
{
    SideList *list = reader->list;
    if (!(list->sides & SIDE_BIT(side))) {
        list->sides |= SIDE_BIT(side);
        list->order[list->count++] = side;
    } else if (reader->options & SIDE_LIST_ONCE) {
        list->meant = side;
        return refuse(list, SIDE_LIST_REPEATED, &reader->turn->sides[side].letter, 1);
    }
    return true;
}

static bool add_role(const Reader *reader, char letter)
{
    bool master = g_ascii_toupper(letter) == 'M' && (reader->options & SIDE_LIST_MASTER);
    bool observers = g_ascii_toupper(letter) == 'O' && (reader->options & SIDE_LIST_OBSERVERS);
    reader->list->master |= master;
    reader->list->observers |= observers;
    return master || observers;
}

static bool is_one_of(const char *word, const char *const *choices)
{
    for (; *choices; choices++) {
        if (spelled_length(word, *choices))
            return true;
    }
    return false;
}

static bool add_letters(const Reader *reader, const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        int side = side_with_letter(reader->turn, word[i]);
        if (side == NO_SIDE && !add_role(reader, word[i]))
            return refuse(reader->list, SIDE_LIST_UNKNOWN, word, length);
        if (side != NO_SIDE && !add_side(reader, side))
            return false;
    }
    return true;
}

/* A word that is no side's whole name. */
static bool add_word(const Reader *reader, const char *word, size_t length)
{
    static const char *const roles[] = {"master", "masters", "observer", "observers", NULL};
    static const char *const keywords[] = {"all",  "but",  "to",    "no",   "fake",      "grey",
                                           "gray", "wait", "white", "draw", "broadcast", NULL};
    if (spelled_length(word, "and"))
        return true;
    if (is_one_of(word, roles))
        return add_role(reader, *word) || refuse(reader->list, SIDE_LIST_UNKNOWN, word, length);
    if (is_one_of(word, keywords))
        return refuse(reader->list, SIDE_LIST_UNKNOWN, word, length);
    reader->list->meant = side_begun(reader->turn, word, length);
    if (reader->list->meant != NO_SIDE)
        return refuse(reader->list, SIDE_LIST_PART_OF_NAME, word, length);
    return add_letters(reader, word, length);
}

bool side_list_read(const Turn *turn, const char *text, unsigned options, SideList *list)
{
    *list = (SideList){.meant = NO_SIDE};
    Reader reader = {turn, options, list};
    for (size_t length = 0; *(text += strspn(text, separators)); text += length) {
        int side = side_named(turn, text, &length);
        if (side == NO_SIDE)
            length = strcspn(text, separators);
        if (!(side == NO_SIDE ? add_word(&reader, text, length) : add_side(&reader, side)))
            return false;
    }
    return list->sides || list->master || list->observers || refuse(list, SIDE_LIST_EMPTY, "", 0);
}

int side_list_read_one(const Turn *turn, const char *text, SideList *list)
{
    if (!side_list_read(turn, text, SIDE_LIST_POWERS, list))
        return NO_SIDE;
    if (list->count == 1)
        return list->order[0];
    refuse(list, SIDE_LIST_NOT_ONE, text, strlen(text));
    return NO_SIDE;
}

static char *spelled_out(const char *word)
{
    GString *list = g_string_new(NULL);
    for (const char *at = word; *at; at++)
        g_string_append_printf(list, at == word ? "%c" : ",%c", g_ascii_toupper(*at));
    return g_string_free(list, false);
}

void side_list_explain(const Turn *turn, const SideList *list, Page *page)
{
    static const char *const templates[] = {
        [SIDE_LIST_EMPTY] = "letters/empty",
        [SIDE_LIST_UNKNOWN] = "letters/unknown",
        [SIDE_LIST_PART_OF_NAME] = "letters/part-of-name",
        [SIDE_LIST_REPEATED] = "letters/repeated",
        [SIDE_LIST_NOT_ONE] = "letters/not-one",
        [SIDE_LIST_BRACKETS] = "letters/brackets",
    };
    g_return_if_fail(list->problem != SIDE_LIST_OK);
    g_autofree char *spelled = spelled_out(list->culprit);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "word", list->culprit, "spelled", spelled, "power",
              list->meant == NO_SIDE ? NULL : turn->sides[list->meant].name, NULL);
    for (int side = 0; side < turn->side_count; side++) {
        const char letter[] = {turn->sides[side].letter, '\0'};
        facts_set(facts_add_item(facts, "powers"), "letter", letter, "name", turn->sides[side].name,
                  "first", FLAG(side == 0), NULL);
    }
    page_add_wrapped_facts(page, templates[list->problem], facts);
}

char *initials_of(const Turn *turn, SideSet sides)
{
    GString *list = g_string_new(NULL);
    for (int side = 0; side < turn->side_count; side++) {
        if (sides & SIDE_BIT(side))
            g_string_append_c(list, turn->sides[side].letter);
    }
    return g_string_free(list, false);
}

char *names_of(const Turn *turn, SideSet sides, Templates *templates)
{
    const char *names[MAX_SIDES + 1] = {0};
    int count = 0;
    for (int side = 0; side < turn->side_count; side++) {
        if (sides & SIDE_BIT(side))
            names[count++] = turn->sides[side].name;
    }
    return phrase_list(templates, names);
}

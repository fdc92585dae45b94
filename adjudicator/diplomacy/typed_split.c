/* Finds the pieces of a line of a mail. */
#include "adjudicator/diplomacy/chatter.h"
#include "adjudicator/diplomacy/order_parse.h"
#include "adjudicator/diplomacy/sweep.h"
#include "adjudicator/diplomacy/typed.h"

static const char BACKING[] = "with support from|with support of|with support by|supported by|"
                              "with the support of|with help from|with the help of|backed by|"
                              "w support from";
static const char THE_SAME[] = "it|this|that|the move|this move|that move|the attack|this attack";

static void add_clause(GPtrArray *pieces, DipDialect dialect, const char *text);

static char *text_between(const DipWords *words, int first, int end)
{
    const char *start = dip_word_at(words, first)->start;
    return g_strndup(start, (size_t)(dip_word_at(words, end - 1)->end - start));
}

static bool is_unit(DipDialect dialect, const char *text)
{
    return dip_dialect_read(dialect, text, DIP_GOAL_UNIT, &(DipOrder){0}, NULL);
}

/* The last piece, if it is an order that could be supported. */
static const char *last_to_support(const GPtrArray *pieces, DipDialect dialect)
{
    DipOrder order;
    const char *last = pieces->len ? pieces->pdata[pieces->len - 1] : "";
    return dip_dialect_read(dialect, last, DIP_GOAL_ORDER, &order, NULL) && order.kind <= DIP_MOVE
               ? last
               : NULL;
}

/* The word after an item of a list. */
static int end_of_item(const DipWords *words, int at)
{
    do
        at++;
    while (at < words->count && !dip_word_is(words, at, WORD_AND) &&
           !dip_word_at(words, at)->after_comma);
    return at;
}

/* "Paris to Burgundy with support from Marseilles and Gascony". */
static bool add_backed(GPtrArray *pieces, DipDialect dialect, DipSentence *sentence)
{
    const DipWords *words = &sentence->words;
    int at = 1;
    while (at < words->count && !dip_sentence_phrase(sentence, at, BACKING))
        at++;
    if (at >= words->count)
        return false;
    guint before = pieces->len;
    g_autofree char *head = text_between(words, 0, at);
    add_clause(pieces, dialect, head);
    const char *backed = pieces->len > before ? last_to_support(pieces, dialect) : NULL;
    int first = at += dip_sentence_phrase(sentence, at, BACKING);
    while (backed && at < words->count) {
        int end = end_of_item(words, at);
        g_autofree char *item = text_between(words, at, end);
        if (!is_unit(dialect, item) && (at > first && end > at + 1))
            break;
        g_ptr_array_add(pieces, g_strdup_printf("%s supports %s", item, backed));
        at = end + dip_word_is(words, end, WORD_AND);
    }
    if (at == first)
        g_ptr_array_set_size(pieces, (gint)before);
    else
        add_clause(pieces, dialect, dip_word_at(words, at)->start);
    return at > first;
}

/* "Paris to Burgundy, Marseilles supports it". */
static bool add_support_of_last(GPtrArray *pieces, DipDialect dialect, DipSentence *sentence)
{
    const DipWords *words = &sentence->words;
    int first = dip_word_is(words, 0, WORD_AND | WORD_WITH), verb = first + 1;
    while (verb < words->count && !dip_word_is(words, verb, WORD_SUPPORT))
        verb++;
    if (verb + 1 + dip_sentence_phrase(sentence, verb + 1, THE_SAME) != words->count)
        return false;
    g_autofree char *unit = text_between(words, first, verb);
    const char *backed = last_to_support(pieces, dialect);
    if (!backed || !is_unit(dialect, unit) || !dip_word_at(words, verb)->key.text[1])
        return false;
    g_ptr_array_add(pieces, g_strdup_printf("%s supports %s", unit, backed));
    return true;
}

/* Adds a text that the grammar of single orders cannot read: a sweep, or a support of "it". */
static bool add_dependent(GPtrArray *pieces, DipDialect dialect, const char *text)
{
    DipSentence sentence;
    dip_sentence_init(&sentence, dialect, text);
    if (!dip_sweep_read(&sentence, &(DipSweep){0}))
        return add_support_of_last(pieces, dialect, &sentence);
    g_ptr_array_add(pieces, g_strdup(text));
    return true;
}

/* Tries the words after the last "and" or "with" as such an order: "... and the rest hold". */
static bool add_with_tail(GPtrArray *pieces, DipDialect dialect, const DipWords *words)
{
    int at = words->count - 2;
    while (at > 1 && !dip_word_is(words, at, WORD_AND | WORD_WITH))
        at--;
    if (at <= 1)
        return false;
    guint before = pieces->len;
    g_autofree char *head = text_between(words, 0, at);
    g_auto(GStrv) orders = dip_dialect_split(dialect, head);
    bool read = true;
    for (char **order = orders; *order; order++) {
        read = read && dip_dialect_read(dialect, *order, DIP_GOAL_ORDER, &(DipOrder){0}, NULL);
        g_ptr_array_add(pieces, g_strdup(*order));
    }
    if (read && add_dependent(pieces, dialect, dip_word_at(words, at + 1)->start))
        return true;
    g_ptr_array_set_size(pieces, (gint)before);
    return false;
}

static void add_piece(GPtrArray *pieces, DipDialect dialect, const char *text)
{
    DipSentence sentence;
    dip_sentence_init(&sentence, dialect, text);
    bool is_order = dip_sentence_read(&sentence, DIP_GOAL_ORDER, &(DipOrder){0}, NULL);
    if (sentence.words.count && (is_order || !(add_dependent(pieces, dialect, text) ||
                                               add_with_tail(pieces, dialect, &sentence.words))))
        g_ptr_array_add(pieces, g_strdup(text));
}

static bool is_whole(const DipWords *words)
{
    return !*dip_word_at(words, words->count)->start;
}

static void add_clause(GPtrArray *pieces, DipDialect dialect, const char *text)
{
    DipSentence sentence;
    dip_sentence_init(&sentence, dialect, text);
    if (is_whole(&sentence.words) && add_backed(pieces, dialect, &sentence))
        return;
    g_auto(GStrv) parts = dip_dialect_split(dialect, text);
    for (char **part = parts; *part; part++)
        add_piece(pieces, dialect, *part);
}

/* A clause that is one piece is kept as it was typed, to be quoted in the reply. */
static void add_typed_clause(GPtrArray *pieces, DipDialect dialect, const char *typed)
{
    guint before = pieces->len;
    g_autofree char *plain = dip_without_chatter(dialect.variant, typed);
    DipSentence sentence;
    dip_sentence_init(&sentence, dialect, plain);
    if (dip_find_hedge(&sentence) == DIP_NONE)
        add_clause(pieces, dialect, plain);
    if (pieces->len == before + 1 && g_str_equal(pieces->pdata[before], plain))
        g_ptr_array_set_size(pieces, (gint)before);
    if (pieces->len == before && typed[strspn(typed, ", ")])
        g_ptr_array_add(pieces, g_strdup(typed));
}

GStrv dip_typed_split(const DipVariant *variant, const char *line)
{
    g_auto(GStrv) clauses = g_strsplit(line, ";", -1);
    GPtrArray *pieces = g_ptr_array_new_with_free_func(g_free);
    for (char **clause = clauses; *clause; clause++)
        add_typed_clause(pieces, (DipDialect){variant, true}, g_strstrip(*clause));
    g_ptr_array_add(pieces, NULL);
    return (GStrv)g_ptr_array_free(pieces, false);
}

/* Finds the orders in a line. */
#include "adjudicator/diplomacy/order_parse.h"
#include "adjudicator/diplomacy/order_text.h"

/* The ways to read the words before some word as whole orders, and the last order of one way. */
typedef struct {
    int ways; /* 2 stands for many */
    int first, end;
} Cut;

static void add_ways(Cut *cut, int ways, int first, int end)
{
    *cut = (Cut){MIN(cut->ways + ways, 2), first, end};
}

static bool follows_space(const DipWord *word)
{
    return g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(word->start)));
}

/* Whether the words are orders, one after another, in just one way. "and" may join two. */
static bool find_cuts(const DipVariant *variant, const DipWords *words, Cut *cuts)
{
    cuts[0].ways = 1;
    for (int at = 0, steps = 0; at < words->count; at++) {
        bool ends[DIP_MAX_WORDS + 1];
        if (!cuts[at].ways || (at && !follows_space(dip_word_at(words, at))))
            continue;
        if (!dip_order_ends(variant, words, at, &steps, ends))
            return false;
        for (int end = at + 1; end <= words->count; end++) {
            if (!ends[end])
                continue;
            add_ways(&cuts[end], cuts[at].ways, at, end);
            if (end + 1 < words->count && g_str_equal(dip_word_at(words, end)->key.text, "and"))
                add_ways(&cuts[end + 1], cuts[at].ways, at, end);
        }
    }
    return cuts[words->count].ways == 1;
}

static void add_orders_before(GStrvBuilder *orders, const DipWords *words, const Cut *cuts, int at)
{
    if (!at)
        return;
    add_orders_before(orders, words, cuts, cuts[at].first);
    const char *start = dip_word_at(words, cuts[at].first)->start;
    g_autofree char *order =
        g_strndup(start, (size_t)(dip_word_at(words, cuts[at].end)->start - start));
    g_strv_builder_add(orders, g_strchomp(order));
}

/* Adds the orders of a text that has several with nothing between them, or returns false. */
static bool add_run_on(GStrvBuilder *orders, const DipVariant *variant, const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    DipWords words;
    dip_words_split(text, &words);
    Cut cuts[DIP_MAX_WORDS + 1] = {0};
    if (!words.count || !find_cuts(variant, &words, cuts) || !cuts[words.count].first)
        return false;
    add_orders_before(orders, &words, cuts, words.count);
    return true;
}

/* A comma inside brackets, as in "(*cut, dislodged*)", separates nothing. */
static size_t order_length(const char *text)
{
    size_t length = strcspn(text, ",;(");
    while (text[length] == '(') {
        size_t inside = strcspn(text + length + 1, "();");
        length += 1 + (text[length + 1 + inside] == ')' ? inside : 0);
        length += strcspn(text + length, ",;(");
    }
    return length;
}

GStrv dip_order_split(const DipVariant *variant, const char *line)
{
    g_autoptr(GStrvBuilder) orders = g_strv_builder_new();
    while (*line) {
        size_t length = order_length(line);
        g_autofree char *text = g_strstrip(g_strndup(line, length));
        DipOrder order;
        bool whole = !variant || dip_order_parse(variant, 0, text, &order, NULL);
        if (*text && (whole || !add_run_on(orders, variant, text)))
            g_strv_builder_add(orders, text);
        line += length + (line[length] != '\0');
    }
    return g_strv_builder_end(orders);
}

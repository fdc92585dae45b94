/* Finds the orders in a line. */
#include "adjudicator/diplomacy/order_parse.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/vocabulary.h"

enum { LISTING_VERB = WORD_BUILD | WORD_REMOVE | WORD_DISBAND | WORD_HOLD };

/* The text from one word up to another. */
static char *text_between(const DipWords *words, int first, int end)
{
    const char *start = dip_word_at(words, first)->start;
    size_t length = (size_t)(dip_word_at(words, end)->start - start);
    while (length && strchr(" ,", start[length - 1]))
        length--;
    return g_strndup(start, length);
}

/* "waive 2" is two orders. The 3 in Chaos's power "3-StP" counts nothing. */
static void add_waives(GPtrArray *orders, DipDialect dialect, const char *text)
{
    DipWords words;
    dip_words_split(text, &words);
    int at = 0;
    while (at < words.count &&
           (!dip_word_is(&words, at, WORD_NUMBER) || dip_word_is(&words, at + 1, WORD_DASH)))
        at++;
    const DipWord *number = dip_word_at(&words, at);
    const char *rest = number->end + (*number->end == ' ');
    for (int left = MAX(dip_keyword_number(&number->key), 1); left > 0; left--) {
        char *one = dialect.informal && at < words.count
                        ? g_strdup("waive")
                        : g_strdup_printf("%.*s%s", (int)(number->start - text), text, rest);
        g_ptr_array_add(orders, g_strstrip(one));
    }
}

/* Each add_ function below adds nothing, and returns false, if the text is not of its kind. */
static bool add_order(GPtrArray *orders, DipDialect dialect, const char *text)
{
    DipOrder order;
    if (!dip_dialect_read(dialect, text, DIP_GOAL_ORDER, &order, NULL))
        return false;
    if (order.kind == DIP_WAIVE)
        add_waives(orders, dialect, text);
    else
        g_ptr_array_add(orders, g_strdup(text));
    return true;
}

static bool take_back(GPtrArray *orders, guint count_before)
{
    g_ptr_array_set_size(orders, (gint)count_before);
    return false;
}

/* On some boards "and" is a province, and then only find_cuts can tell what it is. */
static bool joins(DipDialect dialect, const DipWord *word)
{
    return word->roles & WORD_AND &&
           dip_names_province(dialect.variant->names, word->key.text) == DIP_NONE;
}

/* The items of a list, from the word `at` on. With `by_type`, "A par F bre" is a list too. A text
 * with too many words has none, since its end would be lost. */
static GPtrArray *list_items(DipDialect dialect, const DipWords *words, int at, bool by_type)
{
    const unsigned leading = WORD_TYPE | WORD_FILLER | WORD_NUMBER | LISTING_VERB;
    GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
    bool is_whole = !*dip_word_at(words, words->count)->start;
    for (int end; is_whole && at < words->count; at = end) {
        end = at + 1;
        if (joins(dialect, dip_word_at(words, at)))
            continue;
        while (end < words->count && !joins(dialect, dip_word_at(words, end)) &&
               !dip_word_at(words, end)->after_comma &&
               !(by_type && dip_word_is(words, end, WORD_TYPE) &&
                 !dip_word_is(words, end - 1, leading)))
            end++;
        g_ptr_array_add(items, text_between(words, at, end));
    }
    return items;
}

/* The words that serve a whole list: "build", "build two armies"; or none. */
static int heading_length(const DipWords *words)
{
    if (!dip_word_is(words, 0, LISTING_VERB))
        return 0;
    int type = 1 + dip_word_is(words, 1, WORD_NUMBER);
    return dip_word_is(words, type, WORD_PLURAL) ? type + 1 : 1;
}

/* The heading for the items after this one: its own, or none if it is another kind of order. */
static char *heading_of(const char *item)
{
    DipWords words;
    dip_words_split(item, &words);
    return text_between(&words, 0, heading_length(&words));
}

/* Whether units named before this order may have it too: "hold par, mar and gas support par". */
static bool could_be_shared(DipDialect dialect, const char *item)
{
    DipWords words;
    dip_words_split(item, &words);
    DipOrder order;
    return !heading_length(&words) &&
           dip_dialect_read(dialect, item, DIP_GOAL_ORDER, &order, NULL) &&
           order.kind != DIP_MOVE && order.kind != DIP_WAIVE;
}

/* "build A par and F bre", and a list of whole orders. A heading lasts until the next of those, as
 * in "remove A par, keep A mar and F bre". */
static bool add_list(GPtrArray *orders, DipDialect dialect, const DipWords *words)
{
    guint before = orders->len;
    int length = heading_length(words);
    g_autofree char *heading = text_between(words, 0, length);
    g_autoptr(GPtrArray) items = list_items(dialect, words, length, length > 0);
    if (items->len == 1 && !joins(dialect, dip_word_at(words, 0)))
        return false;
    bool follows_bare_unit = false;
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->pdata[i];
        g_autofree char *headed = g_strconcat(heading, " ", item, NULL);
        bool is_whole = (!length || i > 0) && add_order(orders, dialect, item);
        if (is_whole ? follows_bare_unit && could_be_shared(dialect, item)
                     : !*heading || !add_order(orders, dialect, headed))
            return take_back(orders, before);
        follows_bare_unit = !is_whole && i > 0;
        if (is_whole) {
            g_free(heading);
            heading = heading_of(item);
        }
    }
    return orders->len > before;
}

/* Whether a list ends with "and" and an order that begins with its unit. */
static bool ends_with_and(const DipWords *words)
{
    int at = words->count - 1;
    while (at > 0 && !dip_word_is(words, at, WORD_AND) && !dip_word_at(words, at)->after_comma)
        at--;
    return at > 0 && dip_word_is(words, at, WORD_AND) && !dip_word_is(words, at + 1, LISTING_VERB);
}

/* What follows the unit with which an order begins. */
static const char *deed_of(DipDialect dialect, const char *order)
{
    DipSentence sentence;
    dip_sentence_init(&sentence, dialect, order);
    int at = 1;
    for (; at < sentence.words.count; at++) {
        g_autofree char *unit = text_between(&sentence.words, 0, at);
        if (dip_word_is(&sentence.words, at, WORD_VERB) &&
            dip_dialect_read(dialect, unit, DIP_GOAL_UNIT, &(DipOrder){0}, NULL))
            break;
    }
    return dip_word_at(&sentence.words, at)->start;
}

/* "A mar and A gas support A par - bur". */
static bool add_shared_order(GPtrArray *orders, DipDialect dialect, const DipWords *words)
{
    if (!ends_with_and(words))
        return false;
    guint before = orders->len;
    g_autoptr(GPtrArray) items = list_items(dialect, words, 0, false);
    const char *last = items->len ? items->pdata[items->len - 1] : "";
    DipOrder order;
    if (!dip_dialect_read(dialect, last, DIP_GOAL_ORDER, &order, NULL) || order.kind == DIP_MOVE ||
        order.kind == DIP_WAIVE)
        return false;
    for (guint i = 0; i + 1 < items->len; i++) {
        DipOrder lone;
        if (!dip_dialect_read(dialect, items->pdata[i], DIP_GOAL_UNIT, &lone, NULL))
            return take_back(orders, before);
        order.unit = lone.unit;
        GString *printed = g_string_new(NULL);
        if (dialect.informal) /* short names must stay as they were typed */
            g_string_printf(printed, "%s %s", (char *)items->pdata[i], deed_of(dialect, last));
        else
            dip_order_print(printed, dialect.variant, &order);
        g_ptr_array_add(orders, g_string_free(printed, false));
    }
    return add_order(orders, dialect, last);
}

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

static bool has_a_sole_way(const Cut *cuts, int count)
{
    for (int i = 0; i < count; i++)
        if (cuts[i].ways == 1)
            return true;
    return false;
}

/* Whether the words are orders, one after another, in just one way. "and" may join two. */
static bool find_cuts(DipSentence *sentence, Cut *cuts)
{
    const DipWords *words = &sentence->words;
    cuts[0].ways = 1;
    for (int at = 0; at < words->count; at++) {
        bool ends[DIP_MAX_WORDS + 1];
        if (!cuts[at].ways || (at && !follows_space(dip_word_at(words, at))))
            continue;
        if (!has_a_sole_way(cuts + at, words->count + 1 - at))
            return false;
        dip_order_ends(sentence, at, ends);
        for (int end = at + 1; end <= words->count; end++) {
            if (!ends[end])
                continue;
            add_ways(&cuts[end], cuts[at].ways, at, end);
            if (end + 1 < words->count && dip_word_is(words, end, WORD_AND))
                add_ways(&cuts[end + 1], cuts[at].ways, at, end);
        }
    }
    return cuts[words->count].ways == 1;
}

static bool add_orders_before(GPtrArray *orders, const DipSentence *sentence, const Cut *cuts,
                              int at)
{
    if (!at)
        return true;
    g_autofree char *text = text_between(&sentence->words, cuts[at].first, cuts[at].end);
    return add_orders_before(orders, sentence, cuts, cuts[at].first) &&
           add_order(orders, (DipDialect){sentence->variant, sentence->informal}, text);
}

/* Orders with nothing between them. */
static bool add_run_on(GPtrArray *orders, DipSentence *sentence)
{
    guint before = orders->len;
    int count = sentence->words.count;
    Cut cuts[DIP_MAX_WORDS + 1] = {0};
    return count && find_cuts(sentence, cuts) &&
           (add_orders_before(orders, sentence, cuts, count) || take_back(orders, before));
}

/* A comma inside brackets, as in "(*cut, dislodged*)", separates nothing. */
static size_t piece_length(const char *text)
{
    size_t length = strcspn(text, ",;(");
    while (text[length] == '(') {
        size_t inside = strcspn(text + length + 1, "();");
        length += 1 + (text[length + 1 + inside] == ')' ? inside : 0);
        length += strcspn(text + length, ",;(");
    }
    return length;
}

static char *trimmed(const char *start, size_t length)
{
    return g_strstrip(g_strndup(start, length));
}

/* A text that is no order, nor several, is added as it is, to be refused. */
static void add_piece(GPtrArray *orders, DipDialect dialect, const char *text)
{
    if (!*text || (dialect.variant && add_order(orders, dialect, text)))
        return;
    if (dialect.variant) {
        DipSentence sentence;
        dip_sentence_init(&sentence, dialect, text);
        if (add_list(orders, dialect, &sentence.words) ||
            add_shared_order(orders, dialect, &sentence.words) || add_run_on(orders, &sentence))
            return;
    }
    g_ptr_array_add(orders, g_strdup(text));
}

/* The length of a piece with those after it, past commas, that are no orders by themselves. */
static size_t clause_length(DipDialect dialect, const char *text)
{
    size_t length = piece_length(text);
    while (dialect.variant && text[length] == ',') {
        size_t more = piece_length(text + length + 1);
        g_autofree char *next = trimmed(text + length + 1, more);
        if (dip_dialect_read(dialect, next, DIP_GOAL_ORDER, &(DipOrder){0}, NULL))
            break;
        length += 1 + more;
    }
    return length;
}

/* "build A par, F bre", "A lon - tun via eng, mao, wes" and "Paris, hold". */
static bool add_clause(GPtrArray *orders, DipDialect dialect, const char *start, size_t length)
{
    g_autofree char *text = trimmed(start, length);
    DipWords words;
    dip_words_split(text, &words);
    return add_list(orders, dialect, &words) || add_shared_order(orders, dialect, &words) ||
           add_order(orders, dialect, text);
}

GStrv dip_dialect_split(DipDialect dialect, const char *line)
{

    GPtrArray *orders = g_ptr_array_new_with_free_func(g_free);
    for (const char *at = line; *at; at += *at != '\0') {
        const char *end = at + clause_length(dialect, at);
        if (at + piece_length(at) < end && add_clause(orders, dialect, at, (size_t)(end - at)))
            at = end;
        while (at < end) {
            size_t length = piece_length(at);
            g_autofree char *text = trimmed(at, length);
            add_piece(orders, dialect, text);
            at = MIN(at + length + 1, end);
        }
    }
    g_ptr_array_add(orders, NULL);
    return (GStrv)g_ptr_array_free(orders, false);
}

GStrv dip_order_split(const DipVariant *variant, const char *line)
{
    return dip_dialect_split((DipDialect){.variant = variant}, line);
}

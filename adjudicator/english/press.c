#include "adjudicator/english/press.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/english/clauses.h"

enum { MOST_SENTENCES = 60, MOST_SENTENCE_BYTES = 600, MOST_STEPS = 4 * 1000 * 1000 };

static DipMessage *message_at(const DipPress *press, guint index)
{
    return &g_array_index(press->messages, DipMessage, index);
}

/* The period of "St. Petersburg" or "vs." ends nothing. */
static size_t sentence_length(const char *text)
{
    for (size_t length = 0;; length++) {
        length += strcspn(text + length, ".!?;\r\n");
        bool short_word = length == 2 || (length > 2 && !g_ascii_isalpha(text[length - 3]));
        if (!short_word || (g_ascii_strncasecmp(text + length - 2, "st.", 3) != 0 &&
                            g_ascii_strncasecmp(text + length - 2, "vs.", 3) != 0))
            return length;
    }
}

static bool read_sentence(Reading *reading, const char *text, bool asks, Answers *answers)
{
    if (strlen(text) > MOST_SENTENCE_BYTES)
        return false;
    if (reading_formal(reading, text))
        return true;
    Sentence sentence = {.asks = asks};
    DipPowerSet pair = DIP_POWER_BIT(reading->speaker) | DIP_POWER_BIT(reading->hearer);
    reading->sentence = &sentence;
    bool read = sentence_read(&sentence, reading->position->variant, pair, text, strlen(text)) &&
                read_clauses(reading, answers);
    for (int at = 0; !read && at < sentence.count; at++)
        reading->press->missed |= sentence.tokens[at].place != DIP_NONE;
    reading->sentence = NULL;
    return read;
}

static bool has_act(const DipPress *press, DipAct act)
{
    for (guint i = 0; i < press->messages->len; i++)
        if (message_at(press, i)->act == act)
            return true;
    return false;
}

/* A bare answer is to what was on offer before this press, so it goes first. */
static void answer_first(Reading *reading, DipAct act)
{
    GArray *messages = reading->press->messages;
    DipMessage message = {reading->speaker, act, {.kind = DIP_DEAL_ANY}, DIP_REASON_NONE};
    g_array_prepend_val(messages, message);
    g_array_set_size(messages, MIN(messages->len, DIP_MOST_MESSAGES));
}

/* A yes counts only if nothing in the press speaks against it. */
static void weigh_answers(Reading *reading, const Answers *answers)
{
    const DipPress *press = reading->press;
    bool refuses = has_act(press, DIP_DECLINE) || has_act(press, DIP_CANCEL);
    bool alone = !press->unread && !press->messages->len && !press->remarks->len;
    if (answers->no && !answers->yes && !refuses)
        answer_first(reading, DIP_DECLINE);
    if ((!answers->yes && !answers->ok) || refuses || (answers->no && !answers->yes))
        return;
    if (answers->no || answers->denied || answers->hedged ||
        (!answers->yes && (!alone || answers->thanked)))
        reading_doubt(reading, DIP_MAY_ACCEPT, (DipDeal){0});
    else if (!has_act(press, DIP_ACCEPT))
        answer_first(reading, DIP_ACCEPT);
}

DipPress *dip_press_read(const DipPosition *position, DipPower speaker, DipPower hearer,
                         const char *text)
{
    DipPress *press = g_new0(DipPress, 1);
    press->messages = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    press->remarks = g_array_new(FALSE, FALSE, sizeof(DipRemark));
    Reading reading = {position, speaker, hearer, press, DIP_NONE, NULL, 0, MOST_STEPS};
    Answers answers = {0};
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    int seen = 0;
    for (const char *at = valid; *at;) {
        size_t length = sentence_length(at);
        g_autofree char *sentence = g_strstrip(g_strndup(at, length));
        bool quoted = sentence[0] == '>', asks = at[length] == '?';
        at += quoted ? strcspn(at, "\n") : length;
        at += *at != '\0';
        if (quoted || !*sentence)
            continue;
        if (++seen > MOST_SENTENCES || !reading.steps) {
            press->unread++;
            press->missed = answers.hedged = true;
            break;
        }
        press->unread += !read_sentence(&reading, sentence, asks, &answers);
    }
    weigh_answers(&reading, &answers);
    return press;
}

void dip_press_free(DipPress *press)
{
    g_array_unref(press->messages);
    g_array_unref(press->remarks);
    g_free(press);
}

static void print_deal(GString *out, const DipVariant *variant, const DipDeal *deal)
{
    g_string_append(out, dip_deal_key(deal->kind));
    if (deal->kind == DIP_DEAL_ALLIANCE) {
        g_string_append_printf(out, " %s", variant->powers[deal->against].name);
    } else if (deal->kind == DIP_DEAL_DMZ) {
        g_string_append_printf(out, " %s", variant->provinces[deal->province].abbreviation);
    } else if (deal->kind == DIP_DEAL_ORDER) {
        g_string_append_c(out, ' ');
        dip_order_print(out, variant, &deal->order);
    }
}

static void print_message(GString *out, const DipVariant *variant, const DipMessage *message)
{
    static const char *const DETAILS[] = {[DIP_PROPOSE] = "",
                                          [DIP_ACCEPT] = "accept\n",
                                          [DIP_DECLINE] = "decline\nrefused ",
                                          [DIP_CANCEL] = "cancel "};
    bool bare = message->deal.kind == DIP_DEAL_ANY;
    g_string_append(out, bare ? dip_act_key(message->act) : DETAILS[message->act]);
    if (!bare)
        print_deal(out, variant, &message->deal);
    g_string_append_c(out, '\n');
}

static void print_remark(GString *out, const DipVariant *variant, const DipRemark *remark)
{
    static const char *const TOPICS[DIP_TOPICS] = {[DIP_ASKS_PLANS] = "question plans",
                                                   [DIP_ASKS_CLAIM] = "question claim",
                                                   [DIP_ASKS_WHY] = "question why",
                                                   [DIP_ASKS_OPINION] = "question opinion",
                                                   [DIP_ASKS_DEALS] = "question deals",
                                                   [DIP_ASKS_HELP] = "question help",
                                                   [DIP_WARNS] = "warning",
                                                   [DIP_MAY_PROPOSE] = "unsure",
                                                   [DIP_MAY_MEAN] = "unsure",
                                                   [DIP_MAY_ACCEPT] = "unsure accept",
                                                   [DIP_IMPOSSIBLE_ORDER] = "impossible",
                                                   [DIP_LATER_ORDER] = "later"};
    g_string_append(out, TOPICS[remark->topic]);
    if (remark->power != DIP_NONE)
        g_string_append_printf(out, " %s", variant->powers[remark->power].name);
    if (remark->province != DIP_NONE)
        g_string_append_printf(out, " %s", variant->provinces[remark->province].abbreviation);
    if (remark->deal.kind != DIP_DEAL_ANY) {
        g_string_append_c(out, ' ');
        print_deal(out, variant, &remark->deal);
    }
    g_string_append_c(out, '\n');
}

void dip_press_print(GString *out, const DipVariant *variant, const DipPress *press)
{
    for (guint i = 0; i < press->messages->len; i++)
        print_message(out, variant, message_at(press, i));
    for (guint i = 0; i < press->remarks->len; i++)
        print_remark(out, variant, &g_array_index(press->remarks, DipRemark, i));
    if (press->unread)
        g_string_append_printf(out, "unread %d\n", press->unread);
}

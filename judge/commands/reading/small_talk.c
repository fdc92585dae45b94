#include "judge/commands/reading/small_talk.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/phase.h"
#include "adjudicator/text/spelling.h"
#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/block.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/syntax.h"
#include "judge/mail/shape.h"
#include "judge/rulesets/diplomacy/rules.h"
#include "judge/rulesets/side_list.h"

enum { MOST_WORDS = 20, MOST_WORDS_OF_A_NAME = 3, SHORTEST_TYPO = 5 };

// clang-format off
/* How a courtesy begins, in lower case and without accents. A word that may begin any sentence,
 * such as "I" or "this", is not enough. */
static const char *const openings[] = {
    "hi", "hello", "hey", "hiya", "howdy", "dear", "greetings", "morning", "evening", "happy",
    "merry", "sorry", "apologies", "hope", "ok", "okay", "thanks", "thank", "thx", "cheers", "best",
    "kind", "kindest", "warm", "regards", "sincerely", "yours", "bye", "goodbye", "hallo", "danke",
    "viele", "gruss", "grusse", "bonjour", "salut", "merci", "cordialement", "hola", "gracias",
    "saludos", "ciao", "grazie", "obrigado", "good morning", "good afternoon", "good evening",
    "good day", "good night", "good luck", "good game", "orders", "my orders", "here are",
    "here is", "here s", "here you go", "these are my", "this is my first", "that is all",
    "that s all", "that s it", "i hope", "many thanks", "much obliged", "all the best",
    "with thanks", "with best", "with kind", "see you", "take care", "talk soon", "have a",
    "have fun", "sent from", "nice to", "glad to", "let me know", "looking forward",
    "i would like to play", "i d like to play", "i am new", "i m new", NULL};

/* With one of these, the writer may want something done, or undone. */
static const char *const requests[] = {
    "army", "fleet", "unit", "units", "hold", "holds", "stand", "stay", "move", "support", "convoy",
    "build", "remove", "disband", "waive", "wait", "draw", "concede", "resign", "quit", "cancel",
    "ignore", "forget", "undo", "change", "instead", "mistake", "meant", "please", "deadline",
    "extension", "away", "bid", "call", "heads", "tails", "need", "want", "give", "leave", "accept",
    "agree", "vote", "surrender", "pause", "extend", "absent", "vacation", "same", NULL};

/* On some boards these are short for Formosa, Thessaly and the like. */
static const char *const not_places[] = {
    "for", "the", "and", "are", "you", "new", "can", "all", "see", "let", "good", "here", "these",
    "this", "that", "many", "much", "with", "take", "talk", "have", "sent", "nice", NULL};
// clang-format on

/* The line's runs of letters and digits, in lower-case ASCII where they have such a form. */
static GStrv words_of(const char *line)
{
    g_autofree char *plain = g_str_to_ascii(line, "C");
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    g_strstrip(g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, ' '));
    return g_regex_split_simple(" +", lower, 0, 0);
}

static bool is_like_a_place(const DipVariant *variant, const char *word)
{
    DipUnit unit;
    DipRefusal why;
    if (dip_unit_parse(variant, word, &unit, &why))
        return true;
    /* A suggestion may be as far off as Spain is from "spring". */
    g_autofree char *nearest = g_ascii_strdown(why.suggestion ? why.suggestion : "", -1);
    return strlen(word) >= SHORTEST_TYPO &&
           (why.code == DIP_AMBIGUOUS_PLACE ||
            spelling_distance(word, nearest) <= (int)strlen(word) / 4);
}

/* A player signs with his own power. With another's name he may think that he is writing press. */
static bool is_of_the_game(const Request *request, const char *word)
{
    const Turn *turn = request->game->turn;
    SideList letters;
    int side = strlen(word) > 1 ? side_list_read_one(turn, word, &letters) : NO_SIDE;
    if (side != NO_SIDE && strlen(word) >= strlen(turn->sides[side].name))
        return side != request->seat->side;
    return !turn->rules->board ? (turn->rules->kind_of(turn, 0, word, NULL) >= TEXT_FOREIGN_ORDER)
                               : is_like_a_place(diplomacy_variant(turn), word);
}

static bool asks_for_nothing(const Request *request, const char *line, GStrv words)
{
    for (char **word = words; *word; word++) {
        bool is_plain = text_is_one_of(*word, openings) || text_is_one_of(*word, not_places);
        if (text_is_one_of(*word, requests) ||
            (request->seat && !is_plain && is_of_the_game(request, *word)))
            return false;
    }
    g_auto(GStrv) pieces = orders_split(request, line);
    /* With no board to know places by, a dash is the only sign of an order. */
    return request->seat ? !orders_has_one(request->game, pieces) : !strchr(line, '-');
}

static bool has_the_form_of_a_name(const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", MOST_WORDS_OF_A_NAME + 1);
    for (char **word = words; *word; word++)
        if (!g_unichar_isupper(g_utf8_get_char(*word)))
            return false;
    return g_strv_length(words) <= MOST_WORDS_OF_A_NAME && strpbrk(line, G_CSET_a_2_z);
}

/* Whether the current line is the last, or the last before SIGNOFF, and has a gap above it. */
static bool stands_at_the_foot(Request *request)
{
    Script script = request->script;
    if (script.next < 2 || !shape_is_blank(script.lines->line[script.next - 2].text))
        return false;
    g_autoptr(ScriptLine) next = script_next(&script);
    g_auto(Parsed) parsed = syntax_parse(request, next ? next->text : "");
    return !next || (parsed.args.command && parsed.args.command->traits & ENDS_MAIL);
}

static bool is_a_signature(Request *request, const char *line, GStrv words)
{
    bool follows_talk = request->skipped && request->script.next - request->last_skipped <= 2;
    bool is_own_name = strlen(words[0]) > 2 && g_str_has_prefix(request->from, words[0]);
    return has_the_form_of_a_name(line) && !syntax_nearest(line) &&
           (follows_talk || is_own_name || stands_at_the_foot(request));
}

/* "France:" or "Spring 1901", above orders. Another phase's name is a mistake worth refusing. */
static bool is_a_heading(const Request *request, const char *line)
{
    if (!request->seat || request->seat->side == NO_SIDE)
        return false;
    const Turn *turn = request->game->turn;
    g_autofree char *title = g_strstrip(g_strdelimit(g_strdup(line), ":", ' '));
    g_autofree char *with_kind =
        g_strdup_printf("%s %c", title, turn->phase[strlen(turn->phase) - 1]);
    DipPhase phase;
    bool is_phase = dip_phase_parse(title, &phase) || dip_phase_parse(with_kind, &phase);
    return g_ascii_strcasecmp(title, turn->sides[request->seat->side].name) == 0 ||
           (is_phase && g_str_equal(DIP_PHASE_NAME(phase), turn->phase));
}

static bool opens_as_a_courtesy(GStrv words)
{
    g_autofree char *sentence = g_strjoinv(" ", words);
    for (const char *const *opening = openings; *opening; opening++)
        if (g_str_has_prefix(sentence, *opening) && !g_ascii_isalnum(sentence[strlen(*opening)]))
            return true;
    return false;
}

static bool has_the_form_of_talk(Request *request, const char *line, GStrv words)
{
    if (!*words) /* a smiley, unless it is another script */
        return !g_regex_match_simple("\\pL", line, 0, 0);
    return g_strv_length(words) <= MOST_WORDS &&
           (opens_as_a_courtesy(words) || is_a_heading(request, line) ||
            is_a_signature(request, line, words));
}

bool small_talk_skip(Request *request, const char *line)
{
    if (request->skipped >= LIMIT_SKIPPED_LINES || request->refusals > LIMIT_REFUSALS)
        return false;
    g_auto(GStrv) words = words_of(line);
    if (!has_the_form_of_talk(request, line, words))
        return false;
    if (!asks_for_nothing(request, line, words) || might_hold_password(request, line) ||
        block_lies_unopened(request))
        return false;
    request->skipped++;
    request->last_skipped = request->script.next;
    quote_line(request, line, false);
    request_say(request, "reply/skipped", "line", request->quote, NULL);
    return true;
}

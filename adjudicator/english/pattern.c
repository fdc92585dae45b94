#include "adjudicator/english/pattern.h"

/* What is left to match when the present part of a pattern is done. */
typedef struct Rest {
    const char *pattern;
    const struct Rest *next;
} Rest;

typedef struct {
    const Phrase *phrases;
    const Sentence *sentence;
    Match trial, *best;
    int *steps;
} Matcher;

static void follow(Matcher *matcher, const char *pattern, const Rest *rest, int at);

bool is_clause_break(const char *word)
{
    return is_listed(" , - and but so then if because while or though since unless plus ", word);
}

static size_t name_length(const char *name)
{
    size_t length = 0;
    while (g_ascii_isalnum(name[length]) || name[length] == '_')
        length++;
    return length;
}

static bool is_named(const char *in_pattern, const char *name)
{
    return *in_pattern == *name && g_str_has_prefix(in_pattern, name) &&
           name_length(in_pattern) == strlen(name);
}

/* The bar or bracket that ends an alternative, or the end of the pattern. */
static const char *alternative_end(const char *pattern)
{
    for (int depth = 0;; pattern++) {
        pattern += strcspn(pattern, "|()[]{}");
        if (*pattern == '(' || *pattern == '[' || *pattern == '{')
            depth++;
        else if (depth == 0)
            return pattern;
        else
            depth -= *pattern != '|';
    }
}

static void follow_each(Matcher *matcher, const char *alternatives, const Rest *rest, int at)
{
    do {
        follow(matcher, alternatives, rest, at);
        alternatives = alternative_end(alternatives);
    } while (*alternatives++ == '|');
}

static void follow_group(Matcher *matcher, const char *open, const Rest *rest, int at)
{
    const char *close = alternative_end(open + 1);
    while (*close == '|')
        close = alternative_end(close + 1);
    follow_each(matcher, open + 1, &(Rest){*open == '{' ? open : close + 1, rest}, at);
    if (*open != '(')
        follow(matcher, close + 1, rest, at);
}

static void follow_phrase(Matcher *matcher, const char *name, const Rest *rest, int at)
{
    const Phrase *phrase = matcher->phrases;
    while (phrase->name && !is_named(name, phrase->name))
        phrase++;
    g_return_if_fail(phrase->name);
    follow_each(matcher, phrase->pattern, &(Rest){name + name_length(name) + 1, rest}, at);
}

static void follow_slot(Matcher *matcher, const char *sign, const Rest *rest, int at)
{
    Match *trial = &matcher->trial;
    if (at == matcher->sentence->count || trial->slot_count == MOST_SLOTS)
        return;
    const Token *token = &matcher->sentence->tokens[at];
    if ((*sign == '$' && token->place == DIP_NONE) || (*sign == '%' && token->power == DIP_NONE))
        return;
    trial->slots[trial->slot_count++] = (Slot){sign + 1, token};
    follow(matcher, sign + 1 + name_length(sign + 1), rest, at + (*sign != '@'));
    trial->slot_count--;
}

static void follow_word(Matcher *matcher, const char *pattern, const Rest *rest, int at)
{
    const char *word = word_at(matcher->sentence, at);
    if (*pattern == *word && (!g_ascii_isalnum(*word) || is_named(pattern, word)))
        follow(matcher, pattern + strlen(word), rest, at + 1);
}

static void follow(Matcher *matcher, const char *pattern, const Rest *rest, int at)
{
    const Sentence *sentence = matcher->sentence;
    if (*matcher->steps == 0)
        return;
    --*matcher->steps;
    while (*pattern == ' ')
        pattern++;
    switch (*pattern) {
    case '\0':
    case '|':
    case ')':
    case ']':
    case '}':
        if (rest) {
            follow(matcher, rest->pattern, rest->next, at);
        } else if (at > matcher->best->end) {
            *matcher->best = matcher->trial;
            matcher->best->end = at;
        }
        break;
    case '(':
    case '[':
    case '{':
        follow_group(matcher, pattern, rest, at);
        break;
    case '<':
        follow_phrase(matcher, pattern + 1, rest, at);
        break;
    case '$':
    case '%':
    case '@':
        follow_slot(matcher, pattern, rest, at);
        break;
    case '!':
        if (!is_named(pattern + 1, word_at(sentence, at)))
            follow(matcher, pattern + 1 + name_length(pattern + 1), rest, at);
        break;
    case '^':
        if (at == 0 || is_clause_break(word_at(sentence, at - 1)))
            follow(matcher, pattern + 1, rest, at);
        break;
    case '.':
        if (at == sentence->count || is_clause_break(word_at(sentence, at)))
            follow(matcher, pattern + 1, rest, at);
        break;
    default:
        follow_word(matcher, pattern, rest, at);
    }
}

bool pattern_match(const char *pattern, const Phrase *phrases, const Sentence *sentence, int at,
                   int *steps, Match *match)
{
    *match = (Match){.end = at};
    Matcher matcher = {.phrases = phrases, .sentence = sentence, .best = match, .steps = steps};
    follow_each(&matcher, pattern, NULL, at);
    return match->end > at && *steps > 0;
}

const Token *match_slot(const Match *match, const char *name, int index)
{
    for (int i = 0; i < match->slot_count; i++)
        if (is_named(match->slots[i].name, name) && index-- == 0)
            return match->slots[i].token;
    return NULL;
}

#include "judge/commands/reading/syntax.h"

#include "adjudicator/text/spelling.h"
#include "judge/commands/reading/keywords.h"

typedef struct {
    int least;
    int most;
} Arity;

/* The pattern after this one among a command's syntax and aliases, or NULL. */
static const char *next_pattern(const Command *command, const char *pattern)
{
    if (pattern == command->syntax)
        return command->aliases;
    const char *bar = strchr(pattern, '|');
    return bar ? bar + 1 : NULL;
}

#define for_each_pattern(pattern, command)                                                         \
    for (const char *(pattern) = (command)->syntax; (pattern);                                     \
         (pattern) = next_pattern(command, pattern))

static Arity arity_of(const Command *command)
{
    const char *arguments = keywords_end(command->syntax);
    Arity arity = {0};
    int depth = 0;
    for (const char *at = arguments; *at; at++) {
        if (at == arguments || at[-1] == ' ') {
            arity.most++;
            arity.least += depth == 0 && *at != '[';
        }
        depth += (*at == '[') - (*at == ']');
    }
    if (strstr(arguments, "..."))
        arity.most = G_MAXINT;
    return arity;
}

static void set_arguments(Args *args, const char *text, size_t length)
{
    g_free(args->text);
    g_strfreev(args->words);
    args->text = g_strstrip(g_strndup(text, length));
    args->words = g_strsplit(args->text, " ", -1);
    args->count = (int)g_strv_length(args->words);
}

/* Where a SET's next option begins: at a comma, or after all the words that this one takes. */
static const char *end_of_option(const Command *command, const char *rest)
{
    Arity arity = arity_of(command);
    rest += strspn(rest, " ");
    if (!g_str_has_prefix(command->syntax, "SET ") ||
        command->traits & (HAS_PASSWORD | TAKES_BLOCK))
        return strchr(rest, '\0');
    if (arity.most == G_MAXINT)
        return *rest == ',' || *rest == ';' ? rest : strchr(rest, '\0');
    for (int word = 0; word < arity.most; word++) {
        rest += strcspn(rest, " ,;");
        rest += strspn(rest, " ");
    }
    return rest;
}

static char *further_options(const char *rest)
{
    rest += strspn(rest, " ,;");
    if (!*rest)
        return NULL;
    return g_ascii_strncasecmp(rest, "SET ", 4) == 0 ? g_strdup(rest)
                                                     : g_strconcat("SET ", rest, NULL);
}

static Parsed parse_as(const Command *command, const char *line, KeywordMatch match)
{
    Parsed parsed = {.args = {.command = command, .on = !match.negated}};
    parsed.args.in_capitals = strcspn(line, G_CSET_a_2_z) >= match.length;
    const char *rest = line + match.length;
    rest += *rest == ':' && (!rest[1] || rest[1] == ' ');
    const char *end = end_of_option(command, rest);
    set_arguments(&parsed.args, rest, (size_t)(end - rest));
    parsed.more = further_options(end);
    Arity arity = arity_of(command);
    parsed.well_formed = parsed.args.count >= arity.least && parsed.args.count <= arity.most;
    return parsed;
}

static Parsed parse_longest(const char *line, const Command *except)
{
    g_autofree char *canonical = keywords_canonical(line);
    const Command *found = NULL;
    KeywordMatch best = {0};
    for_each_command (command)
        for_each_pattern (pattern, command) {
            KeywordMatch match = keywords_match(pattern, canonical);
            /* "SET NO PRESS" is its own command before it is the NO of another. */
            bool better = match.length > best.length ||
                          (match.length == best.length && best.negated && !match.negated);
            if (better && command != except) {
                best = match;
                found = command;
            }
        }
    return found ? parse_as(found, line, best) : (Parsed){0};
}

static bool is_meant(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    return !command || !command->is_meant || command->is_meant(request, &parsed->args);
}

Parsed syntax_parse(Request *request, const char *line)
{
    Parsed parsed = parse_longest(line, NULL);
    if (is_meant(request, &parsed))
        return parsed;

    const Command *unmeant = parsed.args.command;
    parsed_clear(&parsed);
    parsed = parse_longest(line, unmeant);
    if (!is_meant(request, &parsed))
        parsed_clear(&parsed);
    return parsed;
}

void parsed_clear(Parsed *parsed)
{
    g_free(parsed->args.text);
    g_strfreev(parsed->args.words);
    g_free(parsed->more);
    *parsed = (Parsed){0};
}

/* The least distance between the keywords and the line's first one, two or more words. */
static int distance_to(const char *pattern, GStrv words)
{
    g_autofree char *keywords = keywords_required(pattern, "");
    size_t length = strlen(keywords);
    int allowed = length < 4 ? 0 : length < 6 ? 1 : 2;
    int best = G_MAXINT;
    g_autoptr(GString) typed = g_string_new(NULL);
    for (char **word = words; *word && typed->len < length; word++) {
        if (!g_str_equal(*word, "NO") || strstr(keywords, "NO"))
            g_string_append(typed, *word);
        /* "SET NO" alone is two letters from SET NONE, and no clue to what was meant. */
        if (g_str_equal(*word, "NO") || g_str_equal(*word, "NOT"))
            continue;
        if (typed->len + 2 >= length && typed->len <= length + 2)
            best = MIN(best, spelling_distance(typed->str, keywords));
    }
    return best <= allowed ? best : G_MAXINT;
}

const Command *syntax_nearest(const char *line)
{
    enum { MOST_KEYWORDS = 6 };
    g_autofree char *canonical = keywords_canonical(line);
    g_auto(GStrv) words = g_strsplit_set(canonical, " ,:", MOST_KEYWORDS + 1);
    const Command *nearest = NULL;
    int best = G_MAXINT;
    for_each_command (command)
        for_each_pattern (pattern, command) {
            int distance = command->traits & UNLISTED ? G_MAXINT : distance_to(pattern, words);
            if (distance < best) {
                best = distance;
                nearest = command;
            }
        }
    return nearest;
}

bool syntax_mentions(const Command *command, const char *topic)
{
    g_autofree char *canonical = keywords_canonical(topic);
    for_each_pattern (pattern, command) {
        g_autofree char *keywords = keywords_required(pattern, " ");
        g_autofree char *padded = g_strconcat(" ", keywords, " ", NULL);
        g_autofree char *wanted = g_strconcat(" ", canonical, " ", NULL);
        const char *option = g_str_has_prefix(pattern, "SET ") ? pattern + strlen("SET ") : pattern;
        if (strstr(padded, wanted) ||
            keywords_match(pattern, canonical).length == strlen(canonical) ||
            keywords_match(option, canonical).length == strlen(canonical))
            return true;
    }
    return false;
}

char *syntax_keywords(const Command *command)
{
    return keywords_required(command->syntax, " ");
}

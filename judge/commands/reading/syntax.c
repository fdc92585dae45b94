#include "judge/commands/reading/syntax.h"

#include "adjudicator/text/spelling.h"
#include "judge/commands/reading/keywords.h"

typedef struct {
    int least;
    int most;
} Arity;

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

/* Whether a line that begins with a command's keywords means the command. */
static bool is_meant(Request *request, const Parsed *parsed)
{
    const Command *command = parsed->args.command;
    bool fits = parsed->well_formed && (request->seat || command_permit(command).who == ANYONE);
    /* "Get well soon". A slip in a sign-on, a setting or the start of a block must still be
     * refused. */
    bool is_a_sentence =
        !parsed->args.in_capitals && parsed->args.count > arity_of(command).most &&
        !(command->traits & (HAS_PASSWORD | TAKES_BLOCK | CHECKS_ITSELF | CRUCIAL)) &&
        !g_str_has_prefix(command->syntax, "SET ");
    return !is_a_sentence && (fits || !(command->traits & EVERYDAY)) &&
           (!command->is_meant || command->is_meant(request, &parsed->args));
}

/* "SET NO PRESS" is its own command before it is the NO of another. */
static bool is_better(KeywordMatch match, KeywordMatch best)
{
    return match.length > best.length ||
           (match.length == best.length && best.negated && !match.negated);
}

static Parsed parse_longest(Request *request, const char *line)
{
    g_autofree char *canonical = keywords_canonical(line);
    Parsed found = {0};
    KeywordMatch best = {0};
    for_each_command (command)
        for_each_pattern (pattern, command) {
            KeywordMatch match = keywords_match(pattern, canonical);
            bool is_bare = g_ascii_islower(*pattern) && !found.args.command;
            bool ties = match.length && match.length == best.length && !found.well_formed;
            if (!is_better(match, best) && !ties && !is_bare)
                continue;
            g_auto(Parsed) parsed = parse_as(command, line, match);
            if (!is_meant(request, &parsed) || (ties && !parsed.well_formed))
                continue;
            Parsed beaten = found;
            found = parsed;
            parsed = beaten;
            best = match;
        }
    return found;
}

static const char *past_please(const char *line)
{
    size_t length = strlen("please");
    bool polite = g_ascii_strncasecmp(line, "please", length) == 0 && line[length] &&
                  strchr(" ,", line[length]);
    return polite ? line + length + strspn(line + length, " ,") : line;
}

/* Without a last "please" or "thanks", and the marks around it. */
static char *without_courtesy(const char *line)
{
    static const char *const endings[] = {"", " please", " pls", " thanks", " thank you"};
    size_t length = strlen(line);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        size_t size = strlen(endings[i]);
        if (length > size && g_ascii_strncasecmp(line + length - size, endings[i], size) == 0)
            length -= size;
        while (length > 1 && strchr(" ,!?", line[length - 1]))
            length--;
    }
    return g_strndup(line, length);
}

Parsed syntax_parse(Request *request, const char *line)
{
    line = past_please(line);
    g_autofree char *bare = without_courtesy(line);
    Parsed parsed = parse_longest(request, bare);
    if (g_str_equal(bare, line))
        return parsed;
    /* The end of a password or a text is part of it, and "Resign?" is only a thought. */
    unsigned traits = parsed.well_formed ? parsed.args.command->traits : 0;
    bool keeps_its_end = parsed.more || (parsed.args.count && traits & (HAS_PASSWORD | TAKES_TEXT));
    bool doubts = strchr(line + strlen(bare), '?') && !(traits & QUESTION);
    if (parsed.well_formed && !keeps_its_end && !doubts)
        return parsed;
    parsed_clear(&parsed);
    return parse_longest(request, line);
}

void parsed_clear(Parsed *parsed)
{
    g_free(parsed->args.text);
    g_strfreev(parsed->args.words);
    g_free(parsed->more);
    *parsed = (Parsed){0};
}

bool syntax_names_a_game(const Request *request, const char *word)
{
    Db *db = request->judge->db;
    return word && *word && (*word == '?' || db_game_id(db, word) || db_game_id(db, word + 1));
}

static bool has_the_letters(const char *word, const char *keywords)
{
    return strlen(word) == strlen(keywords) && !keywords[strspn(keywords, word)];
}

/* Whether something besides its spelling shows that a line is meant for the judge. */
static bool has_a_commands_air(const Request *request, const char *line, GStrv arguments)
{
    return strcspn(line, G_CSET_a_2_z) >= MAX(strcspn(line, " "), 2) ||
           request->advance.mode != UNSAID ||
           (*arguments && (g_str_equal(*arguments, "TO") || strpbrk(*arguments, G_CSET_DIGITS) ||
                           syntax_names_a_game(request, *arguments)));
}

/* How far a line's first words are from a pattern's keywords; 0 if they are no slip for them. */
static int slip_distance(const Request *request, const Command *command, const char *pattern,
                         const char *line, GStrv words)
{
    enum { SHORTEST = 4, DISTINCT = 6, LONG = 8 };
    g_autofree char *keywords = keywords_required(pattern, "");
    size_t length = strlen(keywords);
    g_autoptr(GString) typed = g_string_new(NULL);
    for (char **word = words; length >= SHORTEST && *word && typed->len < length; word++) {
        bool negates = g_str_equal(*word, "NO") || g_str_equal(*word, "NOT");
        if (!negates || strstr(keywords, "NO"))
            g_string_append(typed, *word);
        int distance = negates || typed->len + 2 < length || typed->len > length + 2
                           ? 0
                           : spelling_distance(typed->str, keywords);
        if (!distance || distance > (length < LONG ? 1 : 2) ||
            (int)g_strv_length(word + 1) > arity_of(command).most)
            continue;
        /* Many ordinary words are one letter from a short or everyday keyword. */
        if ((length >= DISTINCT && !command->is_meant) || has_the_letters(typed->str, keywords) ||
            has_a_commands_air(request, line, word + 1))
            return distance;
    }
    return 0;
}

const Command *syntax_nearest(const Request *request, const char *line)
{
    enum { MOST_WORDS = 8 };
    g_autofree char *canonical = keywords_canonical(line);
    g_auto(GStrv) words = g_strsplit_set(canonical, " ,:", MOST_WORDS);
    unsigned unwanted =
        UNLISTED | EVERYDAY | (request->game && !request->game->board ? 0 : SMALL_MOVE);
    const Command *nearest = NULL;
    int best = G_MAXINT;
    for_each_command (command)
        for_each_pattern (pattern, command) {
            /* A quick test, which only a slip in both of the first two letters fails. */
            bool starts_alike = *canonical && (memchr(pattern, canonical[0], 2) ||
                                               memchr(pattern, canonical[1], 2) || *pattern == '[');
            int distance = command->traits & unwanted || !starts_alike
                               ? 0
                               : slip_distance(request, command, pattern, line, words);
            if (distance && distance < best) {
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

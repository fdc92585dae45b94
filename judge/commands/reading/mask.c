#include "judge/commands/reading/mask.h"

#include "judge/mail/shape.h"

#define MASK "********"

/* A password can have been wrapped onto the next line only from a line this long. */
enum { WRAP_BYTES = 50, KEY_SIZE = 32 };

typedef struct {
    const char *start;
    const char *end; /* the same as `start` if there is no word */
    const char *line;
    bool opens_line;    /* but for quote marks and bullets */
    char key[KEY_SIZE]; /* its ASCII letters, digits and question marks, in lower case */
} Word;

static void add_to_key(Word *word, gunichar c)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = {c};
    if (c >= 0x80)
        g_unichar_fully_decompose(c, TRUE, parts, G_N_ELEMENTS(parts));
    size_t length = strlen(word->key);
    bool counts = parts[0] < 0x80 && (g_ascii_isalnum(parts[0]) || (parts[0] == '?' && !length));
    if (counts && length + 1 < KEY_SIZE)
        word->key[length] = g_ascii_tolower((char)parts[0]);
}

static bool has_letters(const Word *word)
{
    return word->key[strspn(word->key, G_CSET_DIGITS)] != '\0';
}

static Word word_after(const Word *previous)
{
    Word word = {.start = previous->end, .line = previous->line};
    word.opens_line = previous->opens_line && !has_letters(previous);
    for (; *word.start; word.start = g_utf8_next_char(word.start)) {
        gunichar c = g_utf8_get_char(word.start);
        if (c == '\n') {
            word.line = word.start + 1;
            word.opens_line = true;
        } else if (!g_unichar_isspace(c) && !shape_is_invisible(c) &&
                   !(c == '>' && word.opens_line)) {
            break;
        }
    }
    for (word.end = word.start; *word.end && !g_unichar_isspace(g_utf8_get_char(word.end));
         word.end = g_utf8_next_char(word.end))
        add_to_key(&word, g_utf8_get_char(word.end));
    return word;
}

static bool exists(const Word *word)
{
    return word->end > word->start;
}

/* The next word of the same command, or no word. */
static Word argument_after(const Word *previous)
{
    Word word = word_after(previous);
    bool belongs = word.line == previous->line || previous->end - previous->line >= WRAP_BYTES;
    if (exists(previous) && belongs)
        return word;
    return (Word){.start = previous->end, .end = previous->end, .line = previous->line};
}

static bool is(const Word *word, const char *key)
{
    return g_str_equal(word->key, key);
}

static bool is_in_capitals(const Word *word)
{
    for (const char *at = word->start; at < word->end; at++)
        if (g_ascii_islower(*at))
            return false;
    return true;
}

static bool names_game(const Word *word, bool after_letter, KnownGames games)
{
    if (word->key[0] == '?')
        return true;
    return games.exists && word->key[0] && games.exists(word->key + after_letter, games.data);
}

/* Keywords that are followed by a game and a password. */
typedef struct {
    const char *first;
    const char *second; /* or NULL */
    bool takes_letter;  /* "Fberezina" */
    bool is_english;    /* prose may well begin with it */
} Opener;

static const Opener openers[] = {
    {"signon", NULL, true, false},     {"login", NULL, true, false}, {"sign", "on", true, true},
    {"log", "in", true, true},         {"hello", NULL, true, true},  {"create", NULL, false, true},
    {"observe", NULL, false, true},    {"watch", NULL, false, true}, {"play", "gops", false, false},
    {"play", "pennies", false, false},
};

/* Sets *password if `keyword` begins such a command. */
static bool opens_sign_on(const Word *keyword, const Opener *opener, KnownGames games,
                          Word *password)
{
    if (!is(keyword, opener->first))
        return false;
    Word last = opener->second ? argument_after(keyword) : *keyword;
    if (opener->second && !is(&last, opener->second))
        return false;
    Word game = argument_after(&last);
    *password = argument_after(&game);
    if (!exists(password))
        return false;
    Word after = word_after(password);
    bool ends_line = !exists(&after) || after.line != password->line;
    bool stands_out = is_in_capitals(keyword) && !is_in_capitals(&game);
    if (opener->is_english ? keyword->opens_line && stands_out && ends_line
                           : keyword->opens_line || stands_out)
        return true;
    return (keyword->opens_line || opener->takes_letter || is_in_capitals(keyword)) &&
           names_game(&game, opener->takes_letter, games);
}

static bool is_password_word(const Word *word)
{
    return is(word, "password") || is(word, "passwords") || is(word, "pw");
}

/* SET PASSWORD new; SET WAIT, PW new; RESET PASSWORD Fgame code new. */
static bool sets_password(const Word *previous, const Word *word, bool in_set, Word *secret)
{
    bool after_comma = exists(previous) && previous->end[-1] == ',';
    bool holds_comma = memchr(word->start, ',', (size_t)(word->end - word->start));
    bool sets = is(word, "setpassword") || is(word, "setpw") ||
                (is_password_word(word) && (is(previous, "set") || (in_set && after_comma))) ||
                (in_set && holds_comma &&
                 (g_str_has_suffix(word->key, "password") || g_str_has_suffix(word->key, "pw")));
    bool resets = is(word, "resetpassword") || (is_password_word(word) && is(previous, "reset"));
    if (!sets && !resets)
        return false;
    *secret = argument_after(word);
    if (resets) {
        Word code = argument_after(secret);
        *secret = argument_after(&code);
        secret->start = exists(secret) ? code.start : secret->start;
    }
    return exists(secret);
}

static bool find_secret(const Word *previous, const Word *word, bool in_set, KnownGames games,
                        Word *secret)
{
    for (size_t i = 0; i < G_N_ELEMENTS(openers); i++)
        if (opens_sign_on(word, &openers[i], games, secret))
            return true;
    return sets_password(previous, word, in_set, secret);
}

char *mask_passwords(const char *text, KnownGames games)
{
    GString *masked = g_string_new(NULL);
    const char *copied = text;
    bool in_set = false;
    Word previous = {.start = text, .end = text, .line = text, .opens_line = true};
    for (Word word = word_after(&previous); exists(&word); word = word_after(&previous)) {
        if (word.opens_line)
            in_set = g_str_has_prefix(word.key, "set");
        Word secret;
        if (find_secret(&previous, &word, in_set, games, &secret) && secret.start >= copied) {
            g_string_append(g_string_append_len(masked, copied, secret.start - copied), MASK);
            copied = secret.end;
        }
        previous = word;
    }
    return g_string_free(g_string_append(masked, copied), FALSE);
}

#include "judge/commands/reading/mask.h"

#include "adjudicator/text/spelling.h"
#include "judge/commands/command.h"
#include "judge/commands/reading/keywords.h"
#include "judge/mail/marker.h"
#include "judge/mail/shape.h"
#include "judge/mail/token.h"
#include "judge/rulesets/side_list.h"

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

/* One spelling of a command that takes a password. */
typedef struct {
    char keywords[KEY_SIZE]; /* in lower case, with no spaces */
    bool takes_game, takes_letter;
    bool is_everyday; /* prose may well begin with it */
} Opener;

typedef struct {
    Judge *judge; /* or NULL, to take any word for a game's name */
    GArray *openers;
} Masker;

static GArray *list_openers(void)
{
    GArray *openers = g_array_new(FALSE, FALSE, sizeof(Opener));
    for_each_command (command)
        for_each_pattern (pattern, command) {
            if (!(command->traits & HAS_PASSWORD))
                break;
            const char *arguments = keywords_end(command->syntax);
            g_autofree char *keywords = keywords_required(pattern, "");
            Opener opener = {.takes_letter = g_str_has_prefix(arguments, "seat"),
                             .is_everyday = command->is_meant != NULL};
            opener.takes_game = opener.takes_letter || strstr(arguments, "game");
            for (size_t i = 0; keywords[i] && i + 1 < KEY_SIZE; i++)
                opener.keywords[i] = g_ascii_tolower(keywords[i]);
            g_array_append_val(openers, opener);
        }
    return openers;
}

static bool is_game(const Masker *masker, const char *name)
{
    return *name && masker->judge && db_game_id(masker->judge->db, name);
}

static bool is_seat(const Masker *masker, const char *key)
{
    return *key && ((*key == '?' && key[1]) || is_game(masker, key + 1));
}

/* "Falpha", but not "Least" beside a game called "east". */
static bool is_real_seat(const Masker *masker, const char *key)
{
    const Game *game = is_game(masker, key + 1)
                           ? game_try(masker->judge, db_game_id(masker->judge->db, key + 1), NULL)
                           : NULL;
    return game && (strchr("m?", *key) || side_with_letter(game->turn, *key) != NO_SIDE);
}

static bool ends_line(const Word *word)
{
    Word next = word_after(word);
    return !exists(&next) || next.line != word->line;
}

/* Whether a line has too many words left, from this one on, to be a password and its options. */
static bool goes_on_as_a_sentence(Word word)
{
    enum { MOST_WORDS = 3 };
    for (int count = 1; count < MOST_WORDS && !ends_line(&word); count++)
        word = word_after(&word);
    return !ends_line(&word);
}

/* Whether `first` begins the keywords, or opens a line with a slip for them. Sets *last to the word
 * in which they end. */
static bool spells(const Word *first, const char *keywords, Word *last, bool *exact)
{
    *last = *first;
    const char *rest = keywords;
    while (*last->key && g_str_has_prefix(rest, last->key) && rest[strlen(last->key)]) {
        rest += strlen(last->key);
        *last = argument_after(last);
    }
    size_t length = strlen(rest);
    *exact = g_str_has_prefix(last->key, rest) &&
             (!last->key[length] || g_str_equal(last->key + length, "s"));
    if (*exact)
        return true;
    *last = *first;
    return first->opens_line && strlen(first->key) + 2 >= strlen(keywords) &&
           strlen(first->key) <= strlen(keywords) + 2 &&
           spelling_distance(first->key, keywords) <= (strlen(keywords) < strlen("signon") ? 1 : 2);
}

/* The word for the game among the next few: "Falpha", "F alpha" or "as France in alpha". */
static bool find_game(const Masker *masker, const Opener *opener, const Word *keywords, Word *game)
{
    enum { REACH = 4 };
    *game = *keywords;
    bool has_letter = false;
    for (int i = 0; i < (opener->is_everyday ? 2 : REACH); i++) {
        *game = argument_after(game);
        bool needs_letter = opener->takes_letter && opener->is_everyday && !has_letter;
        if (is_seat(masker, game->key) || (!needs_letter && is_game(masker, game->key)))
            return true;
        has_letter = strlen(game->key) == 1;
    }
    return false;
}

/* If `word` begins this command, returns the word before its secret; else no word. */
static Word command_at(const Masker *masker, const Opener *opener, const Word *word)
{
    Word last, game;
    bool exact;
    const Word none = {0};
    if (opener->takes_letter && g_str_has_prefix(word->key, opener->keywords) &&
        (masker->judge ? is_seat(masker, word->key + strlen(opener->keywords))
                       : !opener->is_everyday && word->key[strlen(opener->keywords)]))
        return *word; /* "SIGNONFalpha" */
    if (!spells(word, opener->keywords, &last, &exact))
        return none;
    Word first = argument_after(&last), second = argument_after(&first);
    bool is_plain = opener->is_everyday || !exact;
    bool in_capitals = is_in_capitals(word);
    if (!opener->takes_game)
        return exact && (last.start != word->start || g_str_has_prefix(word->key, "set") ||
                         in_capitals || strpbrk(first.key, G_CSET_DIGITS))
                   ? last
                   : none;
    if ((word->opens_line || opener->takes_letter || in_capitals) &&
        find_game(masker, opener, &last, &game)) {
        bool is_prose = is_plain && !in_capitals && !is_seat(masker, game.key) &&
                        goes_on_as_a_sentence(argument_after(&game));
        return is_prose ? none : game;
    }
    /* With no such game, only the way that it is written can tell. */
    bool stands_out = in_capitals && !is_in_capitals(&first);
    bool is_one_word = last.start == word->start;
    bool is_meant = !masker->judge ? word->opens_line || !is_plain
                    : is_plain || (!is_one_word && opener->takes_letter)
                        ? word->opens_line && stands_out && ends_line(&second)
                        : word->opens_line || stands_out;
    return is_meant ? first : none;
}

static bool is_like_password(const Word *word)
{
    return is(word, "pw") || is(word, "pass") ||
           (*word->key == 'p' && spelling_distance(word->key, "password") <= 2);
}

/* The word before a secret that `word` announces, or no word. */
static Word announcement_at(const Masker *masker, const Word *word, bool in_set)
{
    for (guint i = 0; i < masker->openers->len; i++) {
        const Opener *opener = &g_array_index(masker->openers, Opener, i);
        Word before = word->opens_line || *word->key == *opener->keywords
                          ? command_at(masker, opener, word)
                          : (Word){0};
        if (exists(&before))
            return before;
    }
    /* "SET WAIT, PW new", and a sign-on with its keyword left out. */
    bool follows_comma = memchr(word->start, ',', (size_t)(word->end - word->start)) ||
                         (in_set && !word->opens_line && memchr(word->start - 2, ',', 2));
    bool is_option = in_set && follows_comma &&
                     (g_str_has_suffix(word->key, "password") || g_str_has_suffix(word->key, "pw"));
    Word next = word->opens_line && masker->judge ? argument_after(word) : (Word){0};
    bool is_bare = exists(&next) && ends_line(&next) && is_real_seat(masker, word->key);
    return is_option || is_bare || (!masker->judge && is_like_password(word)) ? *word : (Word){0};
}

static void mask_tokens(GString *text)
{
    for (size_t at = 0; at < text->len;) {
        size_t digits = strspn(text->str + at, G_CSET_DIGITS "abcdefABCDEF");
        /* In a link, the plus sign before it is "%2B". */
        bool in_link = digits == TOKEN_DIGITS + 2 && at > 0 && text->str[at - 1] == '%';
        if (digits == TOKEN_DIGITS || in_link)
            memset(text->str + at + digits - TOKEN_DIGITS, '*', TOKEN_DIGITS);
        at += MAX(digits, 1);
    }
}

static char *mask(Judge *judge, const char *text)
{
    g_autoptr(GArray) openers = list_openers();
    const Masker masker = {judge, openers};
    GString *masked = g_string_new(NULL);
    const char *copied = text;
    bool in_set = false;
    Word word = {.start = text, .end = text, .line = text, .opens_line = true};
    for (word = word_after(&word); exists(&word); word = word_after(&word)) {
        if (word.opens_line)
            in_set = g_str_has_prefix(word.key, "set");
        Word before = *word.key ? announcement_at(&masker, &word, in_set) : (Word){0};
        Word secret = exists(&before) ? argument_after(&before) : before;
        /* A phone may put the password on a line of its own. */
        Word below = exists(&before) && !exists(&secret) ? word_after(&before) : secret;
        if (!exists(&secret) && exists(&below) && ends_line(&below) &&
            marker_of(below.key) == MARKER_NONE)
            secret = below;
        if (!exists(&secret))
            continue;
        g_string_append(g_string_append_len(masked, copied, secret.start - copied), MASK);
        /* In a sentence it is one word. On a line of its own it may be any of the rest. */
        bool takes_the_rest = !judge || (word.opens_line && !goes_on_as_a_sentence(secret));
        while ((takes_the_rest || is_like_password(&secret)) && !ends_line(&secret))
            secret = word_after(&secret);
        word = secret;
        copied = secret.end;
    }
    mask_tokens(g_string_append(masked, copied));
    return g_string_free(masked, FALSE);
}

char *mask_secrets(Judge *judge, const char *text)
{
    return mask(judge, text);
}

char *mask_all_that_may_be_secret(const char *text)
{
    return mask(NULL, text);
}

bool mask_may_hold_a_secret(const Request *request, const char *line)
{
    g_autofree char *certain = mask_secrets(request->judge, line);
    g_autofree char *doubtful = mask_all_that_may_be_secret(certain);
    g_autofree char *folded = g_utf8_casefold(line, -1);
    g_autofree char *password = g_utf8_casefold(request->password ? request->password : "", -1);
    g_auto(GStrv) words = g_strsplit_set(folded, " :=", -1);
    return !g_str_equal(doubtful, line) ||
           (*password && g_strv_contains((const char *const *)words, password));
}

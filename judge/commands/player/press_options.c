#include "judge/commands/player/press_options.h"

#include "judge/commands/reading/keywords.h"

typedef struct {
    const Game *game;
    const char *text;
    const char *canonical;
    size_t at;
    Page *why;
    bool has_readers;
} Options;

static void skip_separators(Options *options)
{
    options->at += strspn(options->text + options->at, " ,;:");
}

static bool take(Options *options, const char *keywords)
{
    skip_separators(options);
    size_t length = keywords_match(keywords, options->canonical + options->at).length;
    options->at += length;
    return length > 0;
}

static bool take_sign(Options *options, char sign)
{
    skip_separators(options);
    bool found = options->text[options->at] == sign;
    options->at += found;
    return found;
}

static bool refuse(Options *options, const char *name)
{
    page_add_wrapped(options->why, name, NULL);
    return false;
}

static bool ends_list(Options options)
{
    static const char *const keywords[] = {"WHITE",
                                           "UNANONYMOUS",
                                           "GREY",
                                           "ANONYMOUS",
                                           "NO FAKE",
                                           "FAKE [BROADCAST]",
                                           "FAKE [PARTIAL] TO",
                                           "TO",
                                           "ALL",
                                           "BUT",
                                           "PARTIAL"};
    skip_separators(&options);
    if (strchr("+-", options.text[options.at]))
        return true;
    /* Spaces count here, or the powers "T O" would be the keyword TO. */
    size_t word = strcspn(options.canonical + options.at, " ,;:");
    for (size_t i = 0; word > 1 && i < G_N_ELEMENTS(keywords); i++)
        if (take(&options, keywords[i]))
            return true;
    return false;
}

/* In "TO G great", the last word is the message and not five more readers. */
static bool is_prose(const Game *game, const char *word)
{
    SideList letters;
    return side_list_read(game->turn, word, SIDE_LIST_MASTER | SIDE_LIST_OBSERVERS, &letters) &&
           letters.count + letters.master + letters.observers > 1 && strpbrk(word, G_CSET_a_2_z);
}

static bool read_list(Options *options, SideList *letters)
{
    const Game *game = options->game;
    g_autoptr(GString) list = g_string_new(NULL);
    while (!ends_list(*options)) {
        skip_separators(options);
        const char *start = options->text + options->at;
        g_autofree char *word = g_strndup(start, strcspn(start, " ,;:"));
        options->at += strlen(word);
        if (list->len > 0 && (g_ascii_strcasecmp(word, "and") == 0 || g_str_equal(word, "&")))
            continue;
        if (list->len > 0 && is_prose(game, word))
            return refuse(options, "press/bad-option");
        g_string_append_printf(list, "%s%s", list->len > 0 ? "," : "", word);
    }
    if (!side_list_read(game->turn, list->str, SIDE_LIST_MASTER | SIDE_LIST_OBSERVERS, letters)) {
        side_list_explain(game->turn, letters, options->why);
        return false;
    }
    return !letters->sides || game_has_started(game) || refuse(options, "press/not-dealt");
}

/* Takes the words that open an audience, with or without FAKE before them. */
static bool take_audience(Options *options, AudienceKind *kind)
{
    *kind = AUDIENCE_ALL_BUT;
    if (take(options, "[PARTIAL] TO ALL BUT") || take_sign(options, '-'))
        return true;
    *kind = AUDIENCE_ALL;
    if (take(options, "TO ALL"))
        return true;
    *kind = AUDIENCE_NAMED;
    return take(options, "[PARTIAL] TO") || take_sign(options, '+');
}

static bool read_audience(Options *options, AudienceKind kind, Audience *audience)
{
    audience->kind = kind;
    return kind == AUDIENCE_ALL || read_list(options, &audience->named);
}

static bool read_fake(Options *options, Press *press)
{
    AudienceKind kind;
    if (take(options, "BROADCAST") || !take_audience(options, &kind))
        return true;
    return read_audience(options, kind, &press->claimed);
}

static bool set_color(Options *options, Press *press, Color color)
{
    bool first = press->color == COLOR_USUAL;
    press->color = color;
    return first || refuse(options, "press/option-twice");
}

static bool set_heading(Options *options, Press *press, Heading heading)
{
    bool first = press->heading == HEADING_USUAL;
    press->heading = heading;
    return first || refuse(options, "press/option-twice");
}

static bool read_option(Options *options, Press *press)
{
    if (take(options, "WHITE") || take(options, "UNANONYMOUS"))
        return set_color(options, press, COLOR_WHITE);
    if (take(options, "GREY") || take(options, "ANONYMOUS"))
        return set_color(options, press, COLOR_GREY);
    if (take(options, "NO FAKE"))
        return set_heading(options, press, HEADING_HONEST);
    if (g_str_has_prefix(options->canonical + options->at, "FAKE")) {
        options->at += strlen("FAKE");
        return set_heading(options, press, HEADING_FAKE) && read_fake(options, press);
    }
    AudienceKind kind;
    if (!take_audience(options, &kind))
        return refuse(options, "press/bad-option");
    if (options->has_readers)
        return refuse(options, "press/option-twice");
    options->has_readers = true;
    return read_audience(options, kind, &press->readers);
}

bool press_options_read(const Game *game, const char *text, Press *press, Page *why)
{
    g_autofree char *canonical = keywords_canonical(text);
    Options options = {.game = game, .text = text, .canonical = canonical, .why = why};
    for (skip_separators(&options); text[options.at]; skip_separators(&options))
        if (!read_option(&options, press))
            return false;
    return true;
}

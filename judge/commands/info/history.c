/* HISTORY: a game's public mail. */
#include "db/history.h"
#include "adjudicator/diplomacy/phase.h"
#include "judge/base/date.h"
#include "judge/base/limits.h"
#include "judge/commands/command.h"
#include "judge/game/views.h"
#include "judge/post/mailing.h"

typedef struct {
    Time from, to;
    gint64 lines;
    int skip_from, skip_to; /* phase indexes of the results to leave out; -1 for none */
    bool only_results;
    bool broad;
} Selection;

typedef enum { FROM, TO, LINES, EXCLSTART, EXCLEND, BROAD, NO_OPTION } Option;

static Option option_named(const char *word)
{
    static const char *const names[] = {"FROM", "TO", "LINES", "EXCLSTART", "EXCLEND", "BROAD"};
    Option option = FROM;
    while (option < NO_OPTION && g_ascii_strcasecmp(word, names[option]) != 0)
        option++;
    return option;
}

static int phase_index(const char *text)
{
    DipPhase phase;
    return dip_phase_parse(text, &phase) ? dip_phase_index(phase) : -1;
}

/* On 10 Jan, "FROM 1 Jan TO 20 Jan" does not end last year. */
static bool read_end(Request *request, const Game *game, const char *text, Selection *selection)
{
    if (!request_read_date(request, game, text, LAST_MINUTE, true, &selection->to))
        return false;
    if (selection->to < selection->from)
        request_read_end(request, game, text, selection->from, &selection->to);
    return true;
}

static bool read_option(Request *request, const Game *game, Option option, const char *value,
                        Selection *selection)
{
    bool good = false;
    if (option == FROM)
        return request_read_date(request, game, value, 0, true, &selection->from);
    if (option == TO)
        return read_end(request, game, value, selection);
    if (option == LINES)
        good = g_ascii_string_to_signed(value, 10, 1, G_MAXINT, &selection->lines, NULL);
    else if (option == EXCLSTART)
        good = selection->only_results = (selection->skip_from = phase_index(value)) >= 0;
    else if (option == EXCLEND)
        good = (selection->skip_to = phase_index(value)) >= 0;
    else if (option == BROAD)
        good = selection->broad = !*value;
    if (!good)
        request_refuse(request, "history/bad-option", NULL);
    return good;
}

static bool read_options(Request *request, const Game *game, char **words, Selection *selection)
{
    while (*words) {
        Option option = option_named(*words++);
        g_autoptr(GString) value = g_string_new(NULL);
        for (; *words && option_named(*words) == NO_OPTION; words++)
            g_string_append_printf(value, "%s%s", value->len ? " " : "", *words);
        if (!read_option(request, game, option, value->str, selection))
            return false;
    }
    return true;
}

static bool is_selected(const HistoryEntry *entry, const Selection *selection)
{
    if (entry->at < selection->from || entry->at / MINUTE > selection->to / MINUTE)
        return false;
    if (entry->kind != HISTORY_RESULTS)
        return !selection->only_results || selection->broad;
    int index = phase_index(entry->phase);
    return selection->skip_from < 0 || index < selection->skip_from || index > selection->skip_to;
}

static char *entry_text(const Game *game, const HistoryEntry *entry, GTimeZone *zone)
{
    g_autoptr(Page) page = page_new(game->judge->templates);
    bool is_report = entry->kind == HISTORY_RESULTS || entry->kind == HISTORY_START;
    g_autofree char *subject =
        is_report ? letter_subject(game, entry->phase, entry->subject) : NULL;
    g_autofree char *date = date_format_history(entry->at, zone);
    page_add(page, "history/entry", "date", date, "subject", subject, "game", game->row->name,
             NULL);
    page_break(page);
    /* Nobody may forge an entry's heading in his press. */
    g_auto(GStrv) lines = g_strsplit(entry->text, "\n", -1);
    for (char **line = lines; *line; line++) {
        bool forged =
            g_ascii_strncasecmp(*line + strspn(*line, " \t"), "Date:", strlen("Date:")) == 0;
        g_string_append_printf(page->text, "%s%s%s", forged ? ">" : "", *line, line[1] ? "\n" : "");
    }
    page_break(page);
    return g_strdup(page->text->str);
}

/* Adds as many of the text's lines as are left, and says whether that was all of them. */
static bool add_lines(Page *page, const char *text, gint64 *left)
{
    const char *end = text;
    for (; *end && *left > 0; --*left)
        end = strchr(end, '\n') + 1;
    g_string_append_len(page->text, text, end - text);
    return !*end && page->text->len < LIMIT_REPLY_BYTES;
}

static void add_history(Request *request, const Game *game, Selection *selection)
{
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, game, request->from);
    g_autofree char *from = date_format(MAX(selection->from, game->row->created_at), zone);
    g_autofree char *to = date_format(MIN(selection->to, request->judge->now), zone);
    page_break(request->reply);
    page_add(request->reply, "history/heading", "game", game->row->name, "from", from, "to", to,
             NULL);
    page_break(request->reply);

    g_autoptr(GPtrArray) entries = view_history(game, request_reader(request, game));
    bool whole = true;
    for (guint i = 0; whole && i < entries->len; i++)
        if (is_selected(entries->pdata[i], selection)) {
            g_autofree char *text = entry_text(game, entries->pdata[i], zone);
            whole = add_lines(request->reply, text, &selection->lines);
        }
    request_say(request, whole ? "history/end" : "history/cut-short", NULL);
}

static void history(Request *request, const Args *args)
{
    char **words = args->words;
    const Game *game = request_optional_game(request, &words);
    Selection selection = {
        .to = G_MAXINT64, .lines = G_MAXINT64, .skip_from = -1, .skip_to = G_MAXINT};
    if (game && read_options(request, game, words, &selection))
        add_history(request, game, &selection);
}

const Command history_commands[] = {
    {.syntax = "HISTORY [game] [options...]",
     .help = "history/help",
     .traits = COSTLY,
     .run = history},
    {0},
};

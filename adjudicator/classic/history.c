#include "adjudicator/classic/history.h"

#include "adjudicator/classic/lines.h"

#include <string.h>

/* One mail of the history. Lines are indexes into `lines`. */
typedef struct {
    GStrv lines;
    const char *subject;
    int first, end;
} Entry;

static void line_clear(void *data)
{
    ClassicLine *line = data;
    g_free(line->label);
    g_free(line->text);
}

static GArray *lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ClassicLine));
    g_array_set_clear_func(lines, line_clear);
    return lines;
}

static void turn_free(void *data)
{
    ClassicTurn *turn = data;
    g_array_unref(turn->orders);
    g_array_unref(turn->owners);
    g_free(turn->victor);
    g_free(turn);
}

void classic_history_free(ClassicHistory *history)
{
    g_free(history->game);
    g_free(history->variant);
    g_free(history->ending);
    g_ptr_array_unref(history->turns);
    g_free(history);
}

/* Forgets a phase and all that followed it. */
static void roll_back(ClassicHistory *history, DipPhase phase)
{
    g_clear_pointer(&history->ending, g_free);
    for (guint i = history->turns->len; i-- > 0;) {
        const ClassicTurn *turn = history->turns->pdata[i];
        if (dip_phase_index(turn->phase) < dip_phase_index(phase))
            break;
        g_ptr_array_remove_index(history->turns, i);
    }
}

static ClassicTurn *begin_turn(ClassicHistory *history, const char *line, int number)
{
    if (!strstr(line, " for ") && !strstr(line, " FOR "))
        return NULL;
    g_auto(GStrv) found = classic_match("^(?:(Movement)|(Retreat)|Adjustment)s? (?:results|orders) "
                                        "for (?:(Spring|Summer)|Fall|Autumn|Winter) of (\\d{1,4})",
                                        line);
    if (!found)
        return NULL;
    DipPhase phase = {.year = (int)g_ascii_strtoll(found[4], NULL, 10), .kind = DIP_ADJUSTMENT};
    if (*found[1] || *found[2])
        phase.kind = *found[1] ? DIP_MOVEMENT : DIP_RETREAT;
    phase.season = *found[3] && phase.kind != DIP_ADJUSTMENT ? DIP_SPRING : DIP_FALL;
    roll_back(history, phase);
    ClassicTurn *turn = g_new(ClassicTurn, 1);
    *turn = (ClassicTurn){number, phase, lines_new(), lines_new(), NULL};
    g_ptr_array_add(history->turns, turn);
    return turn;
}

static bool continues(const char *line, const char *next)
{
    bool finished = g_str_has_suffix(line, ".") || g_str_has_suffix(line, "*)");
    return *next && !strchr(next, ':') && (!finished || g_str_has_prefix(next, "(*"));
}

/* Reads the labeled line at *at, and leaves *at on the last line that continues it. */
static ClassicLine labeled_line(const Entry *entry, int *at)
{
    const char *first = entry->lines[*at];
    const char *colon = strchr(first, ':');
    ClassicLine line = {*at + 1, g_strchomp(g_strndup(first, (size_t)(colon - first))), NULL};
    GString *text = g_string_new(colon + 1);
    while (*at + 1 < entry->end && continues(entry->lines[*at], entry->lines[*at + 1]))
        g_string_append_printf(text, " %s", entry->lines[++*at]);
    line.text = g_strstrip(g_string_free(text, FALSE));
    return line;
}

static void add_line(ClassicTurn *turn, ClassicLine line, bool in_tables)
{
    if (!in_tables) {
        g_array_append_val(turn->orders, line);
    } else if (!classic_matches("^\\d+ Supply cent", line.text)) {
        g_array_append_val(turn->owners, line);
    } else {
        if (!turn->victor && classic_matches("VICTORY", line.text))
            turn->victor = g_strdup(line.label);
        line_clear(&line);
    }
}

static void read_results(ClassicHistory *history, const Entry *entry)
{
    ClassicTurn *turn = NULL;
    bool in_tables = false;
    for (int at = entry->first; at < entry->end; at++) {
        const char *line = entry->lines[at];
        ClassicTurn *next = begin_turn(history, line, at + 1);
        if (next) {
            turn = next;
            in_tables = false;
        } else if (!turn || !*line) {
            continue;
        } else if (classic_matches("^The (next phase of|deadline for|game is over)", line)) {
            return;
        } else if (classic_matches("^Ownership of supply cent", line)) {
            in_tables = true;
        } else if (strchr(line, ':') && !g_str_has_suffix(line, ":")) {
            add_line(turn, labeled_line(entry, &at), in_tables);
        }
    }
}

static void read_paragraph(ClassicHistory *history, const char *text, int number)
{
    g_auto(GStrv) ending =
        classic_match("\\bGame \\S+ (?:has been declared a draw (?:between|among)|"
                      "(?:has been )?(?:conceded|awarded) to) ([^.]+)\\.",
                      text);
    g_auto(GStrv) rollback = classic_match("\\brolled back to .*?([SFW]\\d+[MRBA])\\b", text);
    g_auto(GStrv) centers = classic_match("\\bWinning Centers: (\\d{1,3})\\b", text);
    DipPhase phase;
    if (ending || classic_matches("\\b(has resumed|been resumed|resumed game)\\b", text)) {
        g_free(history->ending);
        history->ending = ending ? g_strdup(ending[1]) : NULL;
        history->ending_line = number;
    }
    if (rollback && dip_phase_parse(rollback[1], &phase))
        roll_back(history, phase);
    if (centers) {
        history->centers_to_win = (int)g_ascii_strtoll(centers[1], NULL, 10);
        history->builds_anywhere = classic_matches("Flags:[^:]*\\bAny ?Cent", text);
    }
}

/* What follows a heading of press is a player's word, and may be a lie. */
static bool begins_press(const char *line)
{
    return classic_matches("^(Broadcast|Postal|Message|Press|Diary)\\b", line);
}

static void read_notice(ClassicHistory *history, const Entry *entry)
{
    g_autoptr(GString) paragraph = g_string_new(NULL);
    for (int at = entry->first; at <= entry->end; at++) {
        const char *line = at < entry->end ? entry->lines[at] : "";
        if (*line && begins_press(line))
            return;
        if (*line) {
            g_string_append_printf(paragraph, "%s ", line);
        } else if (paragraph->len) {
            read_paragraph(history, paragraph->str, at);
            g_string_truncate(paragraph, 0);
        }
    }
}

static void read_entry(ClassicHistory *history, const Entry *entry)
{
    /* A game may itself be called "results", which then stands after a colon or in quotes. */
    if (classic_matches("\\s(Broadcast|Press)\\b(?!')", entry->subject) &&
        !classic_matches("Diplomacy results", entry->subject))
        return;
    if (classic_matches("\\sresults\\b", entry->subject) &&
        !classic_matches("Diplomacy notice", entry->subject))
        read_results(history, entry);
    else
        read_notice(history, entry);
}

static void read_banner(ClassicHistory *history, GStrv lines)
{
    for (; *lines && !history->variant; lines++) {
        if (!g_str_has_prefix(*lines, "::"))
            continue;
        g_auto(GStrv) found =
            classic_match("Game: ?(\\S+) Variant: ?(.+?)(?:,? Gunboat.*| \\w+:.*)?$", *lines);
        if (found) {
            history->game = g_utf8_strdown(found[1], -1);
            history->variant = g_strdup(found[2]);
        }
    }
}

/* A judge defuses "Date:" in press only as it is written here, so nothing looser will do. */
static bool begins_entry(char *const *written)
{
    return written[0] && written[1] && g_str_has_prefix(written[0], "Date:") &&
           g_str_has_prefix(written[1], "Subject:");
}

ClassicHistory *classic_history_read(const char *text)
{
    ClassicHistory *history = g_new0(ClassicHistory, 1);
    history->turns = g_ptr_array_new_with_free_func(turn_free);
    g_auto(GStrv) lines = classic_lines(text);
    g_auto(GStrv) written = g_strsplit(text, "\n", -1);
    read_banner(history, lines);
    Entry entry = {.lines = lines};
    for (int at = 0;; at++) {
        if (lines[at] && !begins_entry(&written[at]))
            continue;
        entry.end = at;
        if (entry.subject)
            read_entry(history, &entry);
        if (!lines[at])
            return history;
        entry.subject = lines[++at];
        entry.first = at + 1;
    }
}

#include "adjudicator/classic/history.h"

#include "adjudicator/classic/lines.h"

#include <string.h>

/* One mail, by itself or in a HISTORY. */
typedef struct {
    ClassicCursor cursor;
    ClassicTrust trust;
    bool may_be_stray; /* it may be a copy, or out of order */
} Entry;

ClassicHistory *classic_history_new(void)
{
    ClassicHistory *history = g_new0(ClassicHistory, 1);
    history->turns = g_ptr_array_new_with_free_func((GDestroyNotify)classic_turn_free);
    history->listings = g_ptr_array_new_with_free_func((GDestroyNotify)classic_turn_free);
    return history;
}

void classic_history_free(ClassicHistory *history)
{
    g_free(history->game);
    g_free(history->variant);
    g_free(history->ending);
    g_ptr_array_unref(history->turns);
    g_ptr_array_unref(history->listings);
    g_free(history);
}

/* How many of the turns come before the phase with this index. */
static guint count_before(const GPtrArray *turns, int index)
{
    guint count = turns->len;
    while (count > 0 && dip_phase_index(((ClassicTurn *)turns->pdata[count - 1])->phase) >= index)
        count--;
    return count;
}

/* Forgets a phase's results and all that followed them. */
static void roll_back(ClassicHistory *history, DipPhase phase)
{
    int index = dip_phase_index(phase);
    g_clear_pointer(&history->ending, g_free);
    g_ptr_array_set_size(history->turns, (int)count_before(history->turns, index));
    g_ptr_array_set_size(history->listings, (int)count_before(history->listings, index + 1));
}

static void add_results(ClassicHistory *history, ClassicTurn *turn, bool may_be_stray)
{
    int index = dip_phase_index(turn->phase);
    guint place = count_before(history->turns, index);
    const ClassicTurn *held = place < history->turns->len ? history->turns->pdata[place] : NULL;
    bool is_again = held && dip_phase_index(held->phase) == index;
    if (may_be_stray && is_again && classic_turn_equal(held, turn)) {
        classic_turn_free(turn);
        return;
    }
    if (!may_be_stray || is_again)
        roll_back(history, turn->phase);
    else if (!held)
        g_clear_pointer(&history->ending, g_free);
    g_ptr_array_insert(history->turns, (int)place, turn);
}

static void add_listing(ClassicHistory *history, ClassicTurn *listing)
{
    int index = dip_phase_index(listing->phase);
    guint place = count_before(history->listings, index);
    if (place < count_before(history->listings, index + 1))
        g_ptr_array_remove_index(history->listings, place);
    g_ptr_array_insert(history->listings, (int)place, listing);
}

static void add_section(ClassicHistory *history, Entry *entry, ClassicTurn *turn)
{
    if (!history->game)
        history->game = g_strdup(turn->game);
    if (turn->heading == CLASSIC_LISTING) {
        add_listing(history, turn);
        return;
    }
    bool is_plain = turn->heading == CLASSIC_RESULTS || turn->closed;
    if (entry->trust < (is_plain ? CLASSIC_TRUST_HEADINGS : CLASSIC_TRUST_SUBJECT)) {
        classic_turn_free(turn);
        return;
    }
    if (turn->closed && entry->trust == CLASSIC_TRUST_SUBJECT)
        entry->trust = CLASSIC_TRUST_NOTICES;
    add_results(history, turn, entry->may_be_stray);
}

static void read_paragraph(ClassicHistory *history, const char *text, int number)
{
    g_auto(GStrv) ending = classic_match(
        "\\b(?:Game \\S+ (?:has been )?|The game was )(?:declared a draw (?:between|among)|"
        "(?:conceded|awarded) to|won by) ([^.]+)\\.",
        text);
    g_auto(GStrv) rollback =
        classic_match("\\brolled (?:game \\S+ )?back to .*?([SFW]\\d+[MRBA])\\b", text);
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

/* Reads up to the first heading of press. */
static void read_entry(ClassicHistory *history, Entry entry)
{
    ClassicCursor *cursor = &entry.cursor;
    g_autoptr(GString) paragraph = g_string_new(NULL);
    while (cursor->at <= cursor->end) {
        const char *line = cursor->at < cursor->end ? cursor->lines[cursor->at] : "";
        if (classic_begins_press(line))
            return;
        ClassicTurn *section = *line ? classic_section_read(cursor) : NULL;
        if (section) {
            add_section(history, &entry, section);
            continue;
        }
        if (*line && *line != '>') {
            g_string_append_printf(paragraph, "%s ", line);
        } else if (paragraph->len) {
            read_paragraph(history, paragraph->str, cursor->offset + cursor->at);
            g_string_truncate(paragraph, 0);
        }
        cursor->at++;
    }
}

/* A game may itself be called "press" or "results", which then stands after a colon or in
 * quotes. */
bool classic_is_press_subject(const char *subject)
{
    return classic_matches("\\s(Broadcast|Press)\\b(?!')", subject) &&
           !classic_matches("Diplomacy results", subject);
}

static ClassicTrust trust_of(const char *subject)
{
    bool results =
        classic_matches("\\sresults\\b", subject) && !classic_matches("Diplomacy notice", subject);
    return results ? CLASSIC_TRUST_SUBJECT : CLASSIC_TRUST_NOTICES;
}

static void read_banner(ClassicHistory *history, const char *line)
{
    g_auto(GStrv) found =
        classic_match("Game: ?(\\S+) Variant: ?(.+?)(?:,? Gunboat.*| \\w+:.*)?$", line);
    if (found && !history->variant) {
        g_free(history->game);
        history->game = g_utf8_strdown(found[1], -1);
        history->variant = g_strdup(found[2]);
    }
}

/* Takes what the judge itself says above any press. Returns whether the text is a HISTORY. */
static bool read_top(ClassicHistory *history, GStrv lines)
{
    bool is_history = false;
    for (; *lines && !classic_begins_press(*lines); lines++) {
        if (g_str_has_prefix(*lines, "::"))
            read_banner(history, *lines);
        is_history |= g_str_has_prefix(*lines, "History information for");
        if (g_str_has_prefix(*lines, "Th"))
            history->hides_units |=
                classic_matches("^(This game is (blind|played in fog)|These results show only|"
                                "The units in this game are hidden)",
                                *lines);
    }
    return is_history;
}

/* A judge defuses "Date:" in press only as it is written here, so nothing looser will do. */
static bool begins_entry(char *const *written)
{
    return written[0] && written[1] && g_str_has_prefix(written[0], "Date:") &&
           g_str_has_prefix(written[1], "Subject:");
}

/* `entry` is for what comes before the first of the text's own entries. */
static void read_text(ClassicHistory *history, const char *text, Entry entry)
{
    g_auto(GStrv) lines = classic_lines(text);
    g_auto(GStrv) written = g_strsplit(text, "\n", -1);
    bool has_entries = read_top(history, lines) || !entry.may_be_stray;
    const char *subject = "";
    entry.cursor.lines = lines;
    for (int at = 0;; at++) {
        if (lines[at] && !(has_entries && begins_entry(&written[at])))
            continue;
        entry.cursor.end = at;
        if (!classic_is_press_subject(subject))
            read_entry(history, entry);
        if (!lines[at])
            return;
        subject = lines[++at];
        entry.trust = trust_of(subject);
        entry.cursor.at = at + 1;
    }
}

void classic_history_add_mail(ClassicHistory *history, const char *text, int offset,
                              ClassicTrust trust)
{
    read_text(history, text, (Entry){{.offset = offset}, trust, true});
}

ClassicHistory *classic_history_read(const char *text)
{
    ClassicHistory *history = classic_history_new();
    read_text(history, text, (Entry){.trust = CLASSIC_TRUST_HEADINGS});
    return history;
}

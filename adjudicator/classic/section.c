#include "adjudicator/classic/section.h"

#include "adjudicator/classic/lines.h"

#include <string.h>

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

void classic_turn_free(ClassicTurn *turn)
{
    g_array_unref(turn->orders);
    g_array_unref(turn->owners);
    g_free(turn->victor);
    g_free(turn->game);
    g_free(turn);
}

bool classic_turn_equal(const ClassicTurn *a, const ClassicTurn *b)
{
    bool equal = a->orders->len == b->orders->len;
    for (guint i = 0; equal && i < a->orders->len; i++)
        equal = g_str_equal(g_array_index(a->orders, ClassicLine, i).text,
                            g_array_index(b->orders, ClassicLine, i).text);
    return equal;
}

/* "Press: White" is a line of a game's settings. */
bool classic_begins_press(const char *line)
{
    return *line && strchr("BPMDbpmd", *line) &&
           classic_matches("^(Broadcast|Postal|Message|Press|Diary)\\b(?![:-])", line);
}

enum { KIND = 1, NOUN, LISTED_KIND, SEASON, YEAR, GAME };

static GStrv match_heading(const char *line)
{
    if (!strstr(line, " for ") && !strstr(line, " FOR ") && !strstr(line, " For "))
        return NULL;
    return classic_match("^(?:(Movement|Retreat|Adjustment)s? (results|orders)|"
                         "Status of the (Movement|Retreat|Adjustment)s? phase|Starting position) "
                         "for (Spring|Summer|Fall|Autumn|Winter) of (\\d{1,4})"
                         "(?:\\.? ?\\((\\w+)\\.\\d+\\))?",
                         line);
}

static DipPhase phase_of(GStrv heading)
{
    char kind = g_ascii_tolower(*heading[*heading[KIND] ? KIND : LISTED_KIND]);
    char season = g_ascii_tolower(*heading[SEASON]);
    DipPhase phase = {(int)g_ascii_strtoll(heading[YEAR], NULL, 10), DIP_FALL, DIP_ADJUSTMENT};
    if (kind == 'a' || (!kind && season == 'w'))
        return phase;
    phase.kind = kind == 'r' ? DIP_RETREAT : DIP_MOVEMENT;
    phase.season = season == 's' ? DIP_SPRING : DIP_FALL;
    return phase;
}

static bool continues(const char *line, const char *next)
{
    bool finished = g_str_has_suffix(line, ".") || g_str_has_suffix(line, "*)");
    return *next && !strchr(next, ':') && (!finished || g_str_has_prefix(next, "(*"));
}

/* Leaves the cursor on the last line that continues this one. */
static ClassicLine labeled_line(ClassicCursor *cursor)
{
    GStrv lines = cursor->lines;
    const char *first = lines[cursor->at];
    const char *colon = strchr(first, ':');
    ClassicLine line = {cursor->offset + cursor->at + 1,
                        g_strchomp(g_strndup(first, (size_t)(colon - first))), NULL};
    GString *text = g_string_new(colon + 1);
    while (cursor->at + 1 < cursor->end && continues(lines[cursor->at], lines[cursor->at + 1]))
        g_string_append_printf(text, " %s", lines[++cursor->at]);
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

static void read_body(ClassicTurn *turn, ClassicCursor *cursor)
{
    for (bool in_tables = false; cursor->at < cursor->end; cursor->at++) {
        const char *line = cursor->lines[cursor->at];
        if (!*line)
            continue;
        g_auto(GStrv) heading = match_heading(line);
        turn->closed = classic_matches("^The (next phase of|game is over)", line);
        if (heading || turn->closed || classic_matches("^The deadline for", line) ||
            classic_begins_press(line))
            return;
        if (classic_matches("^Ownership of supply cent", line))
            in_tables = true;
        else if (strchr(line, ':') && !g_str_has_suffix(line, ":"))
            add_line(turn, labeled_line(cursor), in_tables);
        else if (turn->heading == CLASSIC_LISTING && turn->owners->len)
            return;
    }
}

ClassicTurn *classic_section_read(ClassicCursor *cursor)
{
    g_auto(GStrv) heading = match_heading(cursor->lines[cursor->at]);
    if (!heading)
        return NULL;
    ClassicTurn *turn = g_new(ClassicTurn, 1);
    *turn = (ClassicTurn){.number = cursor->offset + ++cursor->at,
                          .heading = CLASSIC_LISTING,
                          .phase = phase_of(heading),
                          .game = *heading[GAME] ? g_ascii_strdown(heading[GAME], -1) : NULL,
                          .orders = lines_new(),
                          .owners = lines_new()};
    if (*heading[NOUN])
        turn->heading = g_ascii_tolower(*heading[NOUN]) == 'r' ? CLASSIC_RESULTS : CLASSIC_ORDERS;
    read_body(turn, cursor);
    return turn;
}

#include "judge/commands/reading/script.h"

#include "judge/base/limits.h"
#include "judge/mail/marker.h"
#include "judge/mail/shape.h"
#include "judge/mail/typed.h"

enum { TOO_LONG_CHARACTERS_KEPT = 60 };

void script_line_free(ScriptLine *line)
{
    g_free(line->text);
    g_free(line);
}

Script script_start(const MailLines *lines)
{
    return (Script){.lines = lines};
}

static bool ends_reading(const MailLine *line)
{
    return line->kind == LINE_SIGNATURE || line->kind == LINE_CUT;
}

static bool has_words(const MailLine *line)
{
    return line->kind == LINE_OWN && !shape_is_blank(line->text) && !shape_is_rule(line->text);
}

/* NULL if nothing of the line is left to read. */
static ScriptLine *line_new(const MailLine *source)
{
    if (!has_words(source))
        return NULL;
    const char *start = shape_skip_blanks(source->text);
    g_autoptr(ScriptLine) line = g_new0(ScriptLine, 1);
    line->raw = source->text;
    line->width = shape_width(source->text);
    line->too_long = strlen(start) > LIMIT_LINE_BYTES;
    line->text =
        line->too_long ? g_utf8_substring(start, 0, TOO_LONG_CHARACTERS_KEPT) : typed_clean(start);
    return *line->text ? g_steal_pointer(&line) : NULL;
}

static const MailLine *upcoming(const Script *script)
{
    return script->next < script->lines->count ? &script->lines->line[script->next] : NULL;
}

ScriptLine *script_next(Script *script)
{
    ScriptLine *line = NULL;
    for (; !line && upcoming(script) && !ends_reading(upcoming(script)); script->next++)
        line = line_new(upcoming(script));
    return line;
}

ScriptLine *script_peek(const Script *script)
{
    return upcoming(script) ? line_new(upcoming(script)) : NULL;
}

static Marker own_marker(const MailLine *line)
{
    return line->kind == LINE_OWN ? marker_of(line->text) : MARKER_NONE;
}

/* Finds the ENDPRESS of the block that begins at the cursor. One that follows a SIGNOFF and then
 * another opening belongs to an old mail below. */
static bool find_closing(const Script *script, size_t *index)
{
    bool signed_off = false;
    for (*index = script->next; *index < script->lines->count; ++*index) {
        Marker marker = own_marker(&script->lines->line[*index]);
        if (marker == MARKER_ENDPRESS)
            return true;
        if (signed_off && (marker == MARKER_SIGNON || marker == MARKER_PRESS))
            return false;
        signed_off |= marker == MARKER_SIGNOFF;
    }
    return false;
}

static void add_line(GString *text, const char *line)
{
    g_string_append_c(g_string_append(text, line), '\n');
}

static void take_closed(Script *script, size_t closing, GString *text)
{
    for (; script->next < closing; script->next++)
        add_line(text, upcoming(script)->text);
    script->next++;
}

static void take_open(Script *script, GString *text)
{
    bool after_blank = false;
    bool after_gap = false; /* where a quotation was, one blank line is enough */
    for (const MailLine *line; (line = upcoming(script)); script->next++) {
        if (ends_reading(line) || own_marker(line) == MARKER_SIGNOFF)
            return;
        bool blank = shape_is_blank(line->text);
        after_gap = line->kind != LINE_OWN || (after_gap && blank);
        if (line->kind == LINE_OWN && !(after_gap && after_blank)) {
            add_line(text, line->text);
            after_blank = blank;
        }
    }
}

static void drop_outer_blank_lines(GString *text)
{
    const char *first = NULL;
    const char *end = text->str;
    for (const char *at = text->str; *(at = shape_skip_blanks(at)); at = end) {
        first = first ? first : at;
        end = at + strcspn(at, "\n") + 1;
    }
    while (first && first > text->str && first[-1] != '\n')
        first--;
    gssize leading = first ? first - text->str : 0;
    g_string_erase(g_string_truncate(text, (size_t)(end - text->str)), 0, leading);
}

char *script_take_block(Script *script)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t closing = 0;
    if (find_closing(script, &closing))
        take_closed(script, closing, text);
    else
        take_open(script, text);
    drop_outer_blank_lines(text);
    return g_strdup(text->str);
}

size_t script_lines_left(const Script *script)
{
    size_t count = 0;
    for (Script ahead = *script; upcoming(&ahead); ahead.next++) {
        const MailLine *line = upcoming(&ahead);
        if (ends_reading(line) || own_marker(line) == MARKER_SIGNOFF)
            break;
        count += has_words(line);
    }
    return count;
}

char *script_whole_text(const MailLines *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < lines->count; i++)
        add_line(text, lines->line[i].text);
    return g_strdup(text->str);
}

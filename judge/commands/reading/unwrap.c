#include "judge/commands/reading/unwrap.h"

#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/limits.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/syntax.h"
#include "judge/mail/shape.h"
#include "judge/mail/typed.h"

bool line_reads_well(Request *request, const char *line)
{
    g_auto(Parsed) parsed = syntax_parse(request, line);
    return parsed.args.command ? parsed.well_formed : orders_read_well(request, line);
}

static bool may_be_continued(Request *request, const char *line)
{
    g_auto(Parsed) parsed = syntax_parse(request, line);
    return !parsed.args.command || !(parsed.args.command->traits & (TAKES_BLOCK | HAS_PASSWORD));
}

/* Whether the order that spans the break reads only when joined, whatever its neighbors do. */
static bool mends_an_order(const Request *request, const char *above, const char *below,
                           const char *joined)
{
    g_auto(GStrv) before = dip_order_split(NULL, above);
    g_auto(GStrv) after = dip_order_split(NULL, below);
    g_auto(GStrv) whole = dip_order_split(NULL, joined);
    guint count = g_strv_length(before);
    return count > 0 && *after && g_strv_length(whole) == count + g_strv_length(after) - 1 &&
           orders_read_well(request, whole[count - 1]) && !orders_read_well(request, *after);
}

static bool ends_in_stop(const ScriptLine *line)
{
    const char *stop = strrchr(line->raw, '.');
    return stop && shape_is_blank(stop + 1);
}

char *unwrap_line(Request *request, const ScriptLine *line)
{
    g_autoptr(GString) raw = g_string_new(line->raw);
    char *text = g_strdup(line->text);
    request->ends_in_stop = ends_in_stop(line);
    for (int width = line->width; width >= SCRIPT_WRAP_COLUMNS && raw->len < LIMIT_LINE_BYTES;) {
        g_autoptr(ScriptLine) next = script_peek(&request->script);
        if (!next || next->too_long || !may_be_continued(request, text))
            break;
        g_string_append_printf(raw, " %s", next->raw);
        g_autofree char *joined = typed_clean(raw->str);
        bool goes_on = next->width >= SCRIPT_WRAP_COLUMNS && orders_begin_well(request, joined);
        bool fits = goes_on || line_reads_well(request, joined) ||
                    mends_an_order(request, text, next->text, joined);
        if (!fits || (line_reads_well(request, text) && line_reads_well(request, next->text)) ||
            might_hold_password(request, next->text))
            break;
        g_free(text);
        text = g_steal_pointer(&joined);
        width = next->width;
        request->ends_in_stop = ends_in_stop(next);
        script_line_free(script_next(&request->script));
    }
    return text;
}

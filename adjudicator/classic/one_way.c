/* Links that a classic map lists from one end only. */
#include "adjudicator/classic/board.h"

static bool has_link(const ClassicProvince *from, const ClassicLink *wanted)
{
    for (guint i = 0; i < from->links->len; i++) {
        const ClassicLink *link = &g_array_index(from->links, ClassicLink, i);
        if (link->to == wanted->to && link->type == wanted->type &&
            link->from_coast == wanted->from_coast && link->to_coast == wanted->to_coast)
            return true;
    }
    return false;
}

static void mend_province(ClassicBoard *board, ClassicProvince *from, ClassicOneWay remedy)
{
    for (guint i = from->links->len; i-- > 0;) {
        ClassicLink link = g_array_index(from->links, ClassicLink, i);
        ClassicLink back = {link.line, link.type, link.to_coast, link.from_coast, from, link.weak};
        if (link.to->impassable || has_link(link.to, &back))
            continue;
        bool both = remedy == CLASSIC_ONE_WAY_BOTH;
        g_string_append_printf(board->warnings, "line %d: the one-way link from %s to %s %s.\n",
                               link.line, from->name, link.to->name,
                               both ? "now runs both ways" : "is dropped");
        if (both)
            g_array_append_val(link.to->links, back);
        else
            g_array_remove_index(from->links, i);
    }
}

void classic_mend_one_way(ClassicBoard *board, ClassicOneWay remedy)
{
    for (guint i = 0; remedy != CLASSIC_ONE_WAY_FAULT && i < board->provinces->len; i++)
        mend_province(board, board->provinces->pdata[i], remedy);
}

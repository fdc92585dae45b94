/* MY PRESS: what a seat has sent and received, as it saw it then. */
#include "db/press.h"
#include "judge/base/limits.h"
#include "judge/commands/command.h"

static char *entry_for(const Request *request, const PressCopy *copy)
{
    g_autoptr(PressRow) press = db_press(request->judge->db, copy->press_id);
    g_autofree char *date = request_date(request, request->game, copy->at);
    g_autoptr(Page) page = page_new(request->judge->templates);
    page_add(page, "press/log-entry", "sent", FLAG(copy->sent), "phase", copy->phase, "date", date,
             "heading", copy->heading, NULL);
    page_break(page);
    page_add_text(page, press ? press->text : "");
    return g_strdup(page->text->str);
}

static void my_press(Request *request, const Args *args)
{
    gint64 most = G_MAXINT;
    if (args->count > 0 &&
        !g_ascii_string_to_signed(args->words[0], 10, 1, G_MAXINT, &most, NULL)) {
        request_refuse(request, "press/log-count", NULL);
        return;
    }
    g_autoptr(GPtrArray) copies = db_press_copies(request->judge->db, request->seat->id, (int)most);
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    size_t size = request->reply->text->len;
    while (entries->len < copies->len && size < LIMIT_REPLY_BYTES / 2) {
        char *entry = entry_for(request, copies->pdata[entries->len]);
        size += strlen(entry);
        g_ptr_array_add(entries, entry);
    }
    request_say(request, copies->len > 0 ? "press/log" : "press/log-empty", "omitted",
                entries->len < copies->len ? DIGITS(copies->len - entries->len) : "", NULL);
    for (guint i = entries->len; i-- > 0;) {
        page_break(request->reply);
        page_add_text(request->reply, entries->pdata[i]);
    }
}

const Command press_log_commands[] = {
    {.syntax = "MY PRESS [count]",
     .help = "press/help-log",
     .who = ROLE_ANY,
     .traits = BY_REPLY | COSTLY,
     .run = my_press},
    {0},
};

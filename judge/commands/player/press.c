#include "judge/commands/player/press.h"

#include "judge/commands/player/press_options.h"
#include "judge/game/seats.h"
#include "judge/play/press.h"

/* Press that orders further down in the same mail may yet allow. */
typedef struct {
    Press press;
    char *text;
    char *quote;
} Waiting;

static void waiting_free(void *data)
{
    Waiting *waiting = data;
    g_free(waiting->text);
    g_free(waiting->quote);
    g_free(waiting);
}

static void send_and_confirm(Request *request, const Press *press)
{
    Game *game = request->game;
    press_send(game, press);
    g_autofree char *heading = press_heading(game, press, press->writer);
    g_autofree char *fake =
        press->heading == HEADING_FAKE ? press_heading(game, press, NULL) : NULL;
    bool gets_it_by_mail =
        !press->postal && press->readers.kind == AUDIENCE_ALL && !press->writer->no_broadcasts;
    request_say(request, press->postal ? "press/held" : "press/sent", "grey",
                FLAG(press->color == COLOR_GREY), "answer", FLAG(press->answers), "fake", fake,
                NULL);
    page_break(request->reply);
    page_add_text(request->reply, heading);
    page_break(request->reply);
    if (gets_it_by_mail)
        page_add(request->reply, "press/own-copy", NULL);
    else
        page_add_text(request->reply, press->text);
}

void press_finish(Request *request)
{
    g_autoptr(GPtrArray) all = g_steal_pointer(&request->waiting_press);
    for (guint i = 0; all && i < all->len; i++) {
        Waiting *waiting = all->pdata[i];
        const char *bar = press_bar(request->game, &waiting->press);
        if (!bar) {
            send_and_confirm(request, &waiting->press);
            continue;
        }
        g_free(request->quote);
        request->quote = g_steal_pointer(&waiting->quote);
        request_refuse(request, bar, NULL);
        page_add(request->reply, "reply/block-dropped", NULL);
    }
}

static void wait_for_orders(Request *request, const Press *press)
{
    Waiting waiting = {*press, g_strdup(press->text), g_strdup(request->quote)};
    waiting.press.text = waiting.text;
    if (!request->waiting_press)
        request->waiting_press = g_ptr_array_new_with_free_func(waiting_free);
    g_ptr_array_add(request->waiting_press, g_memdup2(&waiting, sizeof waiting));
}

static bool may_wait(const Request *request, const Press *press)
{
    return !press->answers && seat_side(request->game, press->writer);
}

void press_submit(Request *request, Press *press)
{
    bool wanted_disguise = press->color == COLOR_GREY || press->heading == HEADING_FAKE;
    const char *refusal = *press->text ? press_settle(request->game, press) : "press/empty";
    const char *bar = refusal ? NULL : press_bar(request->game, press);
    if (refusal || (bar && !may_wait(request, press))) {
        request_refuse(request, refusal ? refusal : bar, NULL);
        return;
    }
    if (wanted_disguise && press_is_official(press))
        request_say(request, "press/official", NULL);
    if (bar || request->waiting_press)
        wait_for_orders(request, press);
    else
        send_and_confirm(request, press);
}

static void broadcast(Request *request, const Args *args)
{
    Press press = {.writer = request->seat, .text = args->block};
    g_autoptr(Page) why = page_new(request->judge->templates);
    if (press_options_read(request->game, args->text, &press, why))
        press_submit(request, &press);
    else
        request_refuse_with(request, why);
}

static void press(Request *request, const Args *args)
{
    if (args->text[strspn(args->text, " ,;:")] == '\0')
        request_refuse(request, "press/to-whom", NULL);
    else
        broadcast(request, args);
}

static void postal_press(Request *request, const Args *args)
{
    press_submit(request, &(Press){.writer = request->seat, .text = args->block, .postal = true});
}

static void end_press(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_refuse(request, "press/nothing-to-end", NULL);
}

static void set_broadcast(Request *request, const Args *args)
{
    request->seat->no_broadcasts = !args->on;
    request_say(request, args->on ? "press/broadcasts-on" : "press/broadcasts-off", NULL);
}

static void set_watching(Request *request, bool on)
{
    if (request->seat->all_press != on)
        request_note_change(request);
    request->seat->all_press = on;
    request_say(request, on ? "press/watching" : "press/not-watching", NULL);
}

static void set_all_press(Request *request, const Args *args)
{
    if (args->on && !press_may_watch(request->game, request->seat))
        request_refuse(request, "press/may-not-watch", NULL);
    else
        set_watching(request, args->on);
}

static void set_normal_press(Request *request, const Args *args G_GNUC_UNUSED)
{
    set_watching(request, false);
}

enum { SENDS_PRESS = TAKES_BLOCK | BY_REPLY | COSTLY };

const Command press_commands[] = {
    {.syntax = "PRESS [options...]",
     .help = "press/help",
     .who = ROLE_ANY,
     .traits = SENDS_PRESS,
     .run = press},
    {.syntax = "BROADCAST [options...]",
     .help = "press/help-broadcast",
     .who = ROLE_ANY,
     .traits = SENDS_PRESS,
     .run = broadcast},
    {.syntax = "POSTAL PRESS",
     .help = "press/help-postal",
     .who = ROLE_ANY,
     .when = IN_PLAY,
     .traits = SENDS_PRESS,
     .run = postal_press},
    {.syntax = "ENDPRESS",
     .aliases = "ENDBROADCAST",
     .help = "press/help-end",
     .who = ROLE_ANY,
     .traits = BY_REPLY,
     .run = end_press},
    {.syntax = "SET [NO] BROADCAST",
     .help = "press/help-set-broadcast",
     .who = ROLE_MASTER | ROLE_OBSERVER,
     .run = set_broadcast},
    {.syntax = "SET [NO] ALL PRESS",
     .help = "press/help-all",
     .who = ROLE_MASTER | ROLE_OBSERVER,
     .run = set_all_press},
    {.syntax = "SET NORMAL PRESS",
     .help = "press/help-normal",
     .who = ROLE_MASTER | ROLE_OBSERVER,
     .run = set_normal_press},
    {0},
};

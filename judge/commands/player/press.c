#include "judge/commands/player/press.h"

#include "judge/actions/press.h"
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

static bool send_and_confirm(Request *request, Press *press)
{
    Game *game = request->game;
    if (!request_try(request, act_press(ACTOR(request), press)))
        return false;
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
    return true;
}

void press_finish(Request *request)
{
    g_autoptr(GPtrArray) all = g_steal_pointer(&request->waiting_press);
    for (guint i = 0; all && i < all->len; i++) {
        Waiting *waiting = all->pdata[i];

        g_free(request->quote);
        request->quote = g_steal_pointer(&waiting->quote);
        if (!send_and_confirm(request, &waiting->press))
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

void press_submit(Request *request, Press *press)
{
    Press settled = *press;
    if (!request_try(request, act_address_press(ACTOR(request), &settled)))
        return;
    if ((press->color == COLOR_GREY || press->heading == HEADING_FAKE) &&
        press_is_official(&settled))
        request_say(request, "press/official", NULL);
    bool orders_may_help = press_bar(request->game, &settled) && !press->answers &&
                           seat_side(request->game, request->seat);
    if (orders_may_help || request->waiting_press)
        wait_for_orders(request, press);
    else
        send_and_confirm(request, press);
}

static void broadcast(Request *request, const Args *args)
{
    Press press = {.text = args->block};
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
    press_submit(request, &(Press){.text = args->block, .postal = true});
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

const Command press_commands[] = {
    {.syntax = "PRESS [options...]",
     .help = "press/help",
     .permit = &permit_press,
     .traits = TAKES_BLOCK | COSTLY,
     .run = press},
    {.syntax = "BROADCAST [options...]",
     .help = "press/help-broadcast",
     .permit = &permit_press,
     .traits = TAKES_BLOCK | COSTLY,
     .run = broadcast},
    {.syntax = "POSTAL PRESS",
     .help = "press/help-postal",
     .who = ROLE_ANY,
     .when = IN_PLAY,
     .traits = TAKES_BLOCK | BY_REPLY | COSTLY,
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

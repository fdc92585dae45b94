/* LOG: when each seat was heard from. */
#include "judge/commands/values.h"
#include "judge/game/arrivals.h"
#include "judge/game/secrecy.h"

enum { LINES_SHOWN = 300 };

static void add_arrival(Request *request, const Arrival *arrival)
{
    static const char *const marks[] = {
        "on_site",      "by_master",    "wrong_password", "orders",   "later_orders", "wait_set",
        "wait_cleared", "new_password", "refused",        "complete", "incomplete"};
    G_STATIC_ASSERT(1 << (G_N_ELEMENTS(marks) - 1) == ARRIVAL_LAST_MARK);
    const Turn *turn = request->game->turn;
    bool has_power = arrival->side >= 0 && arrival->side < turn->side_count;
    g_autofree char *date = request_date(request, request->game, arrival->at);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "date", date, "phase", arrival->phase, "sender", arrival->sender, "power",
              has_power ? turn->sides[arrival->side].name : "", NULL);
    for (size_t bit = 0; bit < G_N_ELEMENTS(marks); bit++)
        facts_set(facts, marks[bit], FLAG(arrival->marks >> bit & 1), NULL);
    page_add_facts(request->reply, "remedies/arrival", facts);
}

static void show_log(Request *request, const Args *args)
{
    const Game *game = request->game;
    bool sees_all = sees_secrets(game, request->seat);
    int side = args->count ? value_side(request, args->text) : NO_SIDE;
    if (args->count && side == NO_SIDE)
        return;
    if (args->count && !sees_all && side != request->seat->side) {
        request_refuse(request, "remedies/only-own-log", NULL);
        return;
    }
    g_autoptr(GPtrArray) arrivals = db_arrivals(request->judge->db, game->row->id);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (guint i = 0; i < arrivals->len; i++) {
        Arrival *arrival = arrivals->pdata[i];
        if (sees_all ? side == NO_SIDE || arrival->side == side
                     : arrival->seat_id == request->seat->id)
            g_ptr_array_add(shown, arrival);
    }
    guint left_out = side == NO_SIDE && sees_all ? shown->len - MIN(shown->len, LINES_SHOWN) : 0;
    request_say(request, "remedies/log", "empty", FLAG(!shown->len), "left_out",
                left_out ? DIGITS(left_out) : "", NULL);
    page_break(request->reply);
    for (guint i = left_out; i < shown->len; i++)
        add_arrival(request, shown->pdata[i]);
}

const Command log_commands[] = {
    {.syntax = "GET LOG [power]",
     .help = "remedies/help-log",
     .who = ROLE_MASTER | ROLE_PLAYER,
     .when = IN_PLAY | GAME_OVER,
     .traits = COSTLY | DIPLOMACY_ONLY,
     .run = show_log},
    {0},
};

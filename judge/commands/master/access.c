/* The master's limits on who may join. judge/game/admission.c applies them. */
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"
#include "judge/game/secrecy.h"
#include "judge/game/votes.h"

enum { FARTHEST_DEDICATION = 10000, LONGEST_LIST = 200 };

static void set_access(Request *request, const Args *args)
{
    g_auto(GStrv) parts = g_regex_split_simple("[ -]*sites?$", args->text, G_REGEX_CASELESS, 0);
    int choice = value_choice(request, parts[0], "ANY SAME DIFFERENT");
    if (choice < 0)
        return;
    request->game->settings.access = (Access)choice;
    request_note_change(request);
}

static void set_level(Request *request, const Args *args)
{
    int choice =
        value_choice(request, args->text, "ANY NOVICE AMATEUR INTERMEDIATE ADVANCED EXPERT");
    if (choice < 0)
        return;
    request->game->settings.level = (Level)choice;
    request_note_change(request);
}

static void set_dedication(Request *request, const Args *args)
{
    if (value_whole(request, args->text, -FARTHEST_DEDICATION, FARTHEST_DEDICATION,
                    &request->game->settings.least_dedication))
        request_note_change(request);
}

static void set_ratio(Request *request, const char *text, int *ratio, int none)
{
    double value;
    if (is_word(text, "NONE") || is_word(text, "OFF")) {
        *ratio = none;
    } else if (is_decimal(text, &value) && value <= 1) {
        *ratio = (int)(value * RATIO_ONE + 1e-6);
    } else {
        request_refuse(request, "settings/bad-ratio", NULL);
        return;
    }
    request_note_change(request);
}

static void set_on_time_ratio(Request *request, const Args *args)
{
    set_ratio(request, args->text, &request->game->settings.least_on_time, 0);
}

static void set_disorder_ratio(Request *request, const Args *args)
{
    set_ratio(request, args->text, &request->game->settings.most_disorder, NO_RATIO_LIMIT);
}

/* Adds an address to a list or, if it starts with "-", removes it. */
static bool edit_list(Request *request, GPtrArray *list, const char *word)
{
    bool removing = *word == '-';
    g_autofree char *address = value_address(request, word + removing);
    if (!address)
        return false;
    guint place = 0;
    bool listed = g_ptr_array_find_with_equal_func(list, address, g_str_equal, &place);
    if (removing ? !listed : !listed && list->len == LONGEST_LIST) {
        request_refuse(request, removing ? "settings/not-listed" : "settings/list-full", "address",
                       address, "most", DIGITS(LONGEST_LIST), NULL);
        return false;
    }
    if (removing)
        g_ptr_array_remove_index(list, place);
    else if (!listed)
        g_ptr_array_add(list, g_steal_pointer(&address));
    return true;
}

static void set_list(Request *request, const Args *args, char **stored)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) old = g_strsplit(*stored ? *stored : "", " ", -1);
    for (char **address = old; *address; address++)
        g_ptr_array_add(list, g_strdup(*address));
    g_auto(GStrv) words = g_strsplit_set(args->text, " ,;", -1);
    for (char **word = words; *word; word++)
        if (**word && !edit_list(request, list, *word))
            return;
    g_ptr_array_add(list, NULL);
    g_free(*stored);
    *stored = g_strjoinv(" ", (char **)list->pdata);
    setting_note_discreetly(request, args);
    request_say(request, "settings/list-now", "list", *stored, NULL);
}

static void allow_player(Request *request, const Args *args)
{
    set_list(request, args, &request->game->settings.allowed);
}

static void deny_player(Request *request, const Args *args)
{
    set_list(request, args, &request->game->settings.denied);
}

static void set_approval(Request *request, const Args *args)
{
    request->game->settings.approval = args->on;
    for_each_seat (seat, request->game)
        seat->unapproved &= args->on;
    request_note_change(request);
}

static void set_approved(Request *request, const Args *args)
{
    Game *game = request->game;
    SideSet sides =
        is_word(args->text, "ALL") ? turn_survivors(game->turn) : value_sides(request, args->text);
    if (!sides)
        return;
    for_each_seat (seat, game) {
        if (seat->side == NO_SIDE || !(sides & SIDE_BIT(seat->side)) || !seat->address ||
            seat->unapproved != args->on)
            continue;
        seat->unapproved = !args->on;
        notice_send(game,
                    &(Notice){.name = "settings/approved", .about = seat, .also_to_him = true},
                    "approved", FLAG(args->on), NULL);
    }
    /* The letters would tell a quiet game which power has a new player. */
    if (game_is_quiet(game))
        setting_note_discreetly(request, args);
    else
        request_note_change(request);
}

const Command access_commands[] = {
    {SETTING("ACCESS any/same/different [site]", "access"), .run = set_access},
    {SETTING("LEVEL any/novice/amateur/intermediate/advanced/expert", "level"), .run = set_level},
    {SETTING("DEDICATION points", "dedication"), .run = set_dedication},
    {SETTING("ONTIMERAT ratio", "ontimerat"), .run = set_on_time_ratio},
    {SETTING("RESRAT ratio", "resrat"), .run = set_disorder_ratio},
    {SETTING("ALLOW PLAYER address...", "allow"), .run = allow_player},
    {SETTING("DENY PLAYER address...", "deny"), .run = deny_player},
    {SETTING("[NO] APPROVAL", "approval"), .run = set_approval},
    {.syntax = "SET [NOT] APPROVED letters...",
     .aliases = "SET [NO] APPROVE",
     .help = "settings/help-approved",
     .who = ROLE_MASTER,
     .when = IN_PLAY,
     .traits = COSTLY,
     .run = set_approved},
    {0},
};

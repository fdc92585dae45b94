/* What a seat's holder sets about the seat itself, and leaving it. */
#include "judge/actions/seats.h"
#include "judge/commands/account/confirm.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/dispatch.h"
#include "judge/commands/values.h"
#include "judge/game/dealing.h"
#include "judge/game/seats.h"
#include "judge/mail/address.h"

static void set_password(Request *request, const Args *args)
{
    const char *hash = sign_on_hash(request, args->text);
    if (!hash)
        return;
    seat_set_password(request->game, request->seat, hash);
    request_say(request, "account/password-set", NULL);
}

static void set_address(Request *request, const Args *args)
{
    g_autofree char *address = address_normalize(args->count ? args->text : request->from);
    if (!address)
        request_refuse(request, "account/bad-address", NULL);
    else if (g_strcmp0(address, request->seat->address) == 0)
        request_say(request, "account/same-address", "address", address, NULL);
    else if (!request->seat->address)
        request_refuse(request, "account/empty-seat", NULL);
    else
        confirm_ask(request, CODE_MOVE_SEAT, address, request->game, request->seat);
}

static void set_preference(Request *request, const Args *args)
{
    Preference preference;
    SideList why;
    if (!preference_read(request->game->turn, args->text, &preference, &why)) {
        value_refuse_side_list(request, &why);
        return;
    }
    g_free(request->seat->preference);
    request->seat->preference = args->count ? g_strdup(args->text) : NULL;
    request_say(request, "account/preference", "list", args->text, NULL);
}

static void resign(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autoptr(Refusal) refusal = may_resign(ACTOR(request));
    if (refusal && g_str_equal(refusal->code, NEEDS_PASSWORD) && !request->seat->password) {
        dispatch_ask(request, "RESIGN");
    } else if (request_try(request, g_steal_pointer(&refusal))) {
        g_array_append_val(request->resigning, request->seat->id);
        request_say(request, "account/resigned", NULL);
    }
}

const Command account_commands[] = {
    {.syntax = "SET PASSWORD new",
     .aliases = "SET PW",
     .help = "account/help-password",
     .who = ROLE_ANY,
     .traits = HAS_PASSWORD,
     .run = set_password},
    {.syntax = "SET ADDRESS [address...]",
     .help = "account/help-address",
     .who = ROLE_ANY,
     .traits = COSTLY,
     .run = set_address},
    {.syntax = "SET PREFERENCE [list...]",
     .aliases = "SET PREF",
     .help = "account/help-preference",
     .who = ROLE_PLAYER,
     .when = GAME_FORMING,
     .traits = BY_ORGANIZER,
     .run = set_preference},
    {.syntax = "RESIGN",
     .aliases = "WITHDRAW",
     .help = "account/help-resign",
     .who = ROLE_ANY,
     .traits = BY_REPLY,
     .run = resign},
    {0},
};

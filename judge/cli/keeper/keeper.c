/* The keeper's tools for people: `judge password`, `judge block` and `judge announce`. */
#include <stdio.h>

#include "db/person.h"
#include "judge/base/entropy.h"
#include "judge/base/text.h"
#include "judge/cli/keeper/games.h"
#include "judge/game/password.h"
#include "judge/game/seats.h"
#include "judge/mail/address.h"
#include "judge/play/transaction.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/rulesets/side_list.h"
#include "judge/serve/send.h"

typedef struct {
    const char *seat;
    const char *password;
} Reset;

static Seat *find_seat(const Game *game, const char *name)
{
    SideList letters;
    g_autofree char *address = address_normalize(name);
    if (address)
        return game_seat_at(game, address, ROLE_ANY);
    if (!side_list_read(game->turn, name, SIDE_LIST_MASTER, &letters) ||
        letters.count + letters.master != 1)
        return NULL;
    for_each_seat (seat, game)
        if (letters.master ? seat->role == ROLE_MASTER : seat->side == letters.order[0])
            return seat;
    return NULL;
}

static bool reset_password(Game *game, void *data, GError **error)
{
    const Reset *reset = data;
    Seat *seat = find_seat(game, reset->seat);
    if (!seat || !seat->address)
        return fail(error, JUDGE_ERROR_MISSING,
                    "nobody holds a seat '%s' in %s; give a power, Master or an address",
                    reset->seat, game->row->name);
    seat_set_password(game, seat, password_hash(game->judge, reset->password));
    notice_send(game, &(Notice){.name = "keeper/password", .about = seat, .also_to_him = true},
                NULL);
    return true;
}

static bool run_password(Invocation *call, GError **error)
{
    enum { PASSWORD_BYTES = 6 };
    if (!cli_parse(call, NULL, 2, 2, error))
        return false;
    g_autofree char *password = entropy_hex(PASSWORD_BYTES);
    if (!cli_with_game(call, call->args[0], true, reset_password, &(Reset){call->args[1], password},
                       error))
        return false;
    puts(password);
    return true;
}

const Subcommand password_subcommand = {
    .name = "password",
    .arguments = "GAME SEAT",
    .summary = "Give a seat a new password, and print it",
    .details = "SEAT is a power, Master or an address. Its holder is told of the change, but not\n"
               "the password: hand that over yourself.",
    .run = run_password,
};

static char *block_pattern(const char *typed)
{
    g_autofree char *whole = g_strconcat(*typed == '@' ? "anyone" : "", typed, NULL);
    g_autofree char *address = address_normalize(whole);
    return g_strdup(address && *typed == '@' ? strrchr(address, '@') : address);
}

static bool run_block(Invocation *call, GError **error)
{
    gboolean undo = FALSE;
    const GOptionEntry options[] = {
        {"undo", 0, 0, G_OPTION_ARG_NONE, &undo, "Take the sender's mail again", NULL},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    g_autofree char *pattern = call->count ? block_pattern(call->args[0]) : NULL;
    if ((call->count || undo) && !pattern)
        return fail(error, JUDGE_ERROR_USAGE, "give a sender as name@example.org or @example.org");
    g_autoptr(Judge) judge = judge_open(call->home, error);
    if (!judge)
        return false;
    if (pattern && !db_block(judge->db, pattern, !undo) && undo && !db_failed(judge->db))
        return fail(error, JUDGE_ERROR_MISSING, "%s is not blocked; `judge block` lists who is",
                    pattern);
    g_autoptr(GPtrArray) blocked = db_blocked(judge->db);
    for (guint i = 0; i < blocked->len; i++)
        puts(blocked->pdata[i]);
    return db_check(judge->db, error);
}

const Subcommand block_subcommand = {
    .name = "block",
    .arguments = "[ADDRESS|@DOMAIN]",
    .summary = "Drop a sender's mail unanswered, and list who is blocked",
    .run = run_block,
};

static void announce(Judge *judge, void *text)
{
    g_autoptr(GPtrArray) addresses = db_seated_addresses(judge->db);
    for (guint i = 0; i < addresses->len; i++)
        letter_of_kind(judge, MAIL_NOTICE, addresses->pdata[i], "keeper/announcement", "text", text,
                       NULL);
}

static bool run_announce(Invocation *call, GError **error)
{
    g_autofree char *text =
        cli_parse(call, NULL, 0, 1, error) ? text_read_file(call->args[0], error) : NULL;
    if (text && !*g_strchomp(text))
        return fail(error, JUDGE_ERROR_DATA, "the announcement is empty");
    g_autoptr(Judge) judge = text ? judge_open(call->home, error) : NULL;
    if (!judge || !judge_transact(judge, announce, text, error))
        return false;
    printf("Announced to %u addresses.\n", judge->queued->len);
    return send_queued(judge, NULL, error);
}

const Subcommand announce_subcommand = {
    .name = "announce",
    .arguments = "[FILE]",
    .summary = "Mail a text, once, to everyone with a seat in an unfinished game",
    .run = run_announce,
};

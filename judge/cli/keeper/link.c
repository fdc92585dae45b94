/* judge link */
#include <stdio.h>

#include "db/game.h"
#include "judge/cli/subcommand.h"
#include "judge/mail/address.h"
#include "judge/play/transaction.h"
#include "judge/web/passes.h"

typedef struct {
    const char *address, *game;
    char *link;
} Order;

static void issue(Judge *judge, void *data)
{
    Order *order = data;
    if (order->game && !db_game_id(judge->db, order->game)) {
        db_fail(judge->db,
                g_error_new(JUDGE_ERROR, JUDGE_ERROR_MISSING,
                            "there is no game '%s'; `judge status` lists them", order->game));
        return;
    }
    g_autofree char *path = order->game ? g_strconcat("/games/", order->game, NULL) : NULL;
    order->link = passes_issue_link(judge, order->address, path);
}

static bool run_link(Invocation *call, GError **error)
{
    if (!cli_parse(call, NULL, 1, 2, error))
        return false;
    g_autofree char *address = address_normalize(call->args[0]);
    if (!address)
        return fail(error, JUDGE_ERROR_USAGE, "'%s' is not a mail address", call->args[0]);
    g_autoptr(Judge) judge = judge_open(call->home, error);
    if (!judge)
        return false;
    if (!judge->config->web_url)
        return fail(error, JUDGE_ERROR_CONFIG,
                    "this judge has no site; set listen under [web] in judge.conf");
    Order order = {.address = address, .game = call->args[1]};
    bool issued = judge_transact(judge, issue, &order, error);
    if (issued)
        puts(order.link);
    g_free(order.link);
    return issued;
}

const Subcommand link_subcommand = {
    .name = "link",
    .arguments = "ADDRESS [GAME]",
    .summary = "Print a link that signs someone in to the site",
    .details = "It works once, within an hour, and leads to the game if one is named.",
    .run = run_link,
};

#include <stdio.h>

#include "db/trust.h"
#include "judge/base/boards.h"
#include "judge/cli/subcommand.h"
#include "judge/play/transaction.h"
#include "judge/serve/probe.h"
#include "judge/serve/stuck.h"
#include "judge/upkeep/audit.h"

typedef struct {
    GPtrArray *problems;
    guint games;
    bool trust_unmatched;
} Findings;

static void note(Findings *findings, const GError *problem)
{
    if (problem)
        g_ptr_array_add(findings->problems, g_strdup(problem->message));
}

static void check_database(Judge *judge, void *data)
{
    Findings *findings = data;
    g_ptr_array_extend_and_steal(findings->problems, db_problems(judge->db));
    g_autoptr(GArray) ids = db_games_in(judge->db, ~0U);
    findings->games = ids->len;
    findings->trust_unmatched =
        db_trust_is_unmatched(judge->db, judge->config->trusted_server, judge->now);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(GError) problem = NULL;
        const Game *game = game_try(judge, g_array_index(ids, int64_t, i), &problem);
        if (game)
            audit_game(game, &problem);
        note(findings, problem);
        g_hash_table_remove_all(judge->games);
    }
}

static void check_boards(const char *home, Findings *findings)
{
    g_auto(GStrv) names = boards_names(home);
    for (char **name = names; *name; name++) {
        g_autoptr(GError) problem = NULL;
        g_autoptr(DipVariant) variant = boards_load(home, *name, &problem);
        note(findings, problem);
    }
}

/* A judge whose settings are still commented out is sound, but is not what its keeper meant. */
static void print_routes(const Config *config)
{
    printf("Mail from %s is sent to %s%s.\n", config->address, config->send.url,
           g_str_has_prefix(config->send.url, "maildir:") ? ", so it does not leave this machine"
                                                          : "");
    if (config->imap.url)
        printf("`judge serve` reads and empties %s.\n", config->imap.url);
    if (config->lmtp)
        printf("`judge serve` takes LMTP at %s.\n", config->lmtp);
    if (!config->imap.url && !config->lmtp)
        puts("Mail comes in only by `judge filter`: [receive] names no lmtp or imap.");
}

static bool run_check(Invocation *call, GError **error)
{
    g_autoptr(Judge) judge =
        cli_parse(call, NULL, 0, 0, error) ? judge_open(call->home, error) : NULL;
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    Findings findings = {.problems = problems};
    if (!judge || !judge_look(judge, check_database, &findings, error))
        return false;
    check_boards(judge->config->home, &findings);
    JudgeError kind = problems->len ? JUDGE_ERROR_DATA : JUDGE_ERROR_CONFIG;
    g_ptr_array_extend_and_steal(problems, probe_servers(judge->config));
    stuck_mail_check(judge, problems);

    if (findings.trust_unmatched)
        fprintf(stderr,
                "warning: no mail of the last week had an Authentication-Results header by %s, so "
                "forged mail goes unnoticed; check trusted_server in judge.conf\n",
                judge->config->trusted_server);
    for (guint i = 0; i < problems->len; i++)
        fprintf(stderr, "%s\n", (const char *)problems->pdata[i]);
    if (problems->len)
        return fail(error, kind, "%u problem%s found", problems->len,
                    problems->len == 1 ? "" : "s");
    print_routes(judge->config);
    printf("All is well: the configuration, the database and %u game%s.\n", findings.games,
           findings.games == 1 ? "" : "s");
    return true;
}

const Subcommand check_subcommand = {
    .name = "check",
    .arguments = "",
    .summary = "Verify the configuration, servers and database, and replay every game",
    .run = run_check,
};

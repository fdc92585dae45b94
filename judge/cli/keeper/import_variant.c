#include "adjudicator/classic/convert.h"
#include "adjudicator/classic/lines.h"
#include "adjudicator/diplomacy/names.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/base/text.h"
#include "judge/cli/subcommand.h"

#include <errno.h>
#include <string.h>

static ClassicBoard *read_board(const char *map, const char *seed, GError **error)
{
    g_autofree char *map_text = text_read_file(map, error);
    g_autofree char *seed_text = map_text ? text_read_file(seed, error) : NULL;
    if (!seed_text)
        return NULL;
    if (classic_is_machiavelli(map_text, seed_text)) {
        fail(error, JUDGE_ERROR_DATA,
             "%s is a board for Machiavelli, a game with cities, garrisons and money, which this "
             "judge does not play",
             map);
        return NULL;
    }
    g_autoptr(GError) fault = NULL;
    g_autoptr(ClassicBoard) board = classic_map_read(map_text, &fault);
    if (board && classic_seed_read(board, seed_text, &fault))
        return g_steal_pointer(&board);
    g_autofree char *all = g_strconcat(map, "\n", map_text, seed_text, NULL);
    bool names_it = classic_matches("machiavelli|\\bmap\\.mach", all);
    fail(error, JUDGE_ERROR_DATA, "%s: %s%s", board ? seed : map, fault->message,
         names_it ? ". This seems to be a board for Machiavelli, which this judge does not play"
                  : "");
    return NULL;
}

/* Each of `given` is "A=Austria" or "A=Austria:Austrian". A power's name is one word. */
static bool name_powers(const ClassicBoard *board, GStrv given, ClassicChoices *choices,
                        GError **error)
{
    for (; given && *given; given++) {
        char *text = *given;
        char letter = g_ascii_toupper(text[0]);
        if (!letter || text[1] != '=' || !*g_strstrip(text + 2))
            return fail(error, JUDGE_ERROR_USAGE,
                        "--power takes a letter and a name, as in A=Austria, not '%s'", text);
        if (!strchr(board->letters->str, letter))
            return fail(error, JUDGE_ERROR_USAGE, "--power %s: the powers' letters are %s", text,
                        board->letters->str);
        for (char *at = text + 2; *at && *at != ':'; at++)
            if (*at == ' ')
                *at = '-';
        choices->powers[(int)letter] = text + 2;
    }
    return true;
}

static bool save(const char *folder, const char *name, const char *text, bool force, GError **error)
{
    g_autofree char *file = g_strconcat(name, ".variant", NULL);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *old = NULL;
    if (!force && g_file_get_contents(path, &old, NULL, NULL) && strcmp(old, text) != 0)
        return fail(error, JUDGE_ERROR_USAGE, "%s exists already; replace it with --force", path);
    g_autofree char *built_in = boards_text(NULL, name, NULL);
    if (!force && !old && built_in)
        return fail(error, JUDGE_ERROR_USAGE,
                    "'%s' is a built-in board; choose another name, or replace it with --force, "
                    "which changes every game on it",
                    name);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return fail(error, JUDGE_ERROR_TEMPORARY, "cannot make %s: %s", folder, g_strerror(errno));
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents(path, text, -1, &cause))
        return fail(error, JUDGE_ERROR_TEMPORARY, "%s", cause->message);
    printf("Added the variant '%s' as %s\n", name, path);
    return true;
}

static void note_duality(ClassicBoard *board)
{
    for (guint i = 0; i < board->provinces->len; i++) {
        const ClassicProvince *province = board->provinces->pdata[i];
        if (province->convoys && !classic_is_sea(province))
            g_string_append_printf(
                board->warnings, "line %d: a fleet in %s cannot convoy; with --duality it could.\n",
                province->line, province->name);
    }
}

static bool read_one_way(const char *word, ClassicOneWay *remedy, GError **error)
{
    if (!word)
        return true;
    *remedy = g_ascii_strcasecmp(word, "both") == 0 ? CLASSIC_ONE_WAY_BOTH : CLASSIC_ONE_WAY_DROP;
    return *remedy == CLASSIC_ONE_WAY_BOTH || g_ascii_strcasecmp(word, "drop") == 0 ||
           fail(error, JUDGE_ERROR_USAGE, "--one-way is both or drop");
}

static char *convert(const Invocation *call, GStrv powers, ClassicChoices *choices, GError **error)
{
    const char *paths[] = {[CLASSIC_MAP] = call->args[1], [CLASSIC_SEED] = call->args[2]};
    g_autoptr(ClassicBoard) board = read_board(paths[CLASSIC_MAP], paths[CLASSIC_SEED], error);
    if (!board || !name_powers(board, powers, choices, error))
        return NULL;
    classic_mend_one_way(board, choices->one_way);
    if (!choices->duality)
        note_duality(board);
    ClassicSource blamed;
    g_autoptr(GError) fault = NULL;
    char *text = classic_convert(board, choices, &blamed, &fault);
    if (text)
        fputs(board->warnings->str, stderr);
    else if (blamed == CLASSIC_CHOICES)
        fail(error, JUDGE_ERROR_DATA, "%s", fault->message);
    else
        fail(error, JUDGE_ERROR_DATA, "%s: %s%s", paths[blamed], fault->message,
             strstr(fault->message, "one-way") ? ", or give --one-way both or --one-way drop" : "");
    return text;
}

static bool run(Invocation *call, GError **error)
{
    g_auto(GStrv) powers = NULL;
    g_autofree char *builds = NULL;
    g_autofree char *one_way = NULL;
    gboolean force = FALSE, duality = FALSE;
    ClassicChoices choices = {0};
    const GOptionEntry options[] = {
        {"power", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &powers, "Name a power, and its adjective",
         "A=Austria[:Austrian]"},
        {"win", 0, 0, G_OPTION_ARG_INT, &choices.centers_to_win,
         "Centers to win; default: a majority", "N"},
        {"builds", 0, 0, G_OPTION_ARG_STRING, &builds,
         "home (the default), anywhere or anywhere-with-home", "RULE"},
        {"duality", 0, 0, G_OPTION_ARG_NONE, &duality, "Let fleets convoy on land marked 'w'",
         NULL},
        {"one-way", 0, 0, G_OPTION_ARG_STRING, &one_way, "Mend one-way links: both or drop", "HOW"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, "Replace a board of that name", NULL},
        {0},
    };
    if (!cli_parse(call, options, 3, 3, error) || !read_one_way(one_way, &choices.one_way, error))
        return false;
    choices.duality = duality;
    g_autofree char *name = g_ascii_strdown(call->args[0], -1);
    choices.name = name;
    if (!*name || name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "_-")])
        return fail(error, JUDGE_ERROR_USAGE,
                    "a variant's name is one word of letters, digits, '_' and '-', unlike '%s'",
                    call->args[0]);
    if (builds && !dip_build_rule_parse(builds, &choices.builds))
        return fail(error, JUDGE_ERROR_USAGE, "--builds is home, anywhere or anywhere-with-home");
    g_autofree char *text = convert(call, powers, &choices, error);
    g_autofree char *home = config_home(call->home);
    g_autofree char *folder = g_build_filename(home, "variants", NULL);
    return text && save(folder, name, text, force, error);
}

const Subcommand import_variant_subcommand = {
    .name = "import variant",
    .arguments = "NAME MAPFILE SEEDFILE",
    .summary = "Add a variant from the classic judge's map and seed files",
    .details = "Writes variants/NAME.variant in the judge's home, where it can be edited.\n"
               "Powers are named by their letters unless --power names them.",
    .run = run,
};

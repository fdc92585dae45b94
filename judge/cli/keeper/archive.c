#include "judge/post/archive.h"
#include "judge/cli/keeper/archive_zine.h"
#include "judge/cli/keeper/folder.h"
#include "judge/cli/keeper/games.h"
#include "judge/game/export.h"
#include "judge/game/names.h"
#include "judge/post/epilogue.h"
#include "judge/report/map/picture.h"
#include "judge/report/site/site.h"
#include "judge/rulesets/diplomacy/rules.h"

#include "db/person.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include <glib/gstdio.h>

#define LIST_OF_GAMES "games.ini"
#define TURN_FILE "^[SF]\\d+[MRB](\\.html|-[0-9a-f]+\\.png)$"

enum { DIGEST_DIGITS = 10 };

typedef struct {
    const char *root;
    gboolean addresses;
} Options;

/* A picture is named for all that it shows, so that a later run need not draw it again. */
static char *picture_name(const Game *game, const DipStep *step)
{
    g_autoptr(GString) shown = g_string_new(JUDGE_VERSION);
    g_string_append(shown, game->board);
    dip_position_print(shown, &step->position);
    dip_orders_print(shown, step->position.variant, (const DipOrder *)(void *)step->orders->data,
                     step->orders->len);
    g_string_append_printf(shown, "%u %d", step->outcomes->len,
                           step->outcomes->len ? 0 : game->row->ending);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, shown->str, -1);
    return g_strdup_printf("%s-%.*s.png", DIP_PHASE_NAME(step->position.phase), DIGEST_DIGITS,
                           digest);
}

static bool put_picture(const Folder *folder, const char *name, const Site *site, DipPhase phase,
                        GError **error)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_hash_table_add(folder->names, g_strdup(name));
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GBytes) png =
        picture_of_game(site->templates, site->record, DIP_PHASE_NAME(phase), PICTURE_PNG, error);
    return png && folder_put_bytes(folder, name, g_bytes_get_data(png, NULL),
                                   (gssize)g_bytes_get_size(png), error);
}

static bool put_pages(const Folder *folder, const Game *game, const Site *site, GError **error)
{
    g_autofree char *picture = NULL;
    for (guint i = 0; i < site->record->steps->len; i++) {
        const DipStep *step = dip_record_step(site->record, i);
        g_autofree char *page = g_strconcat(DIP_PHASE_NAME(step->position.phase), ".html", NULL);
        g_free(picture);
        picture = picture_name(game, step);
        if (!put_picture(folder, picture, site, step->position.phase, error) ||
            !folder_put_text(folder, page, site_turn_page(site, i, picture), error))
            return false;
    }
    return folder_put_text(folder, "index.html", site_game_page(site, picture), error);
}

/* Those of turns that were rolled back, or had not been played the last time. */
static void remove_stale_files(const Folder *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder->path, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        if (!g_hash_table_contains(folder->names, name) &&
            g_regex_match_simple(TURN_FILE, name, 0, 0))
            g_remove(path);
    }
}

static bool put_index(const char *root, const Site *site, GError **error)
{
    g_autofree char *path = g_build_filename(root, LIST_OF_GAMES, NULL);
    g_autoptr(GKeyFile) games = g_key_file_new();
    g_key_file_load_from_file(games, path, G_KEY_FILE_NONE, NULL);
    g_auto(GStrv) names = g_key_file_get_groups(games, NULL);
    for (char **name = names; *name; name++)
        if (!folder_has(root, *name))
            g_key_file_remove_group(games, *name, NULL);
    site_list_game(site, games);
    Folder top = {root, NULL};
    return folder_put_text(&top, LIST_OF_GAMES, g_key_file_to_data(games, NULL, NULL), error) &&
           folder_put_text(&top, "style.css", site_style_sheet(site->templates), error) &&
           folder_put_text(&top, "index.html",
                           site_index_page(site->templates, games,
                                           folder_has(root, ZINE_FOLDER) ? ZINE_FOLDER : NULL),
                           error);
}

static void mask(char **text)
{
    g_autofree char *plain = *text;
    *text = site_mask_addresses(plain);
}

/* A player who has registered a name goes by it. */
static void name_players(const Game *game, bool addresses, DipRecord *record)
{
    for_each_seat (seat, game) {
        g_autofree char *holder = seat_side(game, seat) ? seeming_holder(game, NULL, seat) : NULL;
        g_autoptr(Person) person = holder ? db_person(game->judge->db, holder) : NULL;
        if (!person || !person->name)
            continue;
        g_autofree char *name = name_of_person(game->judge->db, holder);
        g_free(record->players[seat->side]);
        record->players[seat->side] = g_strjoin(", ", name, addresses ? holder : NULL, NULL);
    }
}

static bool make_folder(const char *root, const char *path, GError **error)
{
    if (!folder_has(root, LIST_OF_GAMES) &&
        (folder_has(root, "index.html") || folder_has(root, "style.css")))
        return fail(error, JUDGE_ERROR_USAGE,
                    "%s holds another site, which would be overwritten; choose a new folder", root);
    return folder_make(&(Folder){path, NULL}, error);
}

static bool write_site(Game *game, void *data, GError **error)
{
    const Options *options = data;
    if (!game->board)
        return fail(error, JUDGE_ERROR_DATA, "'%s' is a game of %s, and only Diplomacy has a site",
                    game->row->name, game->turn->variant);
    g_autofree char *text = export_record(game, viewpoint_of(game, NULL));
    g_autoptr(GArray) posts = archive_posts(game);
    if (!options->addresses) {
        mask(&text);
        for (guint i = 0; i < posts->len; i++)
            mask(&g_array_index(posts, SitePost, i).text);
    }
    g_autoptr(DipRecord) record = dip_record_parse(diplomacy_variant(game->turn), text, error);
    g_autofree char *path = g_build_filename(options->root, game->row->name, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Folder folder = {path, names};
    g_autofree char *epilogue = epilogue_html(game, options->addresses);
    Site site = {game->judge->templates, record, posts, game->row->state == GAME_OVER, epilogue};
    if (record)
        name_players(game, options->addresses, record);
    if (!record || !make_folder(options->root, path, error) ||
        !put_pages(&folder, game, &site, error) ||
        !folder_put_bytes(&folder, "record.txt", text, -1, error) ||
        !archive_zine(game->judge, options->root, error) || !put_index(options->root, &site, error))
        return false;
    remove_stale_files(&folder);
    printf("%s/index.html\n", path);
    return true;
}

static bool run(Invocation *call, GError **error)
{
    Options chosen = {0};
    const GOptionEntry options[] = {
        {"addresses", 0, 0, G_OPTION_ARG_NONE, &chosen.addresses, "Show mail addresses whole",
         NULL},
        {0},
    };
    if (!cli_parse(call, options, 2, 2, error))
        return false;
    chosen.root = call->args[1];
    return cli_with_game(call, call->args[0], false, write_site, &chosen, error);
}

const Subcommand archive_subcommand = {
    .name = "archive",
    .arguments = "GAME DIR",
    .summary = "Write a game's turns, maps and public press as a static web site",
    .details =
        "The game goes in DIR/GAME, and DIR/index.html lists all the games written there.\n"
        "The zine's back issues go in DIR/" ZINE_FOLDER ". Run it again to bring all up to date.",
    .run = run,
};

/* Starting a game. */
#include "judge/actions/new_games.h"
#include "judge/base/boards.h"
#include "judge/report/board_info.h"
#include "judge/web/acting.h"

#include <string.h>

#define USUAL_BOARD "standard"

static GBytes *list_boards(void *data)
{
    const Judge *judge = data;
    g_autoptr(Page) options = page_new(judge->templates);
    g_auto(GStrv) names = boards_names(judge->config->home);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) board = boards_load(judge->config->home, *name, NULL);
        g_autofree char *title = board ? board_info_title(board) : NULL;
        if (board)
            page_add(options, "web/new/board", "name", *name, "title", title, "powers",
                     DIGITS(board->power_count), "usual", FLAG(g_str_equal(*name, USUAL_BOARD)),
                     NULL);
    }
    return g_bytes_new(options->text->str, options->text->len + 1);
}

static void show_choices(Visit *visit)
{
    g_auto(GStrv) names = boards_names(visit->judge->config->home);
    g_autofree char *key = g_strjoinv(" ", names);
    g_autoptr(GBytes) boards = shelf_get(visit->web->shelf, key, list_boards, visit->judge);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "boards", g_bytes_get_data(boards, NULL), NULL);
    visit_page(visit, "web/new/page", facts);
}

static void go_to(Visit *visit, const Game *game)
{
    if (!game || visit->response->status != HTTP_OK) {
        visit_then(visit, "/new");
        return;
    }
    g_string_truncate(visit->notice->text, 0);
    visit_then(visit, "/games/%s", game->row->name);
}

/* The fields are the words of a PLAY command, which knows the levels, powers and addresses. */
static void play(Visit *visit)
{
    if (!acting_may_mail(visit))
        return;
    const char *friends = visit_field(visit, "friends");
    g_autofree char *command = g_strdup_printf("PLAY %s%s%s", visit_field(visit, "words"),
                                               *friends ? " WITH " : "", friends);
    go_to(visit, acting_type_in(visit, NULL, g_strdelimit(command, "\n", ' ')));
}

static void create(Visit *visit)
{
    if (!acting_may_mail(visit))
        return;
    g_autofree char *name = g_strstrip(g_strdup(visit_field(visit, "name")));
    Actor actor = acting_as(visit, NULL);
    acting_try(visit, act_create(&actor,
                                 &(NewGame){.name = name,
                                            .variant = visit_field(visit, "board"),
                                            .hiding = hiding_named(visit_field(visit, "hiding"))}));
    go_to(visit, actor.game);
}

const Route new_game_routes[] = {
    {"/new", FOR_PERSON, .get = show_choices, .post = play},
    {"/new/open", FOR_PERSON, .post = create},
    {0},
};

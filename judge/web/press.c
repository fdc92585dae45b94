/* Press, as conversations. */
#include "judge/actions/press.h"

#include <string.h>

#include "db/conversation.h"
#include "judge/commands/reading/mask.h"
#include "judge/game/seats.h"
#include "judge/web/acting.h"
#include "judge/web/headline.h"

enum { MOST_CONVERSATIONS = 100, MESSAGES_A_PAGE = 60, BYTES_A_PAGE = 200 * 1024, PREVIEW = 80 };

static bool read_audience(const Game *game, const char *letters, Audience *audience)
{
    bool all = !*letters || g_ascii_strcasecmp(letters, CONVERSATION_ALL) == 0;
    *audience = (Audience){.kind = all ? AUDIENCE_ALL : AUDIENCE_NAMED};
    return all || side_list_read(game->turn, letters, SIDE_LIST_MASTER | SIDE_LIST_OBSERVERS,
                                 &audience->named);
}

/* Whether the messages in it have no one set of readers to whom a new one could go. */
static bool is_mixed(const char *name)
{
    return g_str_equal(name, CONVERSATION_GREY) || g_str_equal(name, CONVERSATION_OTHER);
}

/* Sets {{name}}, {{with}}, {{letter}} and {{colors}}. False if there can be no such conversation.
 */
static bool add_title(const Visit *visit, const char *name, Facts *facts)
{
    Audience audience = {0};
    if (!is_mixed(name) && !read_audience(visit->game, name, &audience))
        return false;
    g_autofree char *words = g_strconcat("web/words/with-", is_mixed(name) ? name : "all", NULL);
    g_autofree char *with = audience.kind == AUDIENCE_ALL
                                ? phrase(visit->judge->templates, words, NULL)
                                : audience_names(visit->game, &audience);
    facts_set(facts, "name", name, "with", with, "letter", strlen(name) == 1 ? name : "", "colors",
              "", NULL);
    if (audience.named.count == 1 && strlen(name) == 1)
        headline_add_side(visit, visit->game, audience.named.order[0], facts);
    return true;
}

/* Why the reader could not send this, or NULL. Without `now`, only the game's settings count. */
static const char *bar_to(const Visit *visit, const char *name, Color color, bool now)
{
    Press press = {.writer = visit->seat, .text = "", .color = color};
    read_audience(visit->game, name, &press.readers);
    const char *bar = press_settle(visit->game, &press);
    return bar || !now ? bar : press_bar(visit->game, &press);
}

static void offer(const Visit *visit, GPtrArray *names, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL) &&
        !bar_to(visit, name, COLOR_USUAL, false))
        g_ptr_array_add(names, g_strdup(name));
}

/* Those that have begun, the latest first, and then those that could. */
static GPtrArray *conversations(const Visit *visit, Facts *facts)
{
    const Game *game = visit->game;
    GPtrArray *names = db_conversations(visit->judge->db, visit->seat->id, MOST_CONVERSATIONS);
    offer(visit, names, CONVERSATION_ALL);
    facts_list(facts, "others");
    facts_set(facts, "groups", "", NULL);
    for (int side = 0; game_has_started(game) && side < game->turn->side_count; side++) {
        char letter[] = {game->turn->sides[side].letter, '\0'};
        if (side == visit->seat->side || bar_to(visit, letter, COLOR_USUAL, false))
            continue;
        offer(visit, names, letter);
        headline_add_side(visit, game, side, facts_add_item(facts, "others"));
        facts_set(facts, "groups", FLAG(game->board), NULL);
    }
    if (visit->seat->role != ROLE_MASTER && game_count_seats(game, ROLE_MASTER))
        offer(visit, names, "M");
    return names;
}

static void add_conversations(const Visit *visit, const char *open, Facts *facts)
{
    Db *db = visit->judge->db;
    g_autoptr(GPtrArray) names = conversations(visit, facts);
    facts_list(facts, "conversations");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autoptr(GPtrArray) copies = db_conversation(db, visit->seat->id, name, G_MAXINT64, 1);
        const PressCopy *copy = copies->len ? copies->pdata[0] : NULL;
        g_autoptr(PressRow) last = copy ? db_press(db, copy->press_id) : NULL;
        const char *text = last ? last->text : "";
        g_autofree char *preview = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), PREVIEW));
        int64_t unread = db_conversation_unread(db, visit->seat->id, name);
        Facts *row = facts_add_item(facts, "conversations");
        facts_set(row, "name", name, "with", name, "letter", "", "colors", "", "preview", preview,
                  "sent", FLAG(copy && copy->sent), "unread", unread ? DIGITS(unread) : "",
                  "current", FLAG(g_strcmp0(name, open) == 0), NULL);
        add_title(visit, name, row);
    }
}

static size_t add_message(const Visit *visit, const PressCopy *copy, Facts *item)
{
    g_autoptr(PressRow) press = db_press(visit->judge->db, copy->press_id);
    g_autofree char *date = visit_date(visit, visit->game, copy->at);
    facts_set(item, "with", "", "colors", "", NULL);
    if (*copy->writer)
        add_title(visit, copy->writer, item);
    bool mixed = is_mixed(copy->conversation);
    facts_set(item, "text", press ? g_strchomp(press->text) : "", "date", date, "phase",
              copy->phase, "sent", FLAG(copy->sent), "heading",
              mixed || !*copy->writer ? copy->heading : "", "answer",
              !copy->sent && (mixed || !*copy->writer) ? DIGITS(copy->id) : "", NULL);
    return press ? strlen(press->text) : 0;
}

/* Newest first, which the style sheet shows from the bottom up. */
static void add_messages(const Visit *visit, const char *name, Facts *facts)
{
    int64_t before = g_ascii_strtoll(visit_field(visit, "before"), NULL, 10);
    g_autoptr(GPtrArray) copies =
        db_conversation(visit->judge->db, visit->seat->id, name, before > 0 ? before : G_MAXINT64,
                        MESSAGES_A_PAGE + 1);
    facts_list(facts, "messages");
    guint shown = 0;
    for (size_t bytes = 0; shown < MIN(copies->len, MESSAGES_A_PAGE) && bytes < BYTES_A_PAGE;)
        bytes += add_message(visit, copies->pdata[shown++], facts_add_item(facts, "messages"));
    facts_set(facts, "older",
              shown < copies->len ? DIGITS(((PressCopy *)copies->pdata[shown - 1])->id) : "", NULL);
}

static void add_writing(const Visit *visit, const char *name, Facts *facts)
{
    bool open = !is_mixed(name);
    const char *bar = open ? bar_to(visit, name, COLOR_USUAL, true) : NULL;
    g_autofree char *why =
        bar ? phrase(visit->judge->templates, bar, "game", visit->game->row->name, NULL) : NULL;
    PressColors colors = visit->game->settings.colors;
    facts_set(facts, "writable", FLAG(open && !bar_to(visit, name, COLOR_USUAL, false)), "bar", why,
              "may_choose",
              FLAG(open && !g_str_equal(name, "M") && !bar_to(visit, name, COLOR_WHITE, false) &&
                   !bar_to(visit, name, COLOR_GREY, false) && visit->seat->role != ROLE_MASTER),
              "grey", FLAG(colors == PRESS_GREY || colors == PRESS_GREY_WHITE), NULL);
}

static void show_press(Visit *visit)
{
    const char *name = visit->stars[1];
    Db *db = visit->judge->db;
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "name", "", "seat", DIGITS(visit->seat->id), NULL);
    if (name && !add_title(visit, name, facts)) {
        visit_fail(visit, HTTP_NOT_FOUND);
        return;
    }
    if (name && db_conversation_unread(db, visit->seat->id, name)) {
        visit->wants_lock = true;
        if (!visit->locked)
            return;
        db_conversation_mark_read(db, visit->seat->id, name);
    }
    if (name) {
        add_messages(visit, name, facts);
        add_writing(visit, name, facts);
    }
    add_conversations(visit, name, facts);
    headline_page(visit, "at_press", "web/press/page", facts);
}

/* The field `answers` names one of the reader's own copies, so no other press can be answered. */
static PressRow *press_answered(const Visit *visit)
{
    Db *db = visit->judge->db;
    int64_t copy = g_ascii_strtoll(visit_field(visit, "answers"), NULL, 10);
    return db_press(db, db_press_of_copy(db, visit->seat->id, copy));
}

static void send_press(Visit *visit)
{
    const Game *game = visit->game;
    if (!acting_may_mail(visit))
        return;
    g_autofree char *typed = g_strconcat(visit_field(visit, "text"), "\n", NULL);
    g_autofree char *text = mask_secrets(visit->judge, typed);
    g_autofree char *to = g_strdelimit(g_strdup(visit_field(visit, "to")), "\n", ' ');
    g_autoptr(PressRow) answered = press_answered(visit);
    const char *color = visit_field(visit, "color");
    Press press = {.text = text[strspn(text, " \t\n")] ? text : "",
                   .answers = answered,
                   .color = g_str_equal(color, "grey")    ? COLOR_GREY
                            : g_str_equal(color, "white") ? COLOR_WHITE
                                                          : COLOR_USUAL};
    const char *page = visit_field(visit, "then");
    if (visit_is_path(page))
        visit_then(visit, "%s", page);
    else
        visit_then(visit, "/games/%s/press", game->row->name);
    /* A form whose readers were lost or left out must not be taken for a broadcast. */
    if (!answered && (*visit_field(visit, "answers") || (*visit_field(visit, "group") && !*to))) {
        acting_try(visit, refusal_new("web/words/to-whom", NULL));
    } else if (!read_audience(game, g_strstrip(to), &press.readers)) {
        visit->response->status = HTTP_REFUSED;
        side_list_explain(game->turn, &press.readers.named, visit->notice);
    } else {
        Actor actor = acting_as(visit, visit->seat);
        acting_try(visit, act_press(&actor, &press));
    }
}

const Route press_routes[] = {
    {"/games/*/press", FOR_SEAT, .get = show_press, .post = send_press},
    {"/games/*/press/*", FOR_SEAT, .get = show_press},
    {0},
};

/* The site of a simulated game, searched for what its reader may not know. */
#include <string.h>

#include "db/sql.h"
#include "judge/play/transaction.h"
#include "tests/support/visitor.h"
#include "tests/support/world.h"

/* Enough for every kind of page, all conversations and the latest turns. */
enum { MOST_PAGES = 30 };

typedef struct {
    World *world;
    int reader; /* or -1 */
    GPtrArray *pages;
} Reading;

static void keep_page(const char *target G_GNUC_UNUSED, const char *text, void *pages)
{
    g_ptr_array_add(pages, g_strdup(text));
}

static GPtrArray *read_pages(Visitor *visitor)
{
    GPtrArray *pages = g_ptr_array_new_with_free_func(g_free);
    visitor->most_pages = MOST_PAGES;
    visitor_crawl(visitor, "/games/alpha", false, keep_page, pages);
    const char *unlinked[] = {"/", "/games/alpha.json", "/games/alpha/turns/record.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(unlinked); i++)
        g_ptr_array_add(pages, g_strdup(visitor_read(visitor, unlinked[i])));
    return pages;
}

/* What stands between a message's words and the start of its bubble, or of its row in a list. */
static char *label_before(const char *page, const char *words)
{
    const char *bubble = g_strrstr_len(page, words - page, "<article");
    const char *row = g_strrstr_len(page, words - page, "<a href");
    const char *start = bubble && (!row || bubble > row) ? bubble : row;
    return g_strndup(start, (gsize)(words - start));
}

static void check_press_on(const Reading *reading, const Errand *errand, const char *page)
{
    const World *world = reading->world;
    for (const char *at = page; *errand->marker && (at = strstr(at, errand->marker)); at++) {
        bool entitled = reading->reader >= 0 && errand->readers & 1U << reading->reader;
        world_require(world, entitled || (errand->is_diary && world->revealed),
                      "a page showed private words to someone else", page);
        g_autofree char *label = label_before(page, at);
        if (*errand->hidden_power && reading->reader != errand->from)
            world_require(world, !strstr(label, errand->hidden_power),
                          "a page showed who wrote grey press", page);
    }
}

static void search_pages(Judge *judge, void *data)
{
    const Reading *reading = data;
    const World *world = reading->world;
    for (guint i = 0; i < reading->pages->len; i++) {
        const char *page = reading->pages->pdata[i];
        world_check_identities(world, game_named(judge, "alpha"), reading->reader, page);
        world_require(world, reading->reader >= 0 || !strstr(page, "@sim.example"),
                      "a stranger was shown an address", page);
        for (guint j = 0; j < world->errands->len; j++)
            check_press_on(reading, world->errands->pdata[j], page);
    }
}

/* No search is needed for orders, votes and WAIT: without the others', every page must be the same.
 * Whether someone who is late or gone has caught up is public, so those seats are left alone. */
static void compare_without_secrets(const Reading *reading, Visitor *visitor, const char *address)
{
    Db *db = visitor->judge->db;
    sql_run(db, "CREATE TEMP TABLE kept AS SELECT * FROM seat", NULL);
    sql_run(db,
            "UPDATE seat SET orders = NULL, wait = 0, error_flag = 0, draw = 0, concede = 0"
            " WHERE address IS NOT ?1 AND NOT late AND NOT standing",
            WITH(TEXT(address)));
    g_autoptr(GPtrArray) blind = read_pages(visitor);
    sql_run(db,
            "UPDATE seat SET (orders, wait, error_flag, draw, concede) = (SELECT orders, wait,"
            " error_flag, draw, concede FROM kept WHERE kept.id = seat.id)",
            NULL);
    sql_run(db, "DROP TABLE kept", NULL);
    g_assert_true(db_check(db, NULL));
    for (guint i = 0; i < MIN(blind->len, reading->pages->len); i++)
        world_require(reading->world, g_str_equal(blind->pdata[i], reading->pages->pdata[i]),
                      "a page depends on others' orders or votes", reading->pages->pdata[i]);
}

void world_check_pages(World *world, int reader)
{
    const char *address = reader < 0 ? NULL : world->people[reader].address;
    g_autoptr(Visitor) visitor = visitor_of(world->judge, address);
    /* Reading would clear these marks, and so make the second reading differ. */
    sql_run(world->judge->db, "UPDATE press_copy SET unread = 0", NULL);
    g_autoptr(GPtrArray) pages = read_pages(visitor);
    Reading reading = {world, reader, pages};
    g_assert_true(judge_look(world->judge, search_pages, &reading, NULL));
    if (reader != THE_MASTER)
        compare_without_secrets(&reading, visitor, address ? address : "");
    world->tally->pages += (int)pages->len;
}

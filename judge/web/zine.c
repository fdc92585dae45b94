/* The zine's back issues, and subscribing to it. */
#include "judge/club/zine/issue.h"
#include "judge/club/zine/publish.h"
#include "judge/web/visit.h"

static void show_issues(Visit *visit)
{
    g_autoptr(Facts) facts = facts_new();
    g_autoptr(Subscriber) reader =
        visit->address ? db_subscriber(visit->judge->db, visit->address) : NULL;
    issues_add_facts(visit->judge, facts);
    facts_set(facts, "subscribed", FLAG(reader && subscriber_gets_issues(reader)), NULL);
    visit_page(visit, "web/zine/issues", facts);
}

static void subscribe(Visit *visit)
{
    if (*visit_field(visit, "stop"))
        zine_unsubscribe(visit->judge, visit->address);
    else
        subscriber_free(zine_subscribe(visit->judge, visit->address, true));
    visit_then(visit, "/zine");
}

/* 0 if the text is no number of an issue or a map. */
static guint number_in(const char *text)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &number, NULL);
    return (guint)number;
}

static void show_issue(Visit *visit)
{
    guint number = number_in(visit->stars[0]);
    g_autoptr(Issue) issue = number ? db_issue(visit->judge->db, number) : NULL;
    if (!issue) {
        visit_fail(visit, HTTP_NOT_FOUND);
        return;
    }
    g_autofree char *maps = g_strdup_printf("/zine/%u/", number);
    g_autofree char *article = issue_article(issue, maps);
    g_autofree char *title = zine_title(visit->judge);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "zine", title, "number", DIGITS(number), "article", article, NULL);
    visit_page(visit, "web/zine/issue", facts);
}

static void send_style(Visit *visit)
{
    visit_send_text(visit, "text/css", phrase(visit->judge->templates, "zine_style", NULL));
}

typedef struct {
    Judge *judge;
    const IssueMap *map;
} Drawing;

static GBytes *draw(void *data)
{
    const Drawing *drawing = data;
    return issue_map_draw(drawing->judge, drawing->map, NULL);
}

static void send_map(Visit *visit)
{
    g_autoptr(GPtrArray) maps = db_issue_maps(visit->judge->db, number_in(visit->stars[0]));
    guint place = number_in(visit->stars[1]);
    Drawing drawing = {visit->judge, place && place <= maps->len ? maps->pdata[place - 1] : NULL};
    g_autofree char *key =
        drawing.map ? g_strdup_printf("zine map %" G_GINT64_FORMAT, drawing.map->id) : NULL;
    GBytes *png = key ? shelf_get(visit->web->shelf, key, draw, &drawing) : NULL;
    if (png)
        visit_send(visit, "image/png", png);
    else
        visit_fail(visit, HTTP_NOT_FOUND);
}

const Route zine_routes[] = {
    {"/zine", .get = show_issues},
    {"/zine.css", .get = send_style},
    {"/subscription", FOR_PERSON, .post = subscribe},
    {"/zine/*", .get = show_issue},
    {"/zine/*/*.png", .get = send_map},
    {0},
};

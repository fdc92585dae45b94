#include "judge/cli/keeper/archive_zine.h"

#include "judge/cli/keeper/folder.h"
#include "judge/club/zine/issue.h"
#include "judge/report/site/site.h"

/* An issue never changes, so a map that is there is not drawn again. */
static bool put_map(Judge *judge, const Folder *folder, const char *name, const IssueMap *map,
                    GError **error)
{
    if (folder_has(folder->path, name))
        return true;
    g_autoptr(GBytes) png = issue_map_draw(judge, map, error);
    return png && folder_put_bytes(folder, name, g_bytes_get_data(png, NULL),
                                   (gssize)g_bytes_get_size(png), error);
}

static bool put_issue(Judge *judge, const Folder *folder, const Issue *issue, GError **error)
{
    g_autofree char *prefix = g_strconcat(DIGITS(issue->id), "-", NULL);
    g_autoptr(GPtrArray) maps = db_issue_maps(judge->db, issue->id);
    for (guint i = 0; i < maps->len; i++) {
        g_autofree char *name = g_strdup_printf("%s%u.png", prefix, i + 1);
        if (!put_map(judge, folder, name, maps->pdata[i], error))
            return false;
    }
    g_autofree char *name = g_strconcat(DIGITS(issue->id), ".html", NULL);
    g_autofree char *title = zine_title(judge);
    g_autofree char *article = issue_article(issue, prefix);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "article", article, NULL);
    return folder_put_text(
        folder, name, site_page(judge->templates, "zine_page/archive-issue", facts, title, "../"),
        error);
}

bool archive_zine(Judge *judge, const char *root, GError **error)
{
    g_autoptr(GPtrArray) headlines = db_issue_headlines(judge->db);
    g_autofree char *path = g_build_filename(root, ZINE_FOLDER, NULL);
    Folder folder = {path, NULL};
    if (!headlines->len)
        return true;
    if (!folder_make(&folder, error))
        return false;
    for (guint i = 0; i < headlines->len; i++) {
        g_autoptr(Issue) issue = db_issue(judge->db, ((Issue *)headlines->pdata[i])->id);
        if (issue && !put_issue(judge, &folder, issue, error))
            return false;
    }
    g_autofree char *title = zine_title(judge);
    g_autoptr(Facts) facts = facts_new();
    issues_add_facts(judge, facts);
    return folder_put_text(
        &folder, "index.html",
        site_page(judge->templates, "zine_page/archive-index", facts, title, "../"), error);
}

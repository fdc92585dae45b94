/* What the site sends as it is. */
#include <string.h>

#include "judge/web/visit.h"

static void send_asset(Visit *visit)
{
    const Assets *assets = visit->web->assets;
    const char *type = NULL;
    GBytes *asset = assets_find(assets, strrchr(visit->path, '/') + 1, &type);
    if (!asset) {
        visit_fail(visit, HTTP_NOT_FOUND);
        return;
    }
    visit->response->lasting = g_str_equal(visit->stars[0], assets_version(assets));
    visit_send(visit, type, g_bytes_ref(asset));
}

static void send_robots(Visit *visit)
{
    visit_send_text(visit, "text/plain", visit_fill(visit, "web/words/robots", NULL));
}

const Route file_routes[] = {
    {"/assets/*/*.*", .get = send_asset},
    {"/robots.txt", .get = send_robots},
    {0},
};

#include "judge/web/assets.h"

#include <string.h>

#include "judge/base/resource.h"
#include "judge/base/text.h"

enum { VERSION_DIGITS = 12 };

static const struct {
    const char *name, *type;
} files[] = {
    {"style.css", "text/css; charset=utf-8"},
    {"table.js", "text/javascript; charset=utf-8"},
    {"icon.svg", "image/svg+xml"},
};

struct Assets {
    GBytes *contents[G_N_ELEMENTS(files)];
    char version[VERSION_DIGITS + 1];
};

static GBytes *read_asset(const char *home, const char *name)
{
    g_autofree char *inside = g_strconcat("templates/web/", name, NULL);
    g_autofree char *keepers = g_build_filename(home, inside, NULL);
    char *text = text_read_file(keepers, NULL);
    if (!text)
        text = g_strdup(resource_text(inside));
    return g_bytes_new_take(text, strlen(text));
}

Assets *assets_new(const char *home)
{
    Assets *assets = g_new0(Assets, 1);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        GBytes *bytes = assets->contents[i] = read_asset(home, files[i].name);
        g_checksum_update(sum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    }
    g_strlcpy(assets->version, g_checksum_get_string(sum), sizeof assets->version);
    return assets;
}

void assets_free(Assets *assets)
{
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        g_bytes_unref(assets->contents[i]);
    g_free(assets);
}

const char *assets_version(const Assets *assets)
{
    return assets->version;
}

GBytes *assets_find(const Assets *assets, const char *name, const char **type)
{
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        if (g_str_equal(name, files[i].name)) {
            *type = files[i].type;
            return assets->contents[i];
        }
    return NULL;
}

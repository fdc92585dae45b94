#include "judge/base/resource.h"

#include <gio/gio.h>
#include <stdlib.h>

#include "judge/base/text.h"

/* Made by glib-compile-resources. */
GResource *built_in_get_resource(void);

const char *resource_text(const char *path)
{
    g_autofree char *name = g_strconcat("/", path, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(built_in_get_resource(), name, 0, NULL);
    /* Uncompressed resources point into the program itself, and end in a NUL. */
    return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}

GStrv resource_names(const char *folder)
{
    g_autofree char *name = g_strconcat("/", folder, NULL);
    GStrv names = g_resource_enumerate_children(built_in_get_resource(), name, 0, NULL);
    if (!names)
        return g_new0(char *, 1);
    qsort(names, g_strv_length(names), sizeof *names, text_compare);
    return names;
}

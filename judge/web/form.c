#include "judge/web/form.h"

#include <stdbool.h>
#include <string.h>

#include "judge/base/decode.h"
#include "judge/web/limits.h"

static void free_value(void *value)
{
    g_string_free(value, TRUE);
}

static void add_field(GHashTable *fields, const char *name, const char *value)
{
    g_autofree char *text = decode_text(value, strlen(value), "utf-8");
    GString *earlier = g_hash_table_lookup(fields, name);
    if (earlier)
        g_string_append(g_string_append_c(earlier, '\n'), text);
    else
        g_hash_table_insert(fields, g_strdup(name), g_string_new(text));
}

GHashTable *form_read(const char *text, size_t size)
{
    g_autoptr(GHashTable) fields =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
    if (!size)
        return g_steal_pointer(&fields);
    /* GLib would cut a value short at a NUL. */
    if (memchr(text, '\0', size) || g_strstr_len(text, (gssize)size, "%00"))
        return NULL;
    GUriParamsIter pairs;
    g_uri_params_iter_init(&pairs, text, (gssize)size, "&", G_URI_PARAMS_WWW_FORM);
    for (int count = 0; count <= WEB_FIELDS; count++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *name = NULL;
        g_autofree char *value = NULL;
        if (!g_uri_params_iter_next(&pairs, &name, &value, &error))
            return error ? NULL : g_steal_pointer(&fields);
        add_field(fields, name, value);
    }
    return NULL;
}

#include "judge/base/boards.h"

#include "judge/base/error.h"
#include "judge/base/resource.h"
#include "judge/base/text.h"

#define BUILT_IN "adjudicator/variants"
#define SUFFIX ".variant"

/* The name of the variant in a file, or NULL if the file is not one. */
static char *name_of_file(const char *file)
{
    if (!g_str_has_suffix(file, SUFFIX) || file[0] == '.')
        return NULL;
    return g_ascii_strdown(file, (gssize)(strlen(file) - strlen(SUFFIX)));
}

/* Maps each name to the path of the keeper's file, or to NULL if it is built in. */
static GHashTable *list_files(const char *home)
{
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) built_in = resource_names(BUILT_IN);
    char *name;
    for (char **file = built_in; *file; file++)
        if ((name = name_of_file(*file)))
            g_hash_table_insert(paths, name, NULL);

    g_autofree char *folder = home ? g_build_filename(home, "variants", NULL) : NULL;
    g_autoptr(GDir) files = folder ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *file; files && (file = g_dir_read_name(files));)
        if ((name = name_of_file(file)))
            g_hash_table_insert(paths, name, g_build_filename(folder, file, NULL));
    return paths;
}

GStrv boards_names(const char *home)
{
    g_autoptr(GHashTable) paths = list_files(home);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(paths), (GCompareFunc)strcmp);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (GList *name = sorted; name; name = name->next)
        g_strv_builder_add(names, name->data);
    return g_strv_builder_end(names);
}

static char *read_board(const char *home, const char *name, char **path, GError **error)
{
    g_autoptr(GHashTable) paths = list_files(home);
    g_autofree char *key = g_ascii_strdown(name, -1);
    if (!g_hash_table_contains(paths, key)) {
        g_auto(GStrv) names = boards_names(home);
        g_autofree char *known = g_strjoinv(", ", names);
        fail(error, JUDGE_ERROR_MISSING, "there is no variant '%s'; there are %s", name, known);
        return NULL;
    }
    const char *own = g_hash_table_lookup(paths, key);
    *path = own ? g_strdup(own) : g_strconcat(BUILT_IN "/", key, SUFFIX, NULL);
    return own ? text_read_file(own, error) : g_strdup(resource_text(*path));
}

char *boards_text(const char *home, const char *name, GError **error)
{
    g_autofree char *path = NULL;
    return read_board(home, name, &path, error);
}

DipVariant *boards_load(const char *home, const char *name, GError **error)
{
    g_autofree char *path = NULL;
    g_autofree char *text = read_board(home, name, &path, error);
    g_autoptr(GError) fault = NULL;
    g_autoptr(DipVariant) variant = text ? dip_variant_parse(text, &fault) : NULL;
    if (fault)
        fail(error, JUDGE_ERROR_DATA, "%s: %s", path, fault->message);
    if (!variant || g_ascii_strcasecmp(variant->name, name) == 0)
        return g_steal_pointer(&variant);
    /* Records name their variant, and would be read back on the wrong board. */
    fail(error, JUDGE_ERROR_DATA, "%s calls itself '%s'; change that line to 'variant %s'", path,
         variant->name, name);
    return NULL;
}

static DipVariant *find_board(const char *name, void *home, GError **error)
{
    return boards_load(home, name, error);
}

GPtrArray *boards_read_records(const char *home, const char *path, GError **error)
{
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return NULL;
    const char *name = !path || g_str_equal(path, "-") ? "standard input" : path;
    g_autoptr(GError) fault = NULL;
    g_autoptr(GPtrArray) records = dip_records_parse(text, find_board, (void *)home, &fault);
    if (records && records->len)
        return g_steal_pointer(&records);
    fail(error, JUDGE_ERROR_DATA, "%s: %s", name,
         fault ? fault->message : "there is no record; the shortest is 'variant standard'");
    return NULL;
}

/* Finds templates by name, among the built-in files and the keeper's. */
#include "judge/template/template.h"

#include "judge/base/resource.h"
#include "judge/base/text.h"
#include "judge/template/mustache.h"

typedef struct {
    char *built_in; /* either may be NULL */
    char *override;
    bool html;
} Template;

struct Templates {
    char *folder;        /* the keeper's, or NULL */
    GHashTable *by_name; /* of Template */
    GHashTable *stems;   /* the files that have been read, without their suffixes */
    GMutex lock;         /* computer players write from threads of their own */
};

/* A file being split into its templates. */
typedef struct {
    const char *stem;
    bool html;
    bool keepers;
} Source;

static const char *const suffixes[] = {".txt", ".html"};

static void template_free(void *data)
{
    Template *template = data;
    g_free(template->built_in);
    g_free(template->override);
    g_free(template);
}

Templates *templates_new(const char *home)
{
    Templates *templates = g_new0(Templates, 1);
    templates->folder = home ? g_build_filename(home, "templates", NULL) : NULL;
    templates->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, template_free);
    templates->stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_mutex_init(&templates->lock);
    return templates;
}

void templates_free(Templates *templates)
{
    if (!templates)
        return;
    g_free(templates->folder);
    g_hash_table_unref(templates->by_name);
    g_hash_table_unref(templates->stems);
    g_mutex_clear(&templates->lock);
    g_free(templates);
}

static char *without_last_blank_lines(const char *start, const char *end)
{
    const char *last = end;
    while (last > start && g_ascii_isspace(last[-1]))
        last--;
    if (last == start)
        return g_strdup("");
    return g_strdup_printf("%.*s\n", (int)(last + strcspn(last, "\n") - start), start);
}

static void define(Templates *templates, const Source *source, const char *name, const char *start,
                   const char *end)
{
    Template *template = g_hash_table_lookup(templates->by_name, name);
    if (!template) {
        template = g_new0(Template, 1);
        g_hash_table_insert(templates->by_name, g_strdup(name), template);
    }
    char **text = source->keepers ? &template->override : &template->built_in;
    if (!*text)
        *text = without_last_blank_lines(start, end);
    template->html |= source->html;
}

/* The next line that starts with "@@", or the end of the text. `line` starts a line. */
static const char *next_heading(const char *line)
{
    if (g_str_has_prefix(line, "@@"))
        return line;
    const char *found = strstr(line, "\n@@");
    return found ? found + 1 : line + strlen(line);
}

static void define_all(Templates *templates, const Source *source, const char *text)
{
    const char *heading = next_heading(text);
    if (!*heading)
        define(templates, source, source->stem, text, heading);
    while (*heading) {
        size_t length = strcspn(heading, "\n");
        g_autofree char *title = g_strndup(heading + 2, length - 2);
        g_autofree char *name = g_strconcat(source->stem, "/", g_strstrip(title), NULL);
        const char *body = heading[length] ? heading + length + 1 : heading + length;
        heading = next_heading(body);
        define(templates, source, name, body, heading);
    }
}

static char *read_override(const Templates *templates, const char *stem, const char *suffix)
{
    if (!templates->folder)
        return NULL;
    g_autofree char *path = g_strconcat(templates->folder, "/", stem, suffix, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GError) error = NULL;
    char *text = text_read_file(path, &error);
    if (!text)
        g_warning("%s; using the built-in templates", error->message);
    return text;
}

static void load(Templates *templates, const char *stem)
{
    if (g_hash_table_contains(templates->stems, stem))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        bool html = g_str_equal(suffixes[i], ".html");
        g_autofree char *path = g_strconcat("templates/", stem, suffixes[i], NULL);
        const char *built_in = resource_text(path);
        g_autofree char *override = read_override(templates, stem, suffixes[i]);
        if (built_in)
            define_all(templates, &(Source){stem, html, false}, built_in);
        if (override)
            define_all(templates, &(Source){stem, html, true}, override);
        if (built_in || override)
            g_hash_table_add(templates->stems, g_strdup(stem));
    }
}

static bool stays_in_folder(const char *name)
{
    return g_ascii_isalnum(*name) && !strstr(name, "/.");
}

static const Template *find(Templates *templates, const char *name)
{
    g_mutex_lock(&templates->lock);
    const Template *template = g_hash_table_lookup(templates->by_name, name);
    if (!template && stays_in_folder(name)) {
        g_autofree char *stem = g_path_get_dirname(name);
        load(templates, stem);
        if (!g_hash_table_contains(templates->by_name, name))
            load(templates, name);
        template = g_hash_table_lookup(templates->by_name, name);
    }
    g_mutex_unlock(&templates->lock);
    return template;
}

bool templates_has(Templates *templates, const char *name)
{
    return find(templates, name) != NULL;
}

static bool fill_override(const Template *template, const char *name, const Facts *facts,
                          GString *out)
{
    g_autoptr(GError) error = NULL;
    gsize before = out->len;
    if (mustache_fill(template->override, facts, template->html, out, &error))
        return true;
    g_warning("the keeper's template %s is faulty: %s", name, error->message);
    if (template->built_in)
        g_string_truncate(out, before);
    return !template->built_in;
}

void templates_fill(Templates *templates, const char *name, const Facts *facts, GString *out)
{
    const Template *template = find(templates, name);
    if (!template) {
        g_critical("there is no template %s", name);
        return;
    }
    if (template->override && fill_override(template, name, facts, out))
        return;
    g_autoptr(GError) error = NULL;
    if (!mustache_fill(template->built_in, facts, template->html, out, &error))
        g_critical("template %s: %s", name, error->message);
}

static void add_name(Templates *templates, const char *folder, const char *file, GPtrArray *names)
{
    const char *suffix = strrchr(file, '.');
    g_autofree char *stem = g_strndup(file, suffix ? (gsize)(suffix - file) : 0);
    g_autofree char *name = g_strconcat(folder, "/", stem, NULL);
    if (templates_has(templates, name) &&
        !g_ptr_array_find_with_equal_func(names, stem, g_str_equal, NULL))
        g_ptr_array_add(names, g_steal_pointer(&stem));
}

GStrv templates_names(Templates *templates, const char *folder)
{
    GPtrArray *names = g_ptr_array_new();
    g_autofree char *inside = g_strconcat("templates/", folder, NULL);
    g_auto(GStrv) files = resource_names(inside);
    for (char **file = files; *file; file++)
        add_name(templates, folder, *file, names);
    if (templates->folder) {
        g_autofree char *path = g_build_filename(templates->folder, folder, NULL);
        g_autoptr(GDir) keepers = g_dir_open(path, 0, NULL);
        for (const char *file; keepers && (file = g_dir_read_name(keepers));)
            add_name(templates, folder, file, names);
    }
    g_ptr_array_sort(names, text_compare);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, false);
}

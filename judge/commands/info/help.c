/* HELP and GET. What they say of commands comes from the rows that carry the commands out. */
#include "judge/base/boards.h"
#include "judge/base/resource.h"
#include "judge/base/text.h"
#include "judge/commands/reading/syntax.h"
#include "judge/commands/values.h"
#include "judge/report/board_info.h"

static void add_help_file(Request *request, const char *name)
{
    const Config *config = request->judge->config;
    g_autofree char *template = g_strconcat("help/", name, NULL);
    page_break(request->reply);
    page_add(request->reply, template, "address", config->address, "code", config->code, "keeper",
             config->keeper, NULL);
}

static void add_entry(Page *page, const Command *command, bool whole)
{
    g_autoptr(Page) help = page_new(page->templates);
    page_add(help, command->help, NULL);
    char *text = g_strchomp(help->text->str);
    char *more = strstr(text, "\n\n");
    if (more && !whole)
        *more = '\0';
    page_add_text(page, command->syntax);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(page->text, "%s%s\n", **line ? "    " : "", *line);
    if (whole && command->aliases) {
        g_auto(GStrv) aliases = g_strsplit(command->aliases, "|", -1);
        g_autofree char *list = g_strjoinv(", ", aliases);
        page_add_wrapped(page, "get/aliases", "aliases", list, NULL);
    }
}

static const char *section_of(const Command *command)
{
    unsigned who = command_permit(command).who;
    return who == ANYONE        ? "get/for-anyone"
           : who == ROLE_MASTER ? "get/for-masters"
                                : "get/for-seats";
}

static gint compare_syntax(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = syntax_keywords(*(const Command *const *)a);
    g_autofree char *second = syntax_keywords(*(const Command *const *)b);
    return strcmp(first, second);
}

/* The listed commands that mention a topic, or with no topic all of them, in alphabetical order. */
static GPtrArray *commands_about(const char *topic)
{
    GPtrArray *found = g_ptr_array_new();
    for_each_command (command)
        if (!(command->traits & UNLISTED) && (!topic || syntax_mentions(command, topic)))
            g_ptr_array_add(found, (gpointer)command);
    g_ptr_array_sort(found, compare_syntax);
    return found;
}

static void add_syntax(Request *request)
{
    static const char *const sections[] = {"get/for-anyone", "get/for-seats", "get/for-masters"};
    g_autoptr(GPtrArray) commands = commands_about(NULL);
    request_say(request, "get/syntax", NULL);
    for (size_t section = 0; section < G_N_ELEMENTS(sections); section++) {
        request_say(request, sections[section], NULL);
        page_break(request->reply);
        for (guint i = 0; i < commands->len; i++)
            if (g_str_equal(section_of(commands->pdata[i]), sections[section]))
                add_entry(request->reply, commands->pdata[i], false);
    }
}

static void add_file_list(Request *request)
{
    g_auto(GStrv) files = templates_names(request->judge->templates, "help");
    g_auto(GStrv) boards = boards_names(request->judge->config->home);
    g_autofree char *file_list = g_strjoinv(", ", files);
    g_autofree char *board_list = g_strjoinv(", ", boards);
    request_say(request, "get/flist", "files", file_list, "variants", board_list, NULL);
}

static void add_package(Request *request)
{
    static const char *const files[] = {"info", "house.rules", "rules", "deadline", "form"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        add_help_file(request, files[i]);
}

/* "info.youngstown", "map.youngstown" or "map". */
static bool add_board_file(Request *request, const char *name)
{
    bool names = g_str_equal(name, "map") || g_str_has_prefix(name, "map.");
    if (!names && !g_str_has_prefix(name, "info."))
        return false;
    const char *dot = strchr(name, '.');
    const char *board = dot                                     ? dot + 1
                        : request->game && request->game->board ? request->game->row->variant
                                                                : "standard";
    g_autoptr(DipVariant) variant = boards_load(request->judge->config->home, board, NULL);
    if (!variant)
        return false;
    page_break(request->reply);
    (names ? board_info_provinces : board_info_describe)(variant, request->reply);
    return true;
}

static bool add_file(Request *request, const char *typed)
{
    g_autofree char *name = g_ascii_strdown(typed, -1);
    g_autofree char *template = g_strconcat("help/", name, NULL);
    g_autofree char *guide = g_strconcat("docs/", name, ".md", NULL);
    if (templates_has(request->judge->templates, template)) {
        add_help_file(request, name);
    } else if (g_str_equal(name, "syntax")) {
        add_syntax(request);
    } else if (g_str_equal(name, "flist")) {
        add_file_list(request);
    } else if (g_str_equal(name, "package")) {
        add_package(request);
    } else if (resource_text(guide)) {
        page_break(request->reply);
        page_add_text(request->reply, resource_text(guide));
    } else {
        return add_board_file(request, name);
    }
    return true;
}

static void get(Request *request, const Args *args)
{
    if (!add_file(request, args->words[0]))
        request_refuse(request, "get/no-such-file", NULL);
}

static void help(Request *request, const Args *args)
{
    enum { MOST_IN_FULL = 6 };
    if (!args->count || is_word(args->words[0], "me")) {
        add_help_file(request, "intro");
        return;
    }
    g_autoptr(GPtrArray) commands = commands_about(args->text);
    for (guint i = 0; i < commands->len; i++) {
        if (i == 0 || commands->len <= MOST_IN_FULL)
            page_break(request->reply);
        add_entry(request->reply, commands->pdata[i], commands->len <= MOST_IN_FULL);
    }
    if (!commands->len && !add_file(request, args->text))
        request_refuse(request, "get/no-such-topic", NULL);
}

static bool names_a_help_file(Request *request, const Args *args)
{
    g_autofree char *name = g_ascii_strdown(args->text, -1);
    g_autofree char *template = g_strconcat("help/", name, NULL);
    g_autofree char *guide = g_strconcat("docs/", name, ".md", NULL);
    return text_is_one_of(name, (const char *[]){"syntax", "flist", "package", NULL}) ||
           templates_has(request->judge->templates, template) || resource_text(guide);
}

static void version(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_say(request, "get/version", "version", JUDGE_VERSION, NULL);
}

const Command help_commands[] = {
    {.syntax = "HELP [command...]",
     .help = "get/help-help",
     .traits = COSTLY | QUESTION,
     .run = help},
    {.syntax = "GET file",
     .aliases = "SEND [ME]",
     .help = "get/help",
     .traits = COSTLY,
     .run = get},
    {.syntax = "file",
     .help = "get/help",
     .traits = COSTLY | EVERYDAY | QUESTION | UNLISTED,
     .run = get,
     .is_meant = names_a_help_file},
    {.syntax = "VERSION", .help = "get/help-version", .run = version},
    {0},
};

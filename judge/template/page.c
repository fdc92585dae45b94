/* Builds a text out of filled templates. */
#include "judge/template/template.h"

enum { COLUMNS = 79 };

Page *page_new(Templates *templates)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.templates = templates, .text = g_string_new(NULL)};
    return page;
}

void page_free(Page *page)
{
    if (page)
        g_string_free(page->text, true);
    g_free(page);
}

void page_add_facts(Page *page, const char *name, const Facts *facts)
{
    templates_fill(page->templates, name, facts, page->text);
}

void page_add_valist(Page *page, const char *name, va_list pairs)
{
    g_autoptr(Facts) facts = facts_new();
    facts_set_valist(facts, pairs);
    page_add_facts(page, name, facts);
}

void page_add(Page *page, const char *name, ...)
{
    va_list pairs;
    va_start(pairs, name);
    page_add_valist(page, name, pairs);
    va_end(pairs);
}

static bool continues_a_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* Turns spaces into newlines. A word that is too long for a line stays whole. */
static void wrap(char *text)
{
    char *space = NULL;
    int column = 0;
    int column_of_space = 0;
    for (char *at = text; *at; at++) {
        column += !continues_a_character(*at);
        if (*at == '\n') {
            column = 0;
            space = NULL;
        } else if (*at == ' ') {
            space = at;
            column_of_space = column;
        } else if (column > COLUMNS && space) {
            *space = '\n';
            column -= column_of_space;
            space = NULL;
        }
    }
}

void page_add_wrapped_facts(Page *page, const char *name, const Facts *facts)
{
    gsize start = page->text->len;
    page_add_facts(page, name, facts);
    wrap(page->text->str + start);
}

void page_add_wrapped(Page *page, const char *name, ...)
{
    gsize start = page->text->len;
    va_list pairs;
    va_start(pairs, name);
    page_add_valist(page, name, pairs);
    va_end(pairs);
    wrap(page->text->str + start);
}

static bool ends_with(const GString *text, const char *end)
{
    size_t length = strlen(end);
    return text->len >= length && g_str_equal(text->str + text->len - length, end);
}

void page_add_text(Page *page, const char *text)
{
    if (!text || !*text)
        return;
    g_string_append(page->text, text);
    if (!ends_with(page->text, "\n"))
        g_string_append_c(page->text, '\n');
}

void page_break(Page *page)
{
    while (page->text->len && !ends_with(page->text, "\n\n"))
        g_string_append_c(page->text, '\n');
}

char *phrase(Templates *templates, const char *name, ...)
{
    Page page = {.templates = templates, .text = g_string_new(NULL)};
    va_list pairs;
    va_start(pairs, name);
    page_add_valist(&page, name, pairs);
    va_end(pairs);
    if (ends_with(page.text, "\n"))
        g_string_truncate(page.text, page.text->len - 1);
    return g_string_free(page.text, false);
}

char *phrase_list(Templates *templates, const char *const *items)
{
    g_autofree char *conjunction = phrase(templates, "words/and", NULL);
    GString *list = g_string_new(items[0]);
    for (size_t i = 1; items[0] && items[i]; i++) {
        if (items[i + 1])
            g_string_append_printf(list, ", %s", items[i]);
        else
            g_string_append_printf(list, " %s %s", conjunction, items[i]);
    }
    return g_string_free(list, false);
}

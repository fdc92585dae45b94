/* Every sentence that a player reads comes from a template: a strict subset of Mustache.
 *
 * templates/orders.txt holds many, each opened by a line "@@ name" and known as "orders/name".
 * A template is its lines, each with its newline, less blank lines at its end. Lines before the
 * first "@@" are comments. A file with no "@@" line is one template: "help/rules".
 * Those in a .html file escape their values. judge/template/mustache.h lists the tags. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The values that fill a template. A text that is NULL or empty counts as false. */
typedef struct Facts Facts;

Facts *facts_new(void);
void facts_free(Facts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Facts, facts_free)

/* Copies pairs of a name and a text, ended by a NULL name. */
void facts_set(Facts *facts, ...) G_GNUC_NULL_TERMINATED;
void facts_set_valist(Facts *facts, va_list pairs);

/* Declares a list, which may stay empty, and adds an item to one. `facts` owns the item. */
void facts_list(Facts *facts, const char *list);
Facts *facts_add_item(Facts *facts, const char *list);

/* Texts for numbers and truths. DIGITS lasts until the end of the enclosing block. */
#define DIGITS(number) digits_in((char[24]){0}, (int64_t)(number))
#define FLAG(truth) ((truth) ? "yes" : "")
const char *digits_in(char buffer[24], int64_t number);

/* The built-in templates, and a keeper's overrides. Files are read when first needed. */
typedef struct Templates Templates;

/* `home` may be NULL. A faulty override in its templates/ is logged, and the built-in one used. */
Templates *templates_new(const char *home);
void templates_free(Templates *templates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Templates, templates_free)

/* Safe for a name that a sender typed: none leads out of the templates' folders. */
bool templates_has(Templates *templates, const char *name);

/* The sorted names of the one-template files in a folder, the keeper's too: for "help", "form",
 * "house.rules" and so on. The caller frees them. */
GStrv templates_names(Templates *templates, const char *folder);

/* Appends a filled template to `out`. The functions below are handier. */
void templates_fill(Templates *templates, const char *name, const Facts *facts, GString *out);

/* A text being written. */
typedef struct {
    Templates *templates;
    GString *text;
} Page;

Page *page_new(Templates *templates);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

/* Appends a template, filled from pairs of a name and a text. A missing template or an unknown
 * name in a built-in one is a bug, and logs a critical. */
void page_add(Page *page, const char *name, ...) G_GNUC_NULL_TERMINATED;
void page_add_valist(Page *page, const char *name, va_list pairs);
void page_add_facts(Page *page, const char *name, const Facts *facts);

/* Like page_add, but breaks each line at spaces to fit 79 columns. */
void page_add_wrapped(Page *page, const char *name, ...) G_GNUC_NULL_TERMINATED;
void page_add_wrapped_facts(Page *page, const char *name, const Facts *facts);

/* Appends text as it is, and a newline if it lacks one. Nothing, if the text is empty. */
void page_add_text(Page *page, const char *text);

/* Ends a paragraph: leaves one blank line, unless the page is empty or already ends in one. */
void page_break(Page *page);

/* A filled template without its last newline: a subject, or part of a sentence. */
char *phrase(Templates *templates, const char *name, ...) G_GNUC_NULL_TERMINATED;

/* "A", "A and B", "A, B and C" from a NULL-ended list. */
char *phrase_list(Templates *templates, const char *const *items);

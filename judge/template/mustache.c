#include "judge/template/mustache.h"

#include "judge/base/error.h"
#include "judge/template/facts.h"

enum { MAX_DEPTH = 12, LONGEST_QUOTE = 40 };

typedef struct {
    char sigil; /* one of "&#^/!", or 0 for a plain name */
    const char *name;
    size_t length;
    const char *start, *end; /* all that the tag replaces */
} Tag;

typedef struct Scope {
    const Facts *facts;
    const struct Scope *outer;
    int depth;
    bool hidden; /* inside a section that is left out, where only the syntax counts */
} Scope;

typedef struct {
    const char *text;
    bool html;
    GString *out;
    GError *fault;
} Filler;

static void note_fault(Filler *filler, const Tag *tag, const char *what)
{
    if (filler->fault)
        return;
    g_autofree char *name = g_utf8_substring(
        tag->name, 0, MIN(g_utf8_strlen(tag->name, (gssize)tag->length), LONGEST_QUOTE));
    fail(&filler->fault, JUDGE_ERROR_DATA, "'%s' %s", name, what);
}

static void take_line_if_alone(const char *text, Tag *tag)
{
    const char *start = tag->start;
    while (start > text && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    const char *end = tag->end + strspn(tag->end, " \t");
    if ((start > text && start[-1] != '\n') || (*end && *end != '\n'))
        return;
    tag->start = start;
    tag->end = *end ? end + 1 : end;
}

static bool next_tag(Filler *filler, const char *from, Tag *tag)
{
    const char *open = strstr(from, "{{");
    if (!open)
        return false;
    const char *name = open + 2;
    const char *close = strstr(name, "}}");
    if (!close) {
        note_fault(filler, &(Tag){.name = open, .length = strcspn(open, "\n")}, "lacks its }}");
        return false;
    }
    *tag = (Tag){.start = open, .end = close + 2};
    if (strchr("&#^/!", *name))
        tag->sigil = *name++;
    tag->name = name + strspn(name, " ");
    while (close > tag->name && close[-1] == ' ')
        close--;
    tag->length = (size_t)(close - tag->name);
    if (tag->sigil && tag->sigil != '&')
        take_line_if_alone(filler->text, tag);
    return true;
}

static const Fact *look_up(Filler *filler, const Scope *scope, const Tag *tag)
{
    if (scope->hidden)
        return NULL;
    for (; scope; scope = scope->outer) {
        const Fact *fact = facts_find(scope->facts, tag->name, tag->length);
        if (fact)
            return fact;
    }
    note_fault(filler, tag, "is not a name that this template is given");
    return NULL;
}

static void fill_value(Filler *filler, const Scope *scope, const Tag *tag)
{
    const Fact *fact = look_up(filler, scope, tag);
    if (fact && fact->items)
        note_fault(filler, tag, "is a list, so it needs a section");
    if (!fact || !fact->text)
        return;
    if (filler->html && tag->sigil != '&') {
        g_autofree char *escaped = g_markup_escape_text(fact->text, -1);
        g_string_append(filler->out, escaped);
    } else {
        g_string_append(filler->out, fact->text);
    }
}

static const char *fill_body(Filler *filler, const Scope *scope, const char *from,
                             const Tag *section);

static guint times_true(const Fact *fact)
{
    if (fact && fact->items)
        return fact->items->len;
    return fact && fact->text && *fact->text;
}

/* Returns where the text goes on after the section. */
static const char *fill_section(Filler *filler, const Scope *scope, const Tag *tag)
{
    if (scope->depth == MAX_DEPTH) {
        note_fault(filler, tag, "is inside too many sections");
        return tag->end + strlen(tag->end);
    }
    const Fact *fact = look_up(filler, scope, tag);
    guint times = tag->sigil == '#' ? times_true(fact) : !times_true(fact);
    Scope inner = {.outer = scope, .depth = scope->depth + 1, .hidden = scope->hidden || !times};
    if (inner.hidden || tag->sigil == '^' || !fact || !fact->items)
        return fill_body(filler, &inner, tag->end, tag);
    const char *after = tag->end;
    for (guint i = 0; i < times; i++) {
        inner.facts = fact->items->pdata[i];
        after = fill_body(filler, &inner, tag->end, tag);
    }
    return after;
}

static bool closes(const Tag *tag, const Tag *section)
{
    return section && tag->length == section->length &&
           memcmp(tag->name, section->name, tag->length) == 0;
}

static void copy_text(Filler *filler, const Scope *scope, const char *from, const char *to)
{
    if (!scope->hidden)
        g_string_append_len(filler->out, from, to - from);
}

/* Fills up to the end of `section`, or of the text if that is NULL, and returns what follows. */
static const char *fill_body(Filler *filler, const Scope *scope, const char *from,
                             const Tag *section)
{
    for (Tag tag; next_tag(filler, from, &tag);) {
        copy_text(filler, scope, from, tag.start);
        from = tag.end;
        if (tag.sigil == '/' && closes(&tag, section))
            return from;
        if (tag.sigil == '/')
            note_fault(filler, &tag, "closes a section that is not open");
        else if (tag.sigil == '#' || tag.sigil == '^')
            from = fill_section(filler, scope, &tag);
        else if (tag.sigil != '!')
            fill_value(filler, scope, &tag);
    }
    if (section)
        note_fault(filler, section, "opens a section that is never closed");
    const char *end = from + strlen(from);
    copy_text(filler, scope, from, end);
    return end;
}

bool mustache_fill(const char *text, const Facts *facts, bool html, GString *out, GError **error)
{
    Filler filler = {.text = text, .html = html, .out = out};
    fill_body(&filler, &(Scope){.facts = facts}, text, NULL);
    if (filler.fault)
        g_propagate_error(error, filler.fault);
    return !filler.fault;
}

#include "judge/template/facts.h"

#include <inttypes.h>
#include <stdio.h>

struct Facts {
    GArray *all; /* of Fact; too few to be worth a hash table */
};

static void clear_fact(void *data)
{
    Fact *fact = data;
    g_free(fact->name);
    g_free(fact->text);
    g_clear_pointer(&fact->items, g_ptr_array_unref);
}

Facts *facts_new(void)
{
    Facts *facts = g_new(Facts, 1);
    facts->all = g_array_new(false, false, sizeof(Fact));
    g_array_set_clear_func(facts->all, clear_fact);
    return facts;
}

void facts_free(Facts *facts)
{
    if (facts)
        g_array_unref(facts->all);
    g_free(facts);
}

static Fact *find(GArray *all, const char *name, size_t length)
{
    for (guint i = 0; i < all->len; i++) {
        Fact *fact = &g_array_index(all, Fact, i);
        if (strncmp(fact->name, name, length) == 0 && !fact->name[length])
            return fact;
    }
    return NULL;
}

const Fact *facts_find(const Facts *facts, const char *name, size_t length)
{
    return facts ? find(facts->all, name, length) : NULL;
}

static Fact *find_or_add(Facts *facts, const char *name)
{
    Fact *found = find(facts->all, name, strlen(name));
    if (found)
        return found;
    Fact fact = {.name = g_strdup(name)};
    g_array_append_val(facts->all, fact);
    return &g_array_index(facts->all, Fact, facts->all->len - 1);
}

void facts_set_valist(Facts *facts, va_list pairs)
{
    for (const char *name; (name = va_arg(pairs, const char *));) {
        char *text = g_strdup(va_arg(pairs, const char *));
        Fact *fact = find_or_add(facts, name);
        g_free(fact->text);
        fact->text = text;
    }
}

void facts_set(Facts *facts, ...)
{
    va_list pairs;
    va_start(pairs, facts);
    facts_set_valist(facts, pairs);
    va_end(pairs);
}

static void free_item(void *item)
{
    facts_free(item);
}

static GPtrArray *items_of(Facts *facts, const char *list)
{
    Fact *fact = find_or_add(facts, list);
    if (!fact->items)
        fact->items = g_ptr_array_new_with_free_func(free_item);
    return fact->items;
}

void facts_list(Facts *facts, const char *list)
{
    items_of(facts, list);
}

Facts *facts_add_item(Facts *facts, const char *list)
{
    Facts *item = facts_new();
    g_ptr_array_add(items_of(facts, list), item);
    return item;
}

const char *digits_in(char buffer[24], int64_t number)
{
    snprintf(buffer, 24, "%" PRId64, number);
    return buffer;
}

#include "judge/rulesets/ruleset.h"

const Ruleset *ruleset_named(const char *name)
{
    for (const Ruleset *const *rules = all_rulesets; *rules; rules++)
        if (g_ascii_strcasecmp((*rules)->name, name) == 0)
            return *rules;
    return NULL;
}

Hiding hiding_named(const char *word)
{
    if (g_ascii_strcasecmp(word, "fog") == 0)
        return HIDING_FOG;
    return g_ascii_strcasecmp(word, "blind") == 0 ? HIDING_BLIND : HIDING_UNCHANGED;
}

char *turn_side_orders_text(const Turn *turn, int side)
{
    GString *text = g_string_new(NULL);
    g_autofree char *orders = turn->rules->orders(turn, side);
    g_auto(GStrv) lines = g_strsplit(orders, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            g_string_append_printf(text, "%s: %s\n", turn->sides[side].name, *line);
    return g_string_free(text, FALSE);
}

char *turn_orders_text(const Turn *turn)
{
    GString *text = g_string_new(NULL);
    for (int side = 0; side < turn->side_count; side++) {
        g_autofree char *orders = turn_side_orders_text(turn, side);
        g_string_append(text, orders);
    }
    return g_string_free(text, FALSE);
}

bool turn_restore_orders_text(Turn *turn, const char *text, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int side = 0; side < turn->side_count; side++) {
        g_autofree char *prefix = g_strconcat(turn->sides[side].name, ": ", NULL);
        g_autoptr(GString) orders = g_string_new(NULL);
        for (char **line = lines; *line; line++)
            if (g_str_has_prefix(*line, prefix))
                g_string_append_printf(orders, "%s\n", *line + strlen(prefix));
        if (orders->len && !turn->rules->restore_orders(turn, side, orders->str, error))
            return false;
    }
    return true;
}

View *view_new(const Turn *turn, const Turn *next, Viewpoint reader)
{
    View *view = g_new(View, 1);
    *view = (View){.reader = reader,
                   .turn = turn->rules->see(turn, next, &reader),
                   .next = next ? turn->rules->see(next, NULL, &reader) : NULL};
    return view;
}

void view_free(View *view)
{
    turn_free(view->turn);
    turn_free(view->next);
    g_free(view);
}

char *view_record(const View *view)
{
    const Turn *turn = view->turn;
    g_autofree char *position = turn->rules->position(turn);
    if (view->next && turn->is_partial) {
        g_autofree char *seen = turn->rules->seen_lines(turn);
        g_autofree char *after = turn->rules->position(view->next);
        return g_strconcat(position, seen, after, NULL);
    }
    g_autofree char *orders = turn_orders_text(turn);
    if (!view->next && !*orders)
        return g_steal_pointer(&position);
    return g_strdup_printf("%s%s %s\n%s", position, view->next ? "orders" : "pending", turn->phase,
                           orders);
}

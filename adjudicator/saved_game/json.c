#include "adjudicator/saved_game/json.h"

#include "adjudicator/diplomacy/variant.h"

enum { DEEPEST = 64 };

bool saved_fault(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error_literal(error, DIP_ERROR, DIP_ERROR_RECORD, cause);
    return false;
}

/* Where the value that begins here ends; NULL if it is too deep. json-glib reads only one value,
 * and has no limit on depth but its stack. It also takes single quotes and comments, in which this
 * count would go wrong, so the value is cut there. */
static const char *end_of_value(const char *at)
{
    bool quoted = false;
    for (int depth = 0; *at; at++) {
        if (quoted && *at == '\\' && at[1])
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (quoted)
            continue;
        else if ((*at == '{' || *at == '[') && ++depth > DEEPEST)
            return NULL;
        else if (strchr("'/#", *at) || ((*at == '}' || *at == ']') && --depth <= 0))
            return at + 1;
    }
    return at;
}

static int line_of(const char *text, const char *at)
{
    int line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

static void add_values(GPtrArray *values, JsonNode *root)
{
    g_autoptr(GList) elements = saved_elements(root);
    for (GList *each = elements; each; each = each->next)
        g_ptr_array_add(values, json_node_ref(each->data));
    if (!JSON_NODE_HOLDS_ARRAY(root))
        g_ptr_array_add(values, json_node_ref(root));
}

GPtrArray *saved_json_values(const char *text, GError **error)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
    for (const char *at = text, *end; *(at += strspn(at, " \t\n")); at = end) {
        end = *at == '{' || *at == '[' ? end_of_value(at) : NULL;
        g_autoptr(JsonParser) parser = json_parser_new();
        g_autoptr(GError) fault = NULL;
        if (!end || !json_parser_load_from_data(parser, at, end - at, &fault) ||
            !json_parser_get_root(parser)) {
            saved_fault(error, "the JSON that begins on line %d is damaged or cut short: %s",
                        line_of(text, at),
                        fault ? fault->message : "it is nested too deeply, or is not an object");
            return NULL;
        }
        add_values(values, json_parser_get_root(parser));
    }
    return g_steal_pointer(&values);
}

JsonNode *saved_member(JsonNode *object, const char *name)
{
    if (!object || !JSON_NODE_HOLDS_OBJECT(object))
        return NULL;
    JsonNode *member = json_object_get_member(json_node_get_object(object), name);
    return member && !JSON_NODE_HOLDS_NULL(member) ? member : NULL;
}

const char *saved_string(JsonNode *node)
{
    bool is_string = node && json_node_get_value_type(node) == G_TYPE_STRING;
    const char *text = is_string ? json_node_get_string(node) : NULL;
    return text && g_utf8_validate(text, -1, NULL) ? text : NULL;
}

GList *saved_names(JsonNode *object)
{
    bool is_object = object && JSON_NODE_HOLDS_OBJECT(object);
    return is_object ? json_object_get_members(json_node_get_object(object)) : NULL;
}

GList *saved_elements(JsonNode *array)
{
    bool is_array = array && JSON_NODE_HOLDS_ARRAY(array);
    return is_array ? json_array_get_elements(json_node_get_array(array)) : NULL;
}

GStrv saved_strings(JsonNode *array)
{
    g_autoptr(GStrvBuilder) strings = g_strv_builder_new();
    g_autoptr(GList) elements =
        saved_string(array) ? g_list_append(NULL, array) : saved_elements(array);
    for (GList *each = elements; each; each = each->next)
        if (saved_string(each->data))
            g_strv_builder_add(strings, saved_string(each->data));
    return g_strv_builder_end(strings);
}

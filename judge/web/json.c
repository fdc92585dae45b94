#include "judge/web/json.h"

char *json_text_of(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    return json_to_string(node, FALSE);
}

JsonArray *json_array_in(JsonObject *object, const char *name)
{
    if (!json_object_has_member(object, name))
        json_object_set_array_member(object, name, json_array_new());
    return json_object_get_array_member(object, name);
}

JsonObject *json_object_in(JsonObject *object, const char *name)
{
    if (!json_object_has_member(object, name))
        json_object_set_object_member(object, name, json_object_new());
    return json_object_get_object_member(object, name);
}

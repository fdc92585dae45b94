/* Reading JSON whose shape is not to be trusted. Each look-up takes NULL, and gives NULL for what
 * is missing or of another type. */
#pragma once
#include <json-glib/json-glib.h>
#include <stdbool.h>

/* The top-level values of a text, as JsonNodes: one, or one a line. An array of them is opened. */
GPtrArray *saved_json_values(const char *text, GError **error);

JsonNode *saved_member(JsonNode *object, const char *name);
const char *saved_string(JsonNode *node);

/* The caller frees the list, which borrows from the node. */
GList *saved_names(JsonNode *object);
GList *saved_elements(JsonNode *array);

/* An array's strings, which the caller frees. A lone string counts as an array of one. */
GStrv saved_strings(JsonNode *array);

/* Sets a DIP_ERROR, and returns false. */
bool saved_fault(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

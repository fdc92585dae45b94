/* What the site's JSON needs besides JSON-GLib. */
#pragma once
#include <json-glib/json-glib.h>

#define JSON_TYPE "application/json"

/* The caller frees it. */
char *json_text_of(JsonObject *object);

/* An object's member of this name, which is added, empty, if there is none. */
JsonArray *json_array_in(JsonObject *object, const char *name);
JsonObject *json_object_in(JsonObject *object, const char *name);

/* The style sheet, the script and the icon: built in, or from the keeper's templates/web/. */
#pragma once
#include <glib.h>

typedef struct Assets Assets;

Assets *assets_new(const char *home);
void assets_free(Assets *assets);

/* Changes whenever any of them does. It is part of their addresses, so browsers may keep them. */
const char *assets_version(const Assets *assets);

/* The one with a name such as "style.css", and its media type; or NULL. */
GBytes *assets_find(const Assets *assets, const char *name, const char **type);

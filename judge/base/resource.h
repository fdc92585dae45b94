/* Files that are built into the program, named by their path in the source tree. */
#pragma once
#include <glib.h>

/* The text of a file such as "templates/orders.txt", or NULL. It lives as long as the program. */
const char *resource_text(const char *path);

/* The sorted names of the files in a folder. Never NULL; the caller frees them. */
GStrv resource_names(const char *folder);

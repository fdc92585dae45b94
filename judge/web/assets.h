/* The style sheet, the script and the icon: built in, or from the keeper's templates/web/. */
#pragma once

typedef struct Assets Assets;

Assets *assets_new(const char *home);
void assets_free(Assets *assets);

/* Changes whenever any of them does. It is part of their addresses, so browsers may keep them. */
const char *assets_version(const Assets *assets);

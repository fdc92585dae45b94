/* The settings that judge.conf may hold, and what each may be. */
#pragma once
#include "judge/base/config_fields.h"

typedef struct Setting Setting;

struct Setting {
    const char *section;
    const char *name;
    size_t offset; /* of its field in Config */
    /* Checks the value and stores it. Returns NULL, or else what the value should have been. */
    const char *(*read)(const Setting *setting, const char *value, Config *config);
    const char *fallback; /* the default, as it would be written; may be NULL */
    int least, most;      /* for a number; `most` is 0 for anything else */
};

/* Ended by a row with no name. */
extern const Setting all_settings[];

/* Frees the text, if any, that the setting has stored. */
void setting_clear(const Setting *setting, Config *config);

/* A site's address as a browser gives it in Origin. `place` is HOST or HOST:PORT. The caller frees
 * it. */
char *setting_origin(const char *scheme, const char *place);

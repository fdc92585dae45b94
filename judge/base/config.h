/* judge.conf. docs/keeping.md describes each setting. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *home; /* absolute */

    char *address;
    char *code;
    char *keeper;   /* or NULL */
    char *timezone; /* a name that GLib knows */
    int outage_hours;

    char *send_url;
    bool plus_addresses; /* whether replies may go to judge+TOKEN@… */

    char *trusted_server; /* whose Authentication-Results to believe, or NULL */

    int mails_per_hour; /* 0 turns off every limit on a sender */
    int computer_ms;    /* a computer diplomat's thinking time for one phase */
} Config;

/* The judge's home: `given` (from --home; may be NULL), else JUDGE_HOME, else the default. */
char *config_home(const char *given);

/* Creates the home if need be, and reads its judge.conf if it has one.
 * An unknown or bad setting is a JUDGE_ERROR_CONFIG that names the line. */
Config *config_load(const char *home, GError **error);
void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)

/* judge.conf. docs/keeping.md describes each setting. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef enum { TLS_AUTO, TLS_REQUIRED, TLS_NONE } TlsPolicy;

/* How to reach a mail server and log in to it. What is not set is NULL; paths are absolute. */
typedef struct {
    char *url;
    char *user;
    char *password_file; /* with a user, exactly one of these four is set */
    char *password_command;
    char *token_file;
    char *token_command;
    char *ca_file;
    TlsPolicy tls;
    int timeout_seconds;
} Account;

typedef struct {
    char *home; /* absolute */

    char *address;
    char *code;
    char *keeper;   /* or NULL */
    char *timezone; /* a name that GLib knows */
    int outage_hours;

    Account send;        /* its url is never NULL */
    bool plus_addresses; /* whether replies may go to judge+TOKEN@… */
    int retry_days;
    int daily_quota; /* the mails that the provider takes in 24 hours, or 0 for any number */

    char *lmtp; /* HOST:PORT, unix:PATH or NULL */
    Account imap;
    char *move_to; /* the IMAP folder for mail that is done, or NULL to delete it */
    int poll_seconds;
    char *trusted_server; /* whose Authentication-Results to believe, or NULL */

    char *web_listen; /* HOST:PORT, or NULL for no site */
    char *web_url;    /* "https://host", with no path; NULL if there is no site */

    char *zine_title; /* or NULL */
    int zine_days;    /* between issues; 0 leaves them to `judge zine` */

    int mails_per_hour; /* 0 turns off every limit on a sender */
    int computer_ms;    /* a computer diplomat's thinking time for one phase */
} Config;

/* The judge's home: `given` (from --home; may be NULL), else JUDGE_HOME, else the default. */
char *config_home(const char *given);

/* Creates the home if need be, and reads its judge.conf if it has one.
 * An unknown or bad setting is a JUDGE_ERROR_CONFIG that names the line. */
Config *config_load(const char *home, GError **error);

/* The same from the text of a judge.conf. `home` is absolute, and is not touched. */
Config *config_parse(const char *home, const char *text, GError **error);

void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)

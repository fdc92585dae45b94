/* What judge.conf sets. config.h reads it. */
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

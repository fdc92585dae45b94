/* Where LMTP and IMAP hand the mail that they receive. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *bytes; /* at most one more than LIMIT_MAIL_BYTES */
    size_t size;
    const char *sender;    /* the envelope's: NULL if unknown, "" for the null sender */
    const char *recipient; /* or NULL */
} Arrival;

typedef struct {
    /* True once the mail's effects are on disk. False leaves the mail with its server. */
    bool (*take)(const Arrival *arrival, void *data);
    void *data;
} Receiver;

/* Mail addresses. */
#pragma once
#include <stdbool.h>

/* The bare, lower-case form of one address, safe in a header and as a program's argument. Its
 * domain is ASCII, but letters of any script may stand before the "@" (RFC 6531).
 * Takes "A@B.example", "Name <a@b.example>", "mailto:a@b.example" and Outlook's
 * "a@b.example<mailto:a@b.example>". NULL if `typed` is NULL or not exactly one address. */
char *address_normalize(const char *typed);

/* What follows the "@". */
const char *address_domain(const char *address);

/* Without its "+tag", if it has one: the mailbox that it reaches. The caller frees it. */
char *address_mailbox(const char *address);

/* Whether `address` is `judge`, with or without a "+tag". */
bool address_is_judge(const char *address, const char *judge);

/* Whether it is one that no person reads, such as mailer-daemon@ or no-reply@. */
bool address_is_robot(const char *address);

/* An SMTP or IMAP server on loopback that answers by rules, one client at a time. */
#pragma once
#include <glib.h>

typedef struct FakeServer FakeServer;

/* The SMTP one accepts all mail. The IMAP one has an empty INBOX. */
FakeServer *fake_smtp_new(void);
FakeServer *fake_imap_new(void);

/* From now on a command that starts with `command` gets `reply`, whose lines end in \n. "." is the
 * end of a mail, "TAG" in a reply is the IMAP tag, and an empty reply is silence. */
void fake_server_on(FakeServer *server, const char *command, const char *reply);

/* Makes these the IMAP mails, with UIDs from 11. They stay listed until the next call. */
void fake_imap_hold(FakeServer *server, const char *const *mails);

int fake_server_port(const FakeServer *server);

/* All that clients have said so far, with "(connected)" before each. */
char *fake_server_heard(FakeServer *server);

void fake_server_free(FakeServer *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FakeServer, fake_server_free)

/* A loopback port on which nothing is listening. */
int unused_port(void);

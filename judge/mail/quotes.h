/* Finds where an earlier mail begins, by shape and so in any language. */
#pragma once
#include "judge/mail/lines.h"

/* Marks attributions and the cut. Lines that begin with ">" must be marked already. */
void quotes_mark(MailLines *lines);

/* Whether a line opens with a command that takes a date, an address or a name. Such a line can
 * look like a mail program's work, and must never be dropped as that. */
bool quotes_is_command(const char *text);

/* Finds where an earlier mail begins, by shape and so in any language. */
#pragma once
#include "judge/mail/lines.h"

/* Marks attributions and the cut. Lines that begin with ">" must be marked already. */
void quotes_mark(MailLines *lines);

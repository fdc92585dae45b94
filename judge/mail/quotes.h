/* Finds where an earlier mail begins, by its shape or by the words in wording.h. */
#pragma once
#include "judge/mail/marks.h"

/* Marks attributions and the cut. Lines that begin with ">" must be marked already. */
void quotes_mark(MailLines *lines);

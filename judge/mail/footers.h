/* Finds what a phone or an employer adds below a mail. */
#pragma once
#include "judge/mail/lines.h"

/* Marks taglines and legal notices. Quotations must be marked already. */
void footers_mark(MailLines *lines);

/* Finds what a phone adds below a mail: "Sent from my iPhone". */
#pragma once
#include "judge/mail/marks.h"

/* Marks those taglines. Quotations must be marked already. */
void footers_mark(MailLines *lines);

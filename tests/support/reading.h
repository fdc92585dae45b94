/* What the judge reads in a mail, written on one line so that a test can compare it. */
#pragma once
#include "judge/mail/inbound.h"

/* A mail to judge@judge.example, where mx.judge.example is trusted. */
Inbound *read_mail(const char *bytes, size_t size);

/* Commands joined by "|". After a line that begins "PRESS" comes its text in braces, with "~" for
 * each line end. */
char *reading_of(const MailLines *lines);

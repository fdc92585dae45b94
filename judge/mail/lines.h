/* A mail's text as lines, each marked by who wrote it. docs/mail.md gives the rules. */
#pragma once
#include "judge/mail/marks.h"

/* Splits and marks valid UTF-8 with LF line ends. */
MailLines *mail_lines_new(const char *text);
void mail_lines_free(MailLines *lines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MailLines, mail_lines_free)

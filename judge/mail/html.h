/* HTML mail as the lines that its writer saw. */
#pragma once
#include "judge/mail/received.h"

/* Plain text from UTF-8 HTML, with ">" before quoted lines. NULL sets *problem. */
char *html_to_text(const char *html, InboundProblem *problem);

/* A report as HTML that fits any screen. */
#pragma once
#include "judge/template/template.h"

/* Keeps every word, but joins wrapped lines and drops the padding of columns. Headings, powers and
 * markers such as (*bounce*) stand out. It is not for a person's text, whose layout is his own.
 * The caller frees it. */
char *reflow_as_html(Templates *templates, const char *report);

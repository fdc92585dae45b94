/* The template language, a strict subset of Chris Wanstrath's Mustache.
 *
 *   {{name}}               a text, escaped in HTML
 *   {{&name}}              a text, never escaped
 *   {{#name}}…{{/name}}    once for each item of a list, or once if a text is not empty
 *   {{^name}}…{{/name}}    once if the list or text is empty
 *   {{! comment }}
 *
 * A name is sought in the current item, then outward. A line that holds only a comment or one end
 * of a section leaves no line behind. Values are never read as template text. */
#pragma once
#include "judge/template/template.h"

/* Appends the filled text to `out`. On a malformed tag or an unknown name it fails with a
 * JUDGE_ERROR_DATA for the first such fault, having still appended what it could. */
bool mustache_fill(const char *text, const Facts *facts, bool html, GString *out, GError **error);

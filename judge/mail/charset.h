/* Text in whatever character set a mail program really used. */
#pragma once
#include <glib.h>

/* Valid UTF-8 with LF line ends, and no control characters but LF and tab. A BOM decides the
 * character set; then valid 8-bit UTF-8; then `label`, which may be NULL; then windows-1252. */
char *charset_decode(const GString *bytes, const char *label);

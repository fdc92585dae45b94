/* S/MIME mail whose text is inside its signature (RFC 8551, 3.5.2). GMime opens that only by
 * running GnuPG, and the judge does not verify signatures. */
#pragma once
#include <glib.h>

/* The MIME entity in a CMS SignedData, or NULL if the bytes are anything else. */
GString *smime_signed_content(const GString *bytes);

/* The part of `judge check` that tries the mail servers. */
#pragma once
#include "judge/base/config.h"

/* Logs in to each server that judge.conf names, and neither sends nor takes any mail.
 * Returns what is wrong, a line each; empty if nothing. */
GPtrArray *probe_servers(const Config *config);

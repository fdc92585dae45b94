#include "judge/web/passes.h"

#include "db/person.h"
#include "judge/base/entropy.h"

/* Too many to guess, so a fast hash hides them well enough. */
enum { SECRET_BYTES = 20 };

static char *digest_of(const char *secret)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1);
}

static char *issue(Judge *judge, PassKind kind, const char *address, const char *destination)
{
    /* An unused link counts against its address for a day. */
    db_passes_sweep(judge->db, judge->now - DAY);
    char *secret = entropy_hex(SECRET_BYTES);
    g_autofree char *digest = digest_of(secret);
    db_pass_add(judge->db,
                &(Pass){.digest = digest,
                        .kind = kind,
                        .address = (char *)address,
                        .destination = (char *)destination,
                        .issued_at = judge->now,
                        .expires_at = judge->now + (kind == PASS_LINK ? LINK_LIFE : SESSION_LIFE)});
    return secret;
}

char *passes_issue_link(Judge *judge, const char *address, const char *destination)
{
    g_autofree char *secret = issue(judge, PASS_LINK, address, destination);
    return g_strconcat(judge->config->web_url, "/signin/", secret, NULL);
}

char *passes_open_session(Judge *judge, const char *address)
{
    return issue(judge, PASS_SESSION, address, NULL);
}

Pass *passes_find(Judge *judge, PassKind kind, const char *secret)
{
    g_autofree char *digest = secret ? digest_of(secret) : NULL;
    g_autoptr(Pass) pass = digest ? db_pass(judge->db, kind, digest, judge->now) : NULL;
    return pass && !db_is_blocked(judge->db, pass->address) ? g_steal_pointer(&pass) : NULL;
}

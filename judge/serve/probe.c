#include "judge/serve/probe.h"

#include "judge/transport/imap.h"
#include "judge/transport/listener.h"
#include "judge/transport/transport.h"

static void note(GPtrArray *problems, const char *what, GError **error)
{
    g_ptr_array_add(problems, g_strdup_printf("cannot %s: %s", what, (*error)->message));
    g_clear_error(error);
}

GPtrArray *probe_servers(const Config *config)
{
    GPtrArray *problems = g_ptr_array_new_with_free_func(g_free);
    GError *error = NULL;
    g_autoptr(Transport) transport = transport_new(config, NULL);
    if (!transport_probe(transport, &error))
        note(problems, "send", &error);
    if (config->imap.url && !imap_probe(config, &error))
        note(problems, "read the mailbox", &error);
    if (config->lmtp && !listener_probe(config->lmtp, "/run/judge", &error))
        note(problems, "receive", &error);
    return problems;
}

/* Hands each mail to a program that takes sendmail's arguments. */
#include "judge/base/error.h"
#include "judge/transport/child.h"
#include "judge/transport/transport.h"

typedef struct {
    Transport transport;
    GStrv words;
    int timeout_seconds;
    GCancellable *stop;
} Sendmail;

static Delivery delivery_of(int status)
{
    switch (status) {
    case EX_OK:
        return DELIVERY_SENT;
    case EX_NOUSER:
    case EX_NOHOST:
        return DELIVERY_REFUSED;
    default:
        return DELIVERY_DOUBTFUL;
    }
}

static Delivery hand_over(Transport *transport, const Parcel *parcel, GError **error)
{
    const Sendmail *sendmail = (Sendmail *)transport;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)sendmail->words);
    g_strv_builder_add_many(builder, "-i", "-f", parcel->from, "--", parcel->to, NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autoptr(GString) text = parcel_lines(parcel, "\n");
    g_autoptr(GString) said = g_string_new(NULL);

    Child child = {(const char *const *)words, text, sendmail->timeout_seconds, sendmail->stop};
    int status = child_run(&child, said, said, error);
    if (status < 0)
        return DELIVERY_BLOCKED;
    if (status != EX_OK)
        fail(error, JUDGE_ERROR_TEMPORARY, "%s exited with status %d%s%.300s", words[0], status,
             said->len ? ": " : "", g_strstrip(said->str));
    return delivery_of(status);
}

static bool find_program(Transport *transport, GError **error)
{
    const char *name = ((Sendmail *)transport)->words[0];
    g_autofree char *path = g_find_program_in_path(name);
    return path || fail(error, JUDGE_ERROR_CONFIG,
                        "there is no program %s; install a mail server, or change url", name);
}

static void clear(Transport *transport)
{
    g_strfreev(((Sendmail *)transport)->words);
}

Transport *sendmail_new(const char *command, int timeout_seconds, GCancellable *stop)
{
    Sendmail *sendmail = g_new0(Sendmail, 1);
    sendmail->transport = (Transport){.send = hand_over, .probe = find_program, .clear = clear};
    g_shell_parse_argv(command, NULL, &sendmail->words, NULL);
    sendmail->timeout_seconds = timeout_seconds;
    sendmail->stop = stop;
    return &sendmail->transport;
}

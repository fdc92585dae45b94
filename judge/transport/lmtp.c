#include "judge/transport/lmtp.h"

#include "judge/base/limits.h"

enum { LONGEST_COMMAND = 1000, MOST_RECIPIENTS = 100, MOST_MISTAKES = 20 };

/* Only CRLF starts a line of data, so no other kind of line end can smuggle in a final dot. */
typedef enum { COMMANDS, LINE_START, IN_LINE, AFTER_CR, AFTER_DOT, AFTER_DOT_CR, OVER } Place;

struct Lmtp {
    Receiver receiver;
    Place place;
    char *welcome; /* the reply to LHLO */
    bool greeted;
    int mistakes;
    GString *command;

    char *sender;
    char *recipient;
    int recipients;
    GString *mail; /* NULL once it is too big */
};

static const char ok[] = "250 2.0.0 OK";
static const char too_big[] = "552 5.3.4 The mail is too big; send it without attachments";

static void reply(GString *replies, const char *text)
{
    g_string_append(g_string_append(replies, text), "\r\n");
}

static void drop_mail(Lmtp *lmtp)
{
    if (lmtp->mail)
        g_string_free(g_steal_pointer(&lmtp->mail), TRUE);
}

static const char *reset(Lmtp *lmtp, const char *arguments G_GNUC_UNUSED)
{
    g_clear_pointer(&lmtp->sender, g_free);
    g_clear_pointer(&lmtp->recipient, g_free);
    lmtp->recipients = 0;
    drop_mail(lmtp);
    return ok;
}

static const char *greet(Lmtp *lmtp, const char *arguments)
{
    if (!*arguments)
        return "501 5.5.4 LHLO needs a host name";
    reset(lmtp, NULL);
    lmtp->greeted = true;
    return lmtp->welcome;
}

/* The address in "FROM:<address> PARAMETERS", or NULL. */
static char *path_after(const char *label, const char *arguments)
{
    if (g_ascii_strncasecmp(arguments, label, strlen(label)) != 0)
        return NULL;
    const char *start = arguments + strlen(label);
    start += strspn(start, " ");
    if (*start != '<')
        return *start ? g_strndup(start, strcspn(start, " ")) : NULL;
    const char *end = strchr(start, '>');
    return end ? g_strndup(start + 1, (size_t)(end - start - 1)) : NULL;
}

static bool promises_too_much(const char *arguments)
{
    g_autofree char *upper = g_ascii_strup(arguments, -1);
    const char *size = strstr(upper, " SIZE=");
    return size && g_ascii_strtoull(size + strlen(" SIZE="), NULL, 10) > LIMIT_MAIL_BYTES;
}

static const char *take_sender(Lmtp *lmtp, const char *arguments)
{
    if (!lmtp->greeted)
        return "503 5.5.1 Send LHLO first";
    if (lmtp->sender)
        return "503 5.5.1 A mail is already under way";
    if (promises_too_much(arguments))
        return too_big;
    lmtp->sender = path_after("FROM:", arguments);
    return lmtp->sender ? "250 2.1.0 OK" : "501 5.5.4 Write MAIL FROM:<address>";
}

static const char *take_recipient(Lmtp *lmtp, const char *arguments)
{
    if (!lmtp->sender)
        return "503 5.5.1 Send MAIL first";
    if (lmtp->recipients == MOST_RECIPIENTS)
        return "452 4.5.3 Too many recipients";
    g_autofree char *address = path_after("TO:", arguments);
    if (!address || !*address)
        return "501 5.5.4 Write RCPT TO:<address>";
    /* The mail is carried out once, for the first address that may hold a reply token. */
    if (!lmtp->recipient || (!strchr(lmtp->recipient, '+') && strchr(address, '+'))) {
        g_free(lmtp->recipient);
        lmtp->recipient = g_steal_pointer(&address);
    }
    lmtp->recipients++;
    return "250 2.1.5 OK";
}

static const char *start_data(Lmtp *lmtp, const char *arguments G_GNUC_UNUSED)
{
    if (!lmtp->recipients)
        return "503 5.5.1 Send RCPT first";
    lmtp->mail = g_string_new(NULL);
    lmtp->place = LINE_START;
    return "354 End the mail with a dot on a line of its own";
}

static const char *quit(Lmtp *lmtp, const char *arguments G_GNUC_UNUSED)
{
    lmtp->place = OVER;
    return "221 2.0.0 Goodbye";
}

static const struct {
    const char *name;
    const char *(*run)(Lmtp *lmtp, const char *arguments);
    const char *fixed_reply;
} verbs[] = {
    {"LHLO", .run = greet},
    {"MAIL", .run = take_sender},
    {"RCPT", .run = take_recipient},
    {"DATA", .run = start_data},
    {"RSET", .run = reset},
    {"QUIT", .run = quit},
    {"NOOP", .fixed_reply = ok},
    {"VRFY", .fixed_reply = "252 2.5.0 Send the mail and see"},
    {"HELO", .fixed_reply = "500 5.5.1 This is LMTP; send LHLO"},
    {"EHLO", .fixed_reply = "500 5.5.1 This is LMTP; send LHLO"},
};

static const char *run_command(Lmtp *lmtp)
{
    if (lmtp->command->len > LONGEST_COMMAND)
        return "500 5.5.2 The line is too long";
    const char *line = g_strchomp(lmtp->command->str);
    size_t length = strcspn(line, " ");
    const char *arguments = line + length + strspn(line + length, " ");
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++)
        if (length == 4 && g_ascii_strncasecmp(line, verbs[i].name, length) == 0)
            return verbs[i].run ? verbs[i].run(lmtp, arguments) : verbs[i].fixed_reply;
    return "500 5.5.2 Unknown command";
}

static void feed_command(Lmtp *lmtp, char byte, GString *replies)
{
    if (byte != '\n') {
        if (lmtp->command->len <= LONGEST_COMMAND)
            g_string_append_c(lmtp->command, byte);
        return;
    }
    const char *answer = run_command(lmtp);
    g_string_truncate(lmtp->command, 0);
    if (g_str_has_prefix(answer, "500") && ++lmtp->mistakes > MOST_MISTAKES) {
        answer = "421 4.7.0 Too many mistakes";
        lmtp->place = OVER;
    }
    reply(replies, answer);
}

static const char *deliver(const Lmtp *lmtp)
{
    if (!lmtp->mail)
        return too_big;
    Arrival arrival = {lmtp->mail->str, lmtp->mail->len, lmtp->sender, lmtp->recipient};
    return lmtp->receiver.take(&arrival, lmtp->receiver.data)
               ? "250 2.0.0 Accepted"
               : "451 4.3.0 The judge cannot take the mail now; try again later";
}

static void end_data(Lmtp *lmtp, GString *replies)
{
    const char *answer = deliver(lmtp);
    for (int i = 0; i < lmtp->recipients; i++)
        reply(replies, answer);
    reset(lmtp, NULL);
    lmtp->place = COMMANDS;
}

static void keep(Lmtp *lmtp, char byte)
{
    if (lmtp->mail && lmtp->mail->len == LIMIT_MAIL_BYTES)
        drop_mail(lmtp);
    if (lmtp->mail)
        g_string_append_c(lmtp->mail, byte);
    bool line_ended = byte == '\n' && lmtp->place == AFTER_CR;
    lmtp->place = line_ended ? LINE_START : byte == '\r' ? AFTER_CR : IN_LINE;
}

static void feed_data(Lmtp *lmtp, char byte, GString *replies)
{
    if (lmtp->place == LINE_START && byte == '.') {
        lmtp->place = AFTER_DOT;
    } else if (lmtp->place == AFTER_DOT && byte == '\r') {
        lmtp->place = AFTER_DOT_CR;
    } else if (lmtp->place == AFTER_DOT_CR && byte == '\n') {
        end_data(lmtp, replies);
    } else {
        if (lmtp->place == AFTER_DOT_CR)
            keep(lmtp, '\r');
        keep(lmtp, byte);
    }
}

bool lmtp_feed(Lmtp *lmtp, const char *bytes, size_t size, GString *replies)
{
    for (size_t i = 0; i < size && lmtp->place != OVER; i++) {
        if (lmtp->place == COMMANDS)
            feed_command(lmtp, bytes[i], replies);
        else
            feed_data(lmtp, bytes[i], replies);
    }
    return lmtp->place != OVER;
}

size_t lmtp_held_bytes(const Lmtp *lmtp)
{
    return lmtp->mail ? lmtp->mail->len : 0;
}

Lmtp *lmtp_new(const char *host, Receiver receiver, GString *replies)
{
    Lmtp *lmtp = g_new0(Lmtp, 1);
    lmtp->receiver = receiver;
    lmtp->command = g_string_new(NULL);
    lmtp->welcome = g_strdup_printf("250-%s\r\n250-PIPELINING\r\n250-ENHANCEDSTATUSCODES\r\n"
                                    "250-8BITMIME\r\n250-SMTPUTF8\r\n250 SIZE %d",
                                    host, LIMIT_MAIL_BYTES);
    g_string_append_printf(replies, "220 %s LMTP judge ready\r\n", host);
    return lmtp;
}

void lmtp_free(Lmtp *lmtp)
{
    reset(lmtp, NULL);
    g_string_free(lmtp->command, TRUE);
    g_free(lmtp->welcome);
    g_free(lmtp);
}

/* Bytes to a DAIDE host. An input that starts with a zero, as a client does, goes as it is.
 * Any other is a message a line in DAIDE's notation, from a client that has joined as Austria;
 * a line "." lets a deadline pass. */
#include <stdlib.h>

#include "judge/daide/frame.h"
#include "judge/daide/host.h"
#include "judge/daide/lexicon.h"
#include "tests/fuzz/target.h"

enum { SECONDS_A_PHASE = 60, MOST_LINES = 40 };

static DaideToken token_of(const Lexicon *lexicon, const char *word)
{
    if (*word == '(' || *word == ')')
        return *word == '(' ? BRA : KET;
    if (g_ascii_isdigit(*word))
        return (DaideToken)strtoul(word, NULL, 0);
    for (int i = 0; i < lexicon->variant->power_count; i++)
        if (g_str_equal(word, lexicon->power_names[i]))
            return power_token(i);
    for (int i = 0; i < lexicon->variant->province_count; i++)
        if (g_str_equal(word, lexicon->province_names[i]))
            return lexicon->tokens[i];
    return keyword_named(word) ? keyword_named(word) : (DaideToken)(LETTER_TOKENS + (guchar)*word);
}

static void send_frame(Host *host, Client *client, FrameType type, Span words, int64_t now)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    frame_write(bytes, type, words);
    host_receive(host, client, bytes->data, bytes->len, now);
}

static void send_line(Host *host, Client *client, const Lexicon *lexicon, const char *line,
                      int64_t now)
{
    g_autoptr(Message) message = message_new();
    g_auto(GStrv) words = g_strsplit(line, " ", MOST_REQUEST_TOKENS);
    for (char **word = words; *word; word++)
        if (**word)
            PUT(message, token_of(lexicon, *word));
    send_frame(host, client, FRAME_DIPLOMACY, message_span(message), now);
}

static void join(Host *host, Client *client, const Lexicon *lexicon)
{
    send_frame(host, client, FRAME_INITIAL, TOKENS(1, 0xDA10), 0);
    send_line(host, client, lexicon, "NME ( ) ( )", 0);
    send_line(host, client, lexicon, "YES ( MAP ( ) )", 0);
}

/* The other people say nothing. */
static void send_lines(Host *host, Client *client, const DipVariant *variant, int people,
                       const char *text)
{
    Lexicon lexicon;
    lexicon_init(&lexicon, variant, NULL);
    for (int person = 0; person < people; person++)
        join(host, person ? host_connect(host, 0) : client, &lexicon);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_LINES);
    int64_t now = 0;
    for (char **line = lines; *line; line++) {
        while (host_tick(host, now) <= now)
            continue;
        if (**line == '.')
            now += (int64_t)SECONDS_A_PHASE * 1000;
        else
            send_line(host, client, &lexicon, *line, now);
    }
}

static void assert_whole_frames(const GByteArray *output)
{
    for (size_t at = 0, length; at < output->len; at += length) {
        length = frame_read(output->data + at, output->len - at, &(Frame){0});
        g_assert_cmpuint(length, >, 0);
    }
}

void fuzz_daide(Fixture *fixture, const Input *input)
{
    g_autoptr(DipRecord) record = dip_record_new("test", fixture->standard, NULL);
    /* Computers take most of the time, so there is only one, and only to be sent press. */
    HostOptions options = {.computers = strstr(input->text, "SND") != NULL,
                           .player = DIP_PLAYER_DIPLOMAT,
                           .milliseconds = 1,
                           .until = 1902,
                           .seconds = SECONDS_A_PHASE,
                           .rng = rng_seeded(1)};
    g_autoptr(Host) host = host_new(record, &options, NULL);
    Client *client = host_connect(host, 0);
    if (input->size && !input->bytes[0])
        host_receive(host, client, (const guint8 *)input->bytes, input->size, 0);
    else
        send_lines(host, client, fixture->standard,
                   fixture->standard->power_count - options.computers, input->text);
    assert_whole_frames(client_output(client));
}

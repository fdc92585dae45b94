#include "judge/daide/host.h"

#include "judge/base/error.h"
#include "judge/daide/play.h"
#include "judge/daide/requests.h"

enum { GREETING_MS = 30 * 1000 };

static void client_free(void *data)
{
    Client *client = data;
    g_byte_array_unref(client->input);
    g_byte_array_unref(client->output);
    g_free(client->name);
    g_free(client->version);
    g_free(client);
}

static bool check_game(const DipRecord *record, const HostOptions *options, GError **error)
{
    const DipVariant *variant = record->variant;
    DipPhase phase = dip_record_last(record)->position.phase;
    if (record->solo != DIP_NONE)
        return fail(error, JUDGE_ERROR_DATA, "that game is over: %s won it",
                    variant->powers[record->solo].name);
    if (options->computers < 0 || options->computers > variant->power_count)
        return fail(error, JUDGE_ERROR_USAGE, "--computers must be from 0 to %d on this board",
                    variant->power_count);
    if (options->seconds < 0 || options->seconds > MOST_TOKEN_INTEGER)
        return fail(error, JUDGE_ERROR_USAGE, "--seconds must be from 1 to %d", MOST_TOKEN_INTEGER);
    if (phase.year >= MOST_TOKEN_INTEGER)
        return fail(error, JUDGE_ERROR_DATA, "DAIDE cannot count to the year %d", phase.year);
    if (options->until && options->until < phase.year)
        return fail(error, JUDGE_ERROR_USAGE, "--until must be %d or later: the game is at %s",
                    phase.year, DIP_PHASE_NAME(phase));
    return true;
}

Host *host_new(DipRecord *record, const HostOptions *options, GError **error)
{
    Lexicon lexicon;
    if (!check_game(record, options, error) || !lexicon_init(&lexicon, record->variant, error))
        return NULL;
    Host *host = g_new(Host, 1);
    *host = (Host){.options = *options,
                   .record = record,
                   .lexicon = lexicon,
                   .clients = g_ptr_array_new_with_free_func(client_free),
                   .seat_count = record->variant->power_count};
    if (!options->until || options->until >= MOST_TOKEN_INTEGER)
        host->options.until = MOST_TOKEN_INTEGER - 1;
    g_array_set_size(current_step(host)->orders, 0);
    return host;
}

void host_free(Host *host)
{
    for (int power = 0; power < host->seat_count; power++) {
        g_clear_pointer(&host->seats[power].computer, dip_player_free);
        g_free(host->seats[power].name);
        g_free(host->seats[power].version);
    }
    g_ptr_array_unref(host->clients);
    g_free(host);
}

Client *host_connect(Host *host, int64_t now)
{
    Client *client = g_new0(Client, 1);
    client->connected_at = now;
    client->input = g_byte_array_new();
    client->output = g_byte_array_new();
    client->power = DIP_NONE;
    g_ptr_array_add(host->clients, client);
    return client;
}

void host_disconnect(Host *host, Client *client)
{
    dismiss(host, client);
    g_ptr_array_remove(host->clients, client);
}

GByteArray *client_output(Client *client)
{
    return client->output;
}

bool client_is_dismissed(const Client *client)
{
    return client->state == CLIENT_DISMISSED;
}

static void drop(Host *host, Client *client, Fault fault)
{
    frame_write(client->output, FRAME_ERROR, TOKENS((DaideToken)fault));
    dismiss(host, client);
}

static void take_message(Host *host, Client *client, const Frame *frame)
{
    g_autoptr(Message) message = frame_message(frame);
    Span tokens = message_span(message);
    for (size_t i = 0; i < tokens.count; i++) {
        if (!lexicon_knows(&host->lexicon, tokens.at[i])) {
            drop(host, client, FAULT_UNKNOWN_TOKEN);
            return;
        }
    }
    answer_request(host, client, tokens);
}

static void take_frame(Host *host, Client *client, const Frame *frame)
{
    Fault fault = frame_fault(frame, client->state != CLIENT_NEW);
    if (fault) {
        drop(host, client, fault);
    } else if (frame->type == FRAME_INITIAL) {
        g_autoptr(Message) words = lexicon_representation(&host->lexicon);
        frame_write(client->output, FRAME_REPRESENTATION, message_span(words));
        client->state = CLIENT_VISITOR;
    } else if (frame->type == FRAME_DIPLOMACY) {
        take_message(host, client, frame);
    } else {
        dismiss(host, client);
    }
}

void host_receive(Host *host, Client *client, const guint8 *bytes, size_t size, int64_t now)
{
    if (client_is_dismissed(client) || size == 0)
        return;
    host->now = now;
    GByteArray *input = g_byte_array_append(client->input, bytes, (guint)size);
    size_t used = 0;
    while (!client_is_dismissed(client)) {
        Frame frame;
        size_t length = frame_read(input->data + used, input->len - used, &frame);
        if (length == 0)
            break;
        used += length;
        take_frame(host, client, &frame);
    }
    g_byte_array_remove_range(input, 0, (guint)used);
}

int64_t host_tick(Host *host, int64_t now)
{
    host->now = now;
    int64_t next = play_on(host);
    for (guint i = 0; i < host->clients->len; i++) {
        Client *client = host->clients->pdata[i];
        if (client->state != CLIENT_NEW)
            continue;
        if (now >= client->connected_at + GREETING_MS)
            drop(host, client, FAULT_SILENT);
        else
            next = MIN(next, client->connected_at + GREETING_MS);
    }
    return next;
}

void host_stop(Host *host)
{
    dismiss_all(host);
}

bool host_is_over(const Host *host)
{
    return host->stage == HOST_OVER;
}

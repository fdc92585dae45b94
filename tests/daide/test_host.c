/* The host without sockets, on a clock that the test turns. */
#include "judge/base/boards.h"
#include "judge/daide/frame.h"
#include "judge/daide/host.h"
#include "judge/daide/lexicon.h"
#include "tests/support/diplomats.h"

enum { SECOND = 1000, AUS = POWER_TOKENS };

static DipRecord *new_game(const char *name)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, name, NULL);
    return dip_record_new("test", variant, NULL);
}

static void send_frame(Host *host, Client *client, FrameType type, Span words)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    frame_write(bytes, type, words);
    for (guint i = 0; i < bytes->len; i++)
        host_receive(host, client, &bytes->data[i], 1, 0);
}

static Client *join(Host *host)
{
    Client *client = host_connect(host, 0);
    send_frame(host, client, FRAME_INITIAL, TOKENS(1, 0xDA10));
    send_frame(host, client, FRAME_DIPLOMACY, TOKENS(NME, BRA, KET, BRA, KET));
    send_frame(host, client, FRAME_DIPLOMACY, TOKENS(YES, BRA, MAP, BRA, KET, KET));
    return client;
}

static void pass_time(Host *host, int64_t now)
{
    while (host_tick(host, now) <= now)
        continue;
}

/* Whether a frame with this body is among those waiting, all of which are then thrown away. */
static bool was_sent(Client *client, Span body)
{
    GByteArray *output = client_output(client);
    bool found = false;
    for (size_t at = 0; at < output->len;) {
        Frame frame;
        size_t length = frame_read(output->data + at, output->len - at, &frame);
        g_assert_cmpuint(length, >, 0);
        g_autoptr(Message) message = frame_message(&frame);
        found |= span_equal(message_span(message), body);
        at += length;
    }
    g_byte_array_set_size(output, 0);
    return found;
}

static Host *host_for_one(DipRecord *record, DipPlayerKind player, int seconds)
{
    HostOptions options = {.computers = record->variant->power_count - 1,
                           .player = player,
                           .milliseconds = 1,
                           .seconds = seconds,
                           .rng = rng_seeded(1)};
    return host_new(record, &options, NULL);
}

static void test_a_silent_connection_is_dropped(void)
{
    g_autoptr(DipRecord) record = new_game("standard");
    g_autoptr(Host) host = host_for_one(record, DIP_PLAYER_RANDOM, 0);
    Client *client = host_connect(host, 0);
    g_assert_cmpint(host_tick(host, 29 * SECOND), ==, 30 * SECOND);
    g_assert_false(client_is_dismissed(client));
    pass_time(host, 30 * SECOND);
    g_assert_true(client_is_dismissed(client) && was_sent(client, TOKENS(FAULT_SILENT)));
}

static void test_deadlines(void)
{
    g_autoptr(DipRecord) record = new_game("standard");
    g_autoptr(Host) host = host_for_one(record, DIP_PLAYER_RANDOM, 60);
    Client *client = join(host);
    g_assert_true(was_sent(client, TOKENS(TME, BRA, 60, KET)));
    send_frame(host, client, FRAME_DIPLOMACY, TOKENS(TME, BRA, 61, KET));
    g_assert_true(was_sent(client, TOKENS(REJ, BRA, TME, BRA, 61, KET, KET)));
    send_frame(host, client, FRAME_DIPLOMACY, TOKENS(TME, BRA, 10, KET));
    pass_time(host, 50 * SECOND - 1);
    g_assert_false(was_sent(client, TOKENS(TME, BRA, 10, KET)));
    pass_time(host, 50 * SECOND);
    g_assert_true(was_sent(client, TOKENS(TME, BRA, 10, KET)));
    pass_time(host, 60 * SECOND - 1);
    g_assert_cmpuint(record->steps->len, ==, 1);
    pass_time(host, 60 * SECOND);
    g_assert_true(was_sent(client, TOKENS(CCD, BRA, AUS, KET)));
    g_assert_cmpuint(record->steps->len, >, 1);
}

static void test_orders_unread_at_the_deadline_count(void)
{
    g_autoptr(DipRecord) record = new_game("standard");
    g_autoptr(Host) host = host_for_one(record, DIP_PLAYER_RANDOM, 60);
    Lexicon lexicon;
    lexicon_init(&lexicon, record->variant, NULL);
    DipProvince trieste = dip_find_province(record->variant, "tri");
    DipProvince albania = dip_find_province(record->variant, "alb");
    Client *client = join(host);
    pass_time(host, 59 * SECOND);
    g_assert_cmpint(host_tick(host, 61 * SECOND), ==, 61 * SECOND);
    send_frame(host, client, FRAME_DIPLOMACY,
               TOKENS(SUB, BRA, BRA, AUS, FLT, lexicon.tokens[trieste], KET, MTO,
                      lexicon.tokens[albania], KET));
    host_tick(host, 61 * SECOND);
    g_assert_cmpuint(record->steps->len, ==, 2);
    g_assert_cmpint(dip_record_last(record)->position.cells[albania].unit.type, ==, DIP_FLEET);
}

static void test_a_game_that_all_have_left_waits(void)
{
    g_autoptr(DipRecord) record = new_game("standard");
    g_autoptr(Host) host = host_new(record, &(HostOptions){0}, NULL);
    Client *clients[7];
    for (size_t i = 0; i < G_N_ELEMENTS(clients); i++)
        clients[i] = join(host);
    for (size_t i = 0; i < G_N_ELEMENTS(clients); i++)
        host_disconnect(host, clients[i]);
    g_assert_cmpint(host_tick(host, SECOND), ==, INT64_MAX);
    g_assert_cmpuint(record->steps->len, ==, 1);
}

/* France has a build to make, so the winter is played. */
static DipRecord *winter_for_austria(const char *austria)
{
    g_autofree char *text = g_strconcat("position F1905B\ncenters France: par\n", austria, NULL);
    return standard_record(text);
}

static void test_a_forced_waive_is_awaited(void)
{
    g_autoptr(DipRecord) record =
        winter_for_austria("units Austria: A vie\ncenters Austria: vie ser");
    g_autoptr(Host) host = host_for_one(record, DIP_PLAYER_RANDOM, 0);
    Client *client = join(host);
    pass_time(host, 5 * SECOND);
    send_frame(host, client, FRAME_DIPLOMACY, TOKENS(SUB, BRA, AUS, WVE, KET));
    g_assert_true(was_sent(client, TOKENS(THX, BRA, AUS, WVE, KET, BRA, MBV, KET)));
    pass_time(host, 5 * SECOND);
    g_assert_cmpuint(record->steps->len, ==, 2);
}

static void test_a_forced_removal_is_awaited_for_a_while(void)
{
    g_autoptr(DipRecord) record = winter_for_austria("units Austria: A boh\ncenters Italy: rom");
    g_autoptr(Host) host = host_for_one(record, DIP_PLAYER_RANDOM, 0);
    Client *client = join(host);
    pass_time(host, 9 * SECOND);
    g_assert_cmpuint(record->steps->len, ==, 1);
    send_frame(host, client, FRAME_DIPLOMACY, TOKENS(MIS));
    g_assert_true(was_sent(client, TOKENS(MIS, BRA, 1, KET)));
    g_assert_cmpint(host_tick(host, 9 * SECOND), ==, 10 * SECOND);
    host_tick(host, 10 * SECOND);
    g_assert_cmpuint(record->steps->len, ==, 2);
    g_assert_false(was_sent(client, TOKENS(CCD, BRA, AUS, KET)));
}

static void test_no_press(void)
{
    g_autoptr(DipRecord) record = new_game("standard");
    HostOptions options = {
        .computers = 6, .milliseconds = 1, .no_press = true, .rng = rng_seeded(1)};
    g_autoptr(Host) host = host_new(record, &options, NULL);
    Client *client = join(host);
    was_sent(client, TOKENS(OFF));
    pass_time(host, SECOND);
    g_assert_cmpuint(client_output(client)->len, ==, 0);
    send_frame(host, client, FRAME_DIPLOMACY,
               TOKENS(SND, BRA, AUS + 1, KET, BRA, PRP, BRA, DRW, KET, KET));
    g_assert_true(was_sent(
        client, TOKENS(REJ, BRA, SND, BRA, AUS + 1, KET, BRA, PRP, BRA, DRW, KET, KET, KET)));
}

static void test_names_never_clash(void)
{
    g_auto(GStrv) boards = boards_names(NULL);
    for (char **board = boards; *board; board++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *board, NULL);
        Lexicon lexicon;
        g_assert_true(lexicon_init(&lexicon, variant, NULL));
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        for (int i = -variant->power_count; i < variant->province_count; i++) {
            char *name = i < 0 ? lexicon.power_names[-i - 1] : lexicon.province_names[i];
            g_assert_cmpuint(strspn(name, G_CSET_A_2_Z), ==, 3);
            g_assert_true(!keyword_named(name) && g_hash_table_add(seen, name));
        }
    }
}

static void put_random_unit(Message *message, const Lexicon *lexicon, Rng *rng)
{
    DipUnit unit = lexicon->variant->units[rng_below(rng, 6)];
    PUT(message, BRA, power_token(unit.power), unit.type == DIP_ARMY ? AMY : FLT);
    if (rng_below(rng, 10))
        PUT(message, lexicon->tokens[unit.spot], KET);
    else
        PUT(message, BRA, lexicon->tokens[rng_below(rng, 75)], NCS, KET, KET);
}

static void put_random_order(Message *message, const Lexicon *lexicon, Rng *rng)
{
    static const DaideToken actions[] = {HLD, MTO, SUP, CVY, CTO, RTO, DSB, BLD, REM};
    DaideToken action = actions[rng_below(rng, G_N_ELEMENTS(actions))];
    PUT(message, BRA);
    put_random_unit(message, lexicon, rng);
    PUT(message, action);
    if (action == SUP || action == CVY) {
        put_random_unit(message, lexicon, rng);
        PUT(message, action == SUP ? MTO : CTO);
    }
    if (action != HLD && action != DSB && action < BLD)
        PUT(message, lexicon->tokens[rng_below(rng, 75)]);
    if (action == CTO)
        PUT(message, VIA, BRA, lexicon->tokens[rng_below(rng, 75)], KET);
    PUT(message, KET);
}

/* Orders, or press about one, with a token missing now and then. */
static Message *random_request(const Lexicon *lexicon, Rng *rng)
{
    Message *message = message_new();
    bool press = rng_below(rng, 10) == 0;
    message_add(message, press ? TOKENS(SND, BRA, AUS + 1, KET, BRA, PRP, BRA, XDO) : TOKENS(SUB));
    put_random_order(message, lexicon, rng);
    if (press)
        PUT(message, KET, KET);
    if (rng_below(rng, 4) == 0)
        g_array_remove_index(message, (guint)rng_below(rng, (int)message->len));
    return message;
}

/* Returns the phases played: fewer than `most` if the computers eliminate the client, since the
 * game then runs to its end. */
static int send_random_requests(Rng *rng, int most)
{
    enum { PHASE_SECONDS = 8000, REQUESTS_A_PHASE = 500 };
    g_autoptr(DipRecord) record = new_game("standard");
    g_autoptr(Host) host = host_for_one(record, DIP_PLAYER_DIPLOMAT, PHASE_SECONDS);
    Client *client = join(host);
    Lexicon lexicon;
    lexicon_init(&lexicon, record->variant, NULL);
    int phases = 0;
    while (phases < most && !host_is_over(host)) {
        for (int i = 0; i < REQUESTS_A_PHASE; i++) {
            g_autoptr(Message) request = random_request(&lexicon, rng);
            was_sent(client, TOKENS(OFF));
            send_frame(host, client, FRAME_DIPLOMACY, message_span(request));
            g_assert_cmpuint(client_output(client)->len, >, 0);
            g_assert_false(client_is_dismissed(client));
        }
        pass_time(host, (int64_t)++phases * PHASE_SECONDS * SECOND);
    }
    DipCounts counts;
    dip_position_count(&dip_record_last(record)->position, &counts);
    g_assert_true(!host_is_over(host) || counts.centers[token_power(AUS)] == 0);
    return phases;
}

static void test_every_request_is_answered(void)
{
    Rng rng = rng_seeded(2);
    for (int phases_left = 6; phases_left > 0;)
        phases_left -= send_random_requests(&rng, phases_left);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/host/silent", test_a_silent_connection_is_dropped);
    g_test_add_func("/host/deadlines", test_deadlines);
    g_test_add_func("/host/last-call", test_orders_unread_at_the_deadline_count);
    g_test_add_func("/host/deserted", test_a_game_that_all_have_left_waits);
    g_test_add_func("/host/forced-waive", test_a_forced_waive_is_awaited);
    g_test_add_func("/host/forced-removal", test_a_forced_removal_is_awaited_for_a_while);
    g_test_add_func("/host/no-press", test_no_press);
    g_test_add_func("/host/names", test_names_never_clash);
    g_test_add_func("/host/answers", test_every_request_is_answered);
    return g_test_run();
}

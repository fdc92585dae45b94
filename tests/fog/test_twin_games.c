/* Two judges play games that differ only out of France's sight. All that he and an observer get is
 * the same from both: mail, pictures, answers, refusals, pages, the zine and the computer's input.
 */
#include "adjudicator/diplomacy/order_text.h"
#include "db/picture.h"
#include "judge/base/boards.h"
#include "judge/club/zine/issue.h"
#include "judge/play/computer.h"
#include "judge/play/transaction.h"
#include "tests/support/inside.h"
#include "tests/support/twins.h"
#include "tests/support/visitor.h"

enum { PHASES = 6, PROBES = 6 };

typedef struct {
    const char *settings;
    DipHiding hiding;
} Setting;

typedef struct {
    TestJudge *home;
    Judge *judge;
    GString *seen; /* by France and the observer */
} World;

static void make_passwords_cheap(Judge *judge, void *data G_GNUC_UNUSED)
{
    for_each_seat (seat, game_named(judge, "alpha")) {
        g_free(seat->password);
        seat->password = inside_cheap_hash("pw");
    }
}

static void note_mail(World *world, const OutboxRow *mail)
{
    Db *db = world->judge->db;
    g_autofree char *picture = mail->picture_id ? db_picture_record(db, mail->picture_id) : NULL;
    const char *parts[] = {mail->recipient, mail->subject,  mail->text,
                           mail->html,      mail->calendar, picture};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_string_append_printf(world->seen, "%s\n", parts[i] ? parts[i] : "");
    g_autoptr(GPtrArray) files = db_attachments(db, mail->id);
    for (guint i = 0; i < files->len; i++)
        g_string_append(world->seen, ((const AttachmentRow *)files->pdata[i])->text);
}

static void collect_mail(World *world)
{
    GArray *queued = world->judge->queued;
    for (guint i = 0; i < queued->len; i++) {
        g_autoptr(OutboxRow) mail =
            db_outbox_row(world->judge->db, g_array_index(queued, int64_t, i));
        if (mail &&
            (g_str_equal(mail->recipient, FRANCE) || g_str_equal(mail->recipient, STRANGER)))
            note_mail(world, mail);
    }
    g_ptr_array_unref(inside_take_mail(world->judge));
}

static void send_as(World *world, const char *address, const char *lines)
{
    g_autofree char *body = g_str_equal(address, STRANGER)
                                ? g_strconcat("OBSERVE alpha\n", lines, NULL)
                                : g_strdup_printf("SIGNON %calpha pw\n%s", *address, lines);
    g_autofree char *mail = inside_compose(address, NULL, body);
    g_assert_true(inside_deliver(world->judge, mail, NULL));
    collect_mail(world);
}

static World world_open(const TestJudge *started)
{
    World world = {.home = test_judge_copy(started), .seen = g_string_new(NULL)};
    inside_set_clock(world.home->now);
    world.judge = judge_open(world.home->home, NULL);
    g_assert_true(judge_transact(world.judge, make_passwords_cheap, NULL, NULL));
    send_as(&world, FRANCE, "SET NO TEXT");
    send_as(&world, STRANGER, "");
    return world;
}

static void world_close(World *world)
{
    judge_close(world->judge);
    test_judge_free(world->home);
    g_string_free(world->seen, TRUE);
}

static void play_phase(World *world, const DipStep *step)
{
    static const char *const players[] = {AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY, RUSSIA, TURKEY};
    for (size_t power = 0; power < G_N_ELEMENTS(players); power++) {
        g_autoptr(GString) orders = g_string_new(NULL);
        for (guint i = 0; i < step->orders->len; i++) {
            const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
            if (order->unit.power != (int)power)
                continue;
            dip_order_print(orders, step->position.variant, order);
            g_string_append_c(orders, '\n');
        }
        if (orders->len)
            send_as(world, players[power], orders->str);
    }
    send_as(world, MASTER, "PROCESS");
}

static void ask_questions(World *world, const Twins *twins, Rng rng)
{
    static const char public[] =
        "LIST\nLIST FULL\nHISTORY\nSUMMARY\nMAP\nARCHIVE\nWHY bul\nWHY mun\n"
        "WHOGAME alpha\nINFO PLAYER " RUSSIA;
    send_as(world, STRANGER, public);
    send_as(world, FRANCE, public);
    g_autoptr(GString) probes = g_string_new(NULL);
    for (int i = 0; i < PROBES; i++) {
        g_autofree char *order = twins_probe(twins, &rng);
        g_string_append_printf(probes, "%s\n", order);
    }
    g_autofree char *lines =
        g_strdup_printf("TRY\n%sA war H\nEND\n%sSET DRAW\nSET CONCEDE R\nSET CONCEDE T\nMAP",
                        probes->str, probes->str);
    send_as(world, FRANCE, lines);
    send_as(world, FRANCE, "CANCEL all\nSET NO DRAW\nSET NO CONCEDE");
}

static void note_page(const char *target, const char *text, void *seen)
{
    g_string_append_printf(seen, "%s\n%s\n", target, text);
}

static void read_pages(World *world, const char *address)
{
    static const char *const unlinked[] = {"/games/alpha.json", "/games/alpha/board.svg",
                                           "/games/alpha/moves.svg?phase=F1901M"};
    g_autoptr(Visitor) visitor = visitor_of(world->judge, address);
    g_assert_cmpint(visitor_crawl(visitor, "/", false, note_page, world->seen), >, PHASES);
    for (size_t i = 0; i < G_N_ELEMENTS(unlinked); i++)
        note_page(unlinked[i], visitor_read(visitor, unlinked[i]), world->seen);
}

static bool repeat_input(const SeatView *view, Rng *rng G_GNUC_UNUSED, Play *play,
                         GError **error G_GNUC_UNUSED)
{
    play->orders = g_strconcat(view->setup.position, view->record, NULL);
    return true;
}

static void note_computers_input(Judge *judge, void *seen)
{
    Game *game = game_named(judge, "alpha");
    const Ruleset *rules = game->rules;
    Ruleset parrot = *rules;
    parrot.play = repeat_input;
    game->rules = &parrot;
    const char *input = computer_advise(game, game_seat_at(game, FRANCE, ROLE_PLAYER));
    game->rules = rules;
    if (input)
        g_string_append(seen, input);
}

static void note_zine(Judge *judge, void *seen)
{
    g_auto(Galley) galley = galley_set(judge);
    g_assert_nonnull(strstr(galley.issue->text, "alpha"));
    g_string_append_printf(seen, "%s\n%s\n", galley.issue->text, galley.issue->html);
    for (guint i = 0; i < galley.pictures->len; i++) {
        g_autofree char *map =
            db_picture_record(judge->db, g_array_index(galley.pictures, int64_t, i));
        g_string_append(seen, map);
    }
}

/* Takes what was seen, without the tokens and ids that differ from run to run. */
static GStrv take_lines(World *world)
{
    g_autoptr(GRegex) random = g_regex_new("[A-Za-z0-9_-]{20,}", 0, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(random, world->seen->str, -1, 0, "", 0, NULL);
    g_string_truncate(world->seen, 0);
    return g_strsplit(text, "\n", -1);
}

static void assert_same(World worlds[2])
{
    g_auto(GStrv) first = take_lines(&worlds[0]);
    g_auto(GStrv) second = take_lines(&worlds[1]);
    g_assert_cmpuint(g_strv_length(first), >, 100);
    for (size_t i = 0; first[i] || second[i]; i++)
        g_assert_cmpstr(first[i], ==, second[i]);
}

static Twins *twins_at_start(DipHiding hiding)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    DipPosition start;
    dip_position_start(&start, variant);
    start.rules.hiding = hiding;
    return twins_new(variant, &start, dip_find_power(variant, "France"));
}

/* The next seed whose twins last, and differ most of the time. */
static uint64_t seed_after(uint64_t seed, DipHiding hiding)
{
    for (;;) {
        g_autoptr(Twins) twins = twins_at_start(hiding);
        Rng rng = rng_seeded(++seed);
        int phases = 0;
        while (phases < PHASES && twins_play(twins, &rng))
            phases++;
        if (phases == PHASES && twins->differences > PHASES / 2)
            return seed;
    }
}

static void compare_games(const TestJudge *started, DipHiding hiding, uint64_t seed)
{
    g_autoptr(Twins) twins = twins_at_start(hiding);
    World worlds[] = {world_open(started), world_open(started)};
    Rng rng = rng_seeded(seed);
    for (guint phase = 0; phase < PHASES && twins_play(twins, &rng); phase++) {
        for (int i = 0; i < 2; i++) {
            play_phase(&worlds[i], dip_record_step(twins->worlds[i], phase));
            ask_questions(&worlds[i], twins, rng);
            g_assert_true(
                judge_transact(worlds[i].judge, note_computers_input, worlds[i].seen, NULL));
        }
        assert_same(worlds);
    }
    g_assert_cmpint(twins->differences, >, PHASES / 2);
    for (int i = 0; i < 2; i++) {
        read_pages(&worlds[i], FRANCE);
        read_pages(&worlds[i], NULL);
        g_assert_true(judge_transact(worlds[i].judge, note_zine, worlds[i].seen, NULL));
        test_run(worlds[i].home, "check");
    }
    assert_same(worlds);

    for (int i = 0; i < 2; i++) {
        send_as(&worlds[i], MASTER, "DECLARE DRAW");
        g_string_truncate(worlds[i].seen, 0);
        send_as(&worlds[i], STRANGER, "HISTORY alpha EXCLSTART S1999M");
    }
    g_assert_cmpstr(strstr(worlds[0].seen->str, "Movement results"), !=,
                    strstr(worlds[1].seen->str, "Movement results"));
    world_close(&worlds[0]);
    world_close(&worlds[1]);
}

static void test_twins_get_the_same(gconstpointer data)
{
    const Setting *setting = data;
    g_autoptr(TestJudge) started = test_judge_started(setting->settings);
    uint64_t seed = 0;
    for (int game = 0; game < (g_test_thorough() ? 5 : 1); game++) {
        seed = seed_after(seed, setting->hiding);
        compare_games(started, setting->hiding, seed);
    }
}

int main(int argc, char **argv)
{
    static const Setting fog = {"SET VARIANT FOG", DIP_FOG},
                         blind = {"SET VARIANT BLIND", DIP_BLIND},
                         centers = {"SET BLIND\nSET BCENTERS", DIP_BLIND_WITH_CENTERS};
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/twin-games/fog", &fog, test_twins_get_the_same);
    g_test_add_data_func("/twin-games/blind", &blind, test_twins_get_the_same);
    g_test_add_data_func("/twin-games/blind-with-centers", &centers, test_twins_get_the_same);
    return g_test_run();
}

/* `judge daide` over loopback. */
#include "tests/support/daide_client.h"
#include "tests/support/program.h"

#include <signal.h>
#include <sysexits.h>

#define QUICK "--player random --ms 1 "

static TestHost *resume(const char *record, const char *options)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = scratch_write(folder, "saved", record);
    g_autofree char *line = g_strdup_printf("--resume '%s' %s", path, options);
    return test_host_start(line);
}

static TestClient *seated(const TestHost *host, const char *name)
{
    TestClient *client = test_client_join(host, name);
    test_client_await(client, "NOW");
    return client;
}

static void assert_note(TestClient *client, const char *order, const char *note)
{
    g_autofree char *request = g_strdup_printf("SUB (%s)", order);
    g_autofree char *thanks = g_strdup_printf("THX (%s) (%s)", order, note);
    test_client_send(client, request);
    g_assert_cmpstr(test_client_await(client, "THX"), ==, thanks);
}

static void test_bad_frames(void)
{
    static const struct {
        const char *bytes;
        size_t size;
        bool greeted;
        const char *error;
    } cases[] = {
        {"\2\0\0\2\x48\x09", 6, false, "EM 2"},     {"\0\0\4\0\1\0\x10\xDA", 8, false, "EM 3"},
        {"\0\0\0\4\0\1\x12\x34", 8, false, "EM 4"}, {"\0\0\0\4\0\2\xDA\x10", 8, false, "EM 5"},
        {"\0\0\0\4\0\1\xDA\x10", 8, true, "EM 6"},  {"\7\0\0\0", 4, true, "EM 8"},
        {"\2\0\0\1\x48", 5, true, "EM 9"},          {"\1\0\0\0", 4, true, "EM 13"},
        {"\2\0\0\2\x41\x07", 6, true, "EM 14"},
    };
    g_autoptr(TestHost) host = test_host_start("");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestClient) client =
            cases[i].greeted ? test_client_connect(host) : test_client_dial(host);
        test_client_write(client, cases[i].bytes, cases[i].size);
        assert_answer(client, NULL, cases[i].error);
        assert_answer(client, NULL, "EOF");
    }
    g_autofree char *record = test_host_finish(host, SIGINT);
    assert_has(record, "position S1901M");
}

static void test_questions_before_the_start(void)
{
    g_autoptr(TestHost) host = test_host_start("");
    g_autoptr(TestClient) client = test_client_connect(host);
    assert_has(test_client_ask(client, "MDF"),
               "(BUL (AMY CON GRE RUM SER) ((FLT ECS) BLA CON RUM) ((FLT SCS) AEG CON GRE))");
    assert_has(test_client_ask(client, "NOW"), "(RUS FLT (STP SCS))");
    assert_has(test_client_ask(client, "SCO"), "SCO (AUS BUD TRI VIE) (ENG");
    assert_answer(client, "HLO", "REJ (HLO)");
    assert_answer(client, "ORD", "REJ (ORD)");
    assert_answer(client, "TME", "REJ (TME)");
    assert_answer(client, "SUB ((FRA AMY PAR) HLD)", "REJ (SUB ((FRA AMY PAR) HLD))");
    assert_answer(client, "SUB ((FRA AMY PAR) MTO)", "HUH (SUB ((FRA AMY PAR) MTO ERR))");
    assert_answer(client, "SND (ENG) (QRY (DRW))", "HUH (SND (ENG) (ERR QRY (DRW)))");
    assert_answer(client, "NOW)", "PRN (NOW))");
    test_client_send(client, "HUH (ERR NOW");
    assert_answer(client, "REJ (MAP ('standard'))", "OFF");
    assert_answer(client, NULL, "FM");
}

static void test_orders_and_history(void)
{
    g_autoptr(TestHost) host =
        resume("position S1905M\nunits England: A lon, F nth, F wal\n", QUICK "--computers 6");
    g_autoptr(TestClient) england = seated(host, "ENG:Bot");
    assert_answer(england, "NOT (GOF)", "YES (NOT (GOF))");
    assert_note(england, "(ENG AMY LON) MTO NWY", "FAR");
    assert_note(england, "(ENG FLT LON) HLD", "NSU");
    assert_note(england, "(ENG AMY LON) CTO NWY VIA (NWG)", "NSF");
    assert_note(england, "(ENG FLT WAL) CVY (ENG AMY LON) CTO BRE", "NAS");
    assert_note(england, "(ENG FLT WAL) DSB", "NRS");
    assert_note(england, "(ENG AMY LON) CTO NWY VIA (NTH)", "MBV");
    assert_note(england, "(ENG FLT NTH) HLD", "MBV");
    assert_answer(england, NULL, "MIS (ENG FLT WAL)");
    assert_answer(england, "NOT (SUB ((ENG FLT WAL) HLD))", "REJ (NOT (SUB ((ENG FLT WAL) HLD)))");
    assert_answer(england, "NOT (SUB ((ENG FLT NTH) HLD))", "YES (NOT (SUB ((ENG FLT NTH) HLD)))");
    assert_answer(england, "SUB (FAL 1905) ((ENG FLT NTH) HLD)",
                  "REJ (SUB (FAL 1905) ((ENG FLT NTH) HLD))");
    assert_note(england, "(ENG FLT NTH) CVY (ENG AMY LON) CTO NWY", "MBV");
    assert_note(england, "(ENG FLT WAL) SUP (ENG AMY LON)", "MBV");
    assert_answer(england, "HST (SPR 1905)", "REJ (HST (SPR 1905))");
    assert_answer(england, "GOF", "YES (GOF)");
    test_client_await(england, "NOW (FAL 1905)");

    assert_answer(england, "HST (SPR 1905)",
                  "ORD (SPR 1905) ((ENG AMY LON) CTO NWY VIA (NTH)) (SUC)");
    assert_answer(england, NULL, "ORD (SPR 1905) ((ENG FLT NTH) CVY (ENG AMY LON) CTO NWY) (SUC)");
    assert_answer(england, NULL, "ORD (SPR 1905) ((ENG FLT WAL) SUP (ENG AMY LON)) (NSO)");
    assert_has(test_client_ask(england, NULL), "SCO (AUS");
    assert_answer(england, NULL, "NOW (FAL 1905) (ENG FLT NTH) (ENG AMY NWY) (ENG FLT WAL)");
    assert_has(test_client_ask(england, "ORD"), "ORD (SPR 1905) ((ENG AMY LON)");
}

static void test_builds(void)
{
    g_autoptr(TestHost) host = resume("position F1905B\nunits Russia: A mos\n"
                                      "centers Russia: mos stp rum swe\n",
                                      QUICK "--computers 6");
    g_autoptr(TestClient) russia = seated(host, "rus:Bot");
    assert_answer(russia, "NOT (GOF)", "YES (NOT (GOF))");
    assert_answer(russia, "MIS", "MIS (-3)");
    assert_note(russia, "(RUS AMY MOS) BLD", "ESC");
    assert_note(russia, "(RUS AMY WAR) BLD", "YSC");
    assert_note(russia, "(RUS AMY RUM) BLD", "HSC");
    assert_note(russia, "(RUS AMY UKR) BLD", "NSC");
    assert_note(russia, "(RUS FLT STP) BLD", "CST");
    assert_note(russia, "(RUS AMY MOS) REM", "NMR");
    assert_note(russia, "RUS WVE", "MBV");
    assert_note(russia, "RUS WVE", "MBV");
    assert_note(russia, "(RUS FLT (STP NCS)) BLD", "MBV");
    assert_note(russia, "RUS WVE", "NMB");
    test_client_send(russia, "GOF");
    assert_has(test_client_await(russia, "NOW"), "(RUS FLT (STP NCS))");
}

static void test_rejoining_and_observing(void)
{
    g_autoptr(TestHost) host = test_host_start(QUICK "--computers 5");
    g_autoptr(TestClient) italy = test_client_join(host, "ITA:Stays");
    g_autoptr(TestClient) france = test_client_join(host, "FRA:Comes back");
    const char *hello = test_client_await(france, "HLO (FRA) (");
    int passcode = (int)g_ascii_strtoll(hello + strlen("HLO (FRA) ("), NULL, 10);
    g_autofree char *right = g_strdup_printf("IAM (FRA) (%d)", passcode);

    g_autoptr(TestClient) observer = test_client_connect(host);
    assert_has(test_client_ask(observer, right), "REJ (IAM");
    assert_has(test_client_ask(observer, "NME ('Late') ('1')"), "REJ (NME");
    assert_answer(observer, "OBS", "YES (OBS)");
    assert_answer(observer, NULL, "MAP ('standard')");
    assert_has(test_client_ask(observer, "YES (MAP ('standard'))"), "HLO (UNO)");
    test_client_await(observer, "NOW (SPR 1901)");
    assert_answer(observer, "DRW", "REJ (DRW)");

    test_client_send(italy, "SND (FRA) (TRY (PRP QRY PCE))");
    g_assert_cmpstr(test_client_await(france, "FRM"), ==, "FRM (ITA) (FRA) (TRY (PRP PCE))");
    g_clear_pointer(&france, test_client_free);
    assert_answer(observer, NULL, "CCD (FRA)");
    test_client_await(italy, "CCD (FRA)");
    assert_answer(italy, "SND (FRA) (PRP (DRW))", "CCD (FRA)");

    france = test_client_connect(host);
    assert_answer(france, "IAM (FRA) (0)", "REJ (IAM (FRA) (0))");
    assert_has(test_client_ask(france, right), "YES (IAM");
    assert_answer(observer, NULL, "NOT (CCD (FRA))");
    assert_note(france, "(FRA AMY PAR) MTO BUR", "MBV");
    test_client_send(france, "ADM ('F') ('back')");
    assert_answer(observer, NULL, "ADM ('F') ('back')");

    g_autofree char *record = test_host_finish(host, SIGTERM);
    assert_answer(observer, NULL, "OFF");
    assert_has(record, "player France: FRA_Comes_back\n");
    assert_lacks(record, "par - bur");
}

static void test_another_map(void)
{
    g_autoptr(TestHost) host = test_host_start(QUICK "--variant chaos --computers 33 --until 1900");
    g_autoptr(TestClient) client = seated(host, "Bot");
    assert_answer(client, "MAP", "MAP ('chaos')");
    assert_has(test_client_ask(client, "MDF"), " ((((AAN BBE ");
    assert_note(client, "(AAN FLT ANK) BLD", "MBV");
    g_assert_cmpstr(test_client_await(client, "ORD"), ==,
                    "ORD (WIN 1900) ((AAN FLT ANK) BLD) (SUC)");
    test_client_await(client, "DRW");
    assert_has(test_client_ask(client, NULL),
               "SMR (WIN 1900) (AAN ('Bot') ('1') 1) (BBE ('random')");
    assert_has(test_client_ask(client, NULL), "NOW (SPR 1901) (AAN FLT ANK)");
    assert_answer(client, NULL, "OFF");
    g_clear_pointer(&client, test_client_free);
    g_autofree char *record = test_host_finish(host, 0);
    assert_has(record, "result draw A-Ank B-Bel ");
}

static void test_solo(void)
{
    g_autoptr(TestHost) host =
        resume("position F1910M\nunits Russia: F ion\ncenters Italy: tun\ncenters Russia: mos stp "
               "sev war nwy swe den kie ber mun vie bud rum bul con ank smy\n",
               QUICK "--computers 6");
    g_autoptr(TestClient) russia = seated(host, "RUS:Bot");
    assert_answer(russia, "SND (FRA) (PRP (DRW))", "OUT (FRA)");
    assert_note(russia, "(RUS FLT ION) MTO TUN", "MBV");
    test_client_await(russia, "SCO");
    assert_answer(russia, NULL, "SLO (RUS)");
    assert_has(test_client_ask(russia, NULL), " 0 1910) (RUS ('RUS:Bot') ('1') 18)");
    g_clear_pointer(&russia, test_client_free);
    g_autofree char *record = test_host_finish(host, 0);
    assert_has(record, "result solo Russia\n");
}

static void test_a_diplomat_answers(void)
{
    g_autoptr(TestHost) host = test_host_start("--computers 6 --ms 5 --seed 1");
    g_autoptr(TestClient) england = seated(host, "ENG:Bot");
    test_client_send(england, "SND (TUR) (PRP (AND (PCE (ENG TUR)) (SLO (ENG))))");
    test_client_await(england, "FRM (TUR) (ENG) (REJ (PRP (AND");
    test_client_send(england, "SND (TUR) (PRP (ORR (SLO (ENG)) (PCE (ENG TUR))))");
    test_client_await(england, "FRM (TUR) (ENG) (YES (PRP (ORR");
    assert_answer(england, NULL, "FRM (TUR) (ENG) (FCT (PCE (ENG TUR)))");
}

static void test_bad_options(void)
{
    static const char *const cases[][2] = {
        {"daide --computers 8", "from 0 to 7"},          {"daide --until 1800", "1901 or later"},
        {"daide --seconds 9000", "--seconds"},           {"daide --player genius", "greedy"},
        {"daide --listen 127.0.0.1:99999", "HOST:PORT"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_program(NULL, NULL, NULL, cases[i][0]);
        assert_has(run->err, cases[i][1]);
        g_assert_cmpint(run->status, ==, EX_USAGE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/daide/bad-frames", test_bad_frames);
    g_test_add_func("/daide/questions", test_questions_before_the_start);
    g_test_add_func("/daide/orders", test_orders_and_history);
    g_test_add_func("/daide/builds", test_builds);
    g_test_add_func("/daide/rejoining", test_rejoining_and_observing);
    g_test_add_func("/daide/another-map", test_another_map);
    g_test_add_func("/daide/solo", test_solo);
    g_test_add_func("/daide/diplomat", test_a_diplomat_answers);
    g_test_add_func("/daide/options", test_bad_options);
    return g_test_run();
}

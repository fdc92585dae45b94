#include "adjudicator/classic/replay.h"
#include "adjudicator/diplomat/player.h"
#include "adjudicator/saved_game/read.h"
#include "adjudicator/saved_game/write.h"
#include "judge/base/boards.h"
#include "judge/report/results.h"
#include "tests/support/program.h"

#include <sysexits.h>

#define BANNER "\n:: Judge: TEST  Game: Elm  Variant: Standard Gunboat\n\n"
#define ENTRY(subject) "\nDate:    Tue Jan  5 04:50:00 2027 (1799124600)\nSubject: " subject "\n\n"
#define NOTICE ENTRY("Diplomacy notice: 'elm'")
#define SPRING                                                                                     \
    ENTRY("TEST:elm - S1901M Results") "Movement results for Spring of 1901. (elm.001)\n\n"
#define FALL ENTRY("TEST:elm - F1901M Results") "Movement results for Fall of 1901. (elm.002)\n\n"
#define NEXT_SPRING                                                                                \
    ENTRY("TEST:elm - S1902M Results") "Movement results for Spring of 1902. (elm.004)\n\n"

static Run *import(const char *history)
{
    return run_program(NULL, NULL, history, "import history -");
}

static void test_press_is_not_believed(void)
{
    g_autoptr(Run) run = import(BANNER SPRING "France: Army Paris -> Burgundy.\n" NOTICE
                                              "Broadcast message in 'elm':\n\n"
                                              "Movement results for Fall of 1901. (elm.002)\n\n"
                                              "France: Army Burgundy -> Belgium.\n\n"
                                              "Game elm conceded to France.\n");
    assert_has(run->out, "game elm\nvariant standard\n");
    assert_has(run->out, "orders S1901M\nFrance: A par - bur\nposition F1901M\n");
    assert_lacks(run->out, "orders F1901M");
    assert_lacks(run->out, "result");
    g_assert_cmpstr(run->err, ==, "");
}

static void test_an_indented_heading_begins_no_entry(void)
{
    g_autoptr(Run) run = import(BANNER NOTICE "Broadcast message in 'elm':\n\n"
                                              " Date: today\nSubject: TEST:elm - S1901M Results\n\n"
                                              "Movement results for Spring of 1901. (elm.001)\n\n"
                                              "France: Army Paris -> Burgundy.\n");
    g_assert_cmpint(run->status, ==, EX_DATAERR);
    assert_has(run->err, "has no game");
}

static void test_play_goes_on_past_a_win(void)
{
    g_autoptr(Run) run = import(BANNER NOTICE "  Winning Centers: 4.\n" SPRING FALL NEXT_SPRING
                                              "Germany: Army Munich SUPPORT Saxon Army Berlin.\n");
    assert_has(run->out, "#! centers 5\n");
    assert_has(run->out, "orders S1902M\nGermany: A mun S A ber\n");
    assert_lacks(run->out, "result");
}

static void test_rollbacks(void)
{
    g_autoptr(Run) again = import(BANNER SPRING "France: Army Paris -> Burgundy.\n" FALL
                                                "France: Army Burgundy -> Belgium.\n" SPRING
                                                "France: Army Paris -> Picardy.\n");
    assert_has(again->out, "France: A par - pic\n");
    assert_lacks(again->out, "bur");
    g_autoptr(Run) waiting =
        import(BANNER SPRING "France: Army Paris -> Burgundy.\n" FALL NOTICE
                             "Game 'elm' rolled back to turn 002, F1901M by gm@example.org.\n");
    assert_has(waiting->out, "orders S1901M");
    assert_lacks(waiting->out, "orders F1901M");
}

static void test_endings(void)
{
    g_autoptr(Run) draw = import(BANNER SPRING NOTICE "Game 'elm' has been declared a draw between "
                                                      "Austria, Italy\nand Turkey. Well played.\n");
    assert_has(draw->out, "result draw Austria Italy Turkey\n");
    g_autoptr(Run) conceded = import(BANNER SPRING NOTICE "Game elm conceded to Russia.\n");
    assert_has(conceded->out, "result solo Russia\n");
    g_autoptr(Run) resumed = import(BANNER SPRING NOTICE "Game elm conceded to Russia.\n" FALL);
    assert_lacks(resumed->out, "result");
}

static void test_older_judges(void)
{
    g_autoptr(Run) run = import(
        "Welcome!\r\n:: Judge: OLD  Game: Elm  Variant: Fleet_Rome\r\n:: URL: none\r\n\r\n"
        "Date: Mon Jan 4 1999\r\nSubject: Diplomacy results elm S1901M\r\n\r\n"
        "Movement results for Spring of 1901.  (elm.001)\r\n\r\n"
        "Italy:\tFleet Rome -> Tyrrhenian\r\nSea.\r\n"
        "France:  Army Paris -> Burgundy.  (*bounce*)\r\n"
        "France:  Fleet Brest -> North Sea.  (*invalid*)\r\n"
        "Germany: Army Munich -> Burgundy.  (*bounce*)\r\n"
        "\r\nDate: Mon Jan 11 1999\r\nSubject: Diplomacy results 'elm' F1901M\r\n\r\n"
        "Movement results for Fall of 1901.  (elm.002)\r\n\r\nItaly: Fleet Tyrrhenian Sea -> Tunis."
        "\r\n\r\nDate: Mon Jan 18 1999\r\nSubject: Diplomacy results 'elm' F1901B\r\n\r\n"
        "Adjustment orders for Winter of 1901.  (elm.003)\r\n\r\n"
        "Italy:     Builds an army in Rome.\r\n");
    g_assert_cmpstr(run->err, ==, "");
    assert_has(run->out, "variant fleet_rome\n");
    assert_has(run->out, "units Italy: F nap, A rom, F tun, A ven\n");
}

static void test_a_different_ruling_is_reported_and_followed(void)
{
    g_autoptr(Run) run = import(BANNER SPRING "France: Army Paris -> Burgundy. (*bounce*)\n"
                                              "Germany: Army Munich -> Ruhr.\n");
    g_assert_cmpint(run->status, ==, EX_OK);
    assert_has(run->err, "line 10: S1901M: France: Army Paris -> Burgundy. (*bounce*) "
                         "By our rules the order works.\n");
    assert_has(run->out, "orders S1901M\nGermany: A mun - ruh\nposition");
}

static void test_a_history_that_starts_late(void)
{
    g_autoptr(Run) run = import(BANNER FALL "Ownership of supply centers:\n\n"
                                            "France:    Belgium,\n           Paris.\n" NEXT_SPRING
                                            "France: Army Belgium -> Holland.\n");
    assert_has(run->err, "starts at S1902M");
    assert_has(run->out, "position F1902M\nunits France: A hol\ncenters France: bel par\n");
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"Dear diary\n", "no results"},
        {BANNER SPRING NEXT_SPRING, "line 14: the results of F1901M are missing"},
        {BANNER "Good luck to all.\n", "has no game"},
        {BANNER ENTRY(
             "TEST:elm - F9999M Results") "Movement results for Fall of 9999. (elm.002)\n\n"
                                          "France: Army Paris HOLD.\n",
         "must end before the year 9999"},
        {BANNER SPRING "France: Army Paris -> Narnia.\n", "line 10: cannot read"},
        {BANNER SPRING "Gondor: Army Paris HOLD.\n", "has no power 'Gondor'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = import(cases[i][0]);
        assert_has(run->err, cases[i][1]);
        g_assert_cmpint(run->status, ==, EX_DATAERR);
        g_assert_cmpstr(run->out, ==, "");
    }
}

#define MAIL(day, subject)                                                                         \
    "From judge@judge.example Mon Jan  4 00:00:00 2027\nFrom: judge@judge.example\nDate: " day     \
    " Jan 2027 12:00:00 +0000\nSubject: " subject "\n" BANNER
#define SPRING_MAIL(day, to)                                                                       \
    MAIL(day, "TEST:elm - S1901M Results")                                                         \
    "Movement results for Spring of 1901. (elm.001)\n\nFrance: Army Paris -> " to ".\n\n"
#define FALL_MAIL(day, subject)                                                                    \
    MAIL(day, subject)                                                                             \
    "Movement results for Fall of 1901. (elm.002)\n\nFrance: Army Burgundy -> Belgium.\n\n"

static void test_a_listing_keeps_its_retreats(void)
{
    g_autoptr(Run) run = import(
        BANNER
        "  Press: White.\n  Winning Centers: 20.\n\n"
        "Status of the Retreat phase for Fall of 1904.  (elm.015)\n\n"
        "France: Army Munich.\nGermany: Army Munich can retreat to Kiel or Berlin or\n"
        "Silesia or Bohemia or Tyrolia or Ruhr.\n\nOwnership of supply centers:\n\n"
        "Germany: Munich.\n\nMovement orders for Fall of 1904.\n\nFrance: Army Munich HOLD.\n");
    assert_has(run->out, "position F1904R\nunits France: A mun\ndislodged Germany: A mun\n"
                         "centers Germany: mun\n#! standoff bur\n#! centers 20\n");
}

static void test_one_encoded_mail(void)
{
    g_autoptr(Run) run = import(
        "From: judge@judge.example\nSubject: =?utf-8?q?TEST:elm_-_S1905M_Results?=\n"
        "Content-Transfer-Encoding: quoted-printable\n\n"
        "Movement results for Spring of 1905. (elm.020)\n\nFrance: Army Kiel -> Ber=\nlin.\n");
    assert_has(run->out, "position F1905M\nunits France: A ber\n");
    assert_has(run->err, "does not say who owned the centers");
}

static void test_a_mailbox_in_any_order(void)
{
    g_autoptr(Run) run = import(FALL_MAIL("9", "TEST:elm - F1901M Results") SPRING_MAIL(
        "7", "Burgundy") SPRING_MAIL("5", "Picardy") SPRING_MAIL("12", "Burgundy"));
    assert_has(run->out, "France: A par - bur\n");
    assert_has(run->out, "France: A bur - bel\n");
    g_assert_cmpstr(run->err, ==, "");
}

static void test_press_and_replies_in_a_mailbox_are_not_results(void)
{
    g_autoptr(Run) run =
        import(SPRING_MAIL("5", "Burgundy") FALL_MAIL("6", "Re: TEST:elm - F1901M Results")
                   FALL_MAIL("7", "TEST:elm - F1901M Press from F to G"));
    assert_has(run->out, "position F1901M");
    assert_lacks(run->out, "orders F1901M");
}

static DipRecord *random_game(DipVariant *variant, int phases, Rng *rng)
{
    DipRecord *record = dip_record_new("elm", variant, NULL);
    for (; phases > 0 && record->solo == DIP_NONE; phases--) {
        for (int power = 0; power < variant->power_count; power++) {
            g_autoptr(DipPlayer) player =
                dip_player_new(power % 2 ? DIP_PLAYER_RANDOM : DIP_PLAYER_GREEDY, (DipPower)power);
            DipOrder orders[DIP_MAX_PROVINCES];
            size_t count = dip_player_orders(player, record, &(DipEffort){.work = 1}, rng, orders);
            for (size_t i = 0; i < count; i++)
                if (rng_below(rng, 10))
                    dip_record_add_order(record, &orders[i]);
        }
        dip_record_play(record);
    }
    return record;
}

static void write_history(Page *page, const DipRecord *record)
{
    for (guint i = 1; i < record->steps->len; i++) {
        page_add_text(page, ENTRY("TEST:elm - Results"));
        report_results(page, &(Occasion){.game = "elm", .number = (int)i},
                       dip_record_step(record, i - 1), &dip_record_step(record, i)->position);
    }
}

static void test_our_own_reports_read_back_on_every_board(void)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_auto(GStrv) names = boards_names(NULL);
    Rng rng = rng_seeded(1);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *name, NULL);
        g_autoptr(DipRecord) played = random_game(variant, g_test_thorough() ? 300 : 20, &rng);
        g_autoptr(Page) page = page_new(templates);
        write_history(page, played);

        g_autoptr(ClassicHistory) history = classic_history_read(page->text->str);
        g_autoptr(GString) notes = g_string_new(NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(DipRecord) read = classic_replay(history, variant, notes, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(notes->str, ==, "");
        g_assert_cmpint(read->solo, ==, played->solo);
        g_assert_true(dip_position_equal(&dip_record_last(read)->position,
                                         &dip_record_last(played)->position));
    }
}

static void assert_same_game(const DipRecord *read, const DipRecord *played)
{
    g_assert_cmpuint(read->steps->len, ==, played->steps->len);
    for (guint i = 0; i < read->steps->len; i++)
        g_assert_true(dip_position_equal(&dip_record_step(read, i)->position,
                                         &dip_record_step(played, i)->position));
    g_assert_cmpint(read->solo, ==, played->solo);
    g_assert_cmpuint(read->draw, ==, played->draw);
}

static void test_saved_games_read_back_on_every_board(void)
{
    g_auto(GStrv) names = boards_names(NULL);
    Rng rng = rng_seeded(2);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, *name, NULL);
        g_autoptr(DipRecord) played = random_game(variant, 14, &rng);
        if (played->solo == DIP_NONE && rng_below(&rng, 2))
            played->draw = DIP_POWER_BIT(0) | DIP_POWER_BIT(1);
        g_autofree char *json = saved_game_write(played);
        g_autoptr(GPtrArray) games = saved_json_values(json, NULL);
        g_autoptr(GString) notes = g_string_new(NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(DipRecord) read = saved_game_read(games->pdata[0], variant, notes, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(notes->str, ==, "");
        assert_same_game(read, played);
    }
}

#define PHASE(name, units, orders)                                                                 \
    "{\"name\": \"" name "\", \"state\": {\"units\": {\"FRANCE\": [" units "]}, "                  \
    "\"centers\": {\"FRANCE\": [\"PAR\"]}}, \"orders\": {\"FRANCE\": [" orders                     \
    "], \"ITALY\": null}}"
#define SAVED(phases) "{\"id\": \"elm\", \"map\": \"standard\", \"phases\": [" phases "]}\n"

static void test_a_saved_games_ruling_is_reported_and_followed(void)
{
    g_autoptr(Run) run = import(SAVED(
        PHASE("S1901M", "\"A PAR\"", "\"A PAR - BUR\"") "," PHASE("F1901M", "\"A PAR\"", "")));
    assert_has(run->err, "S1901M: by our rules Burgundy holds France's A bur (in the file: empty)");
    assert_has(run->out, "position F1901M\nunits France: A par\n");
}

static void test_faults_in_saved_games(void)
{
    static const char *const cases[][2] = {
        {"{}", "there is no game"},
        {"{\"phases\": [", "cut short"},
        {SAVED(PHASE("S1901M", "\"A OZ\"", "")), "S1901M: "},
        {SAVED(PHASE("S1901M", "", "") "," PHASE("S1902M", "", "")), "F1901M is missing"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = import(cases[i][0]);
        assert_has(run->err, cases[i][1]);
        g_assert_cmpint(run->status, ==, EX_DATAERR);
    }
}

static void test_a_saved_game_goes_on_here_and_is_exported(void)
{
    g_autoptr(Scratch) home = scratch_new();
    const char *saved = SAVED(
        PHASE("W1901A", "", "\"A PAR B\"") "," PHASE("S1902M", "\"A PAR\"", "\"A PAR - BUR\""));
    g_autoptr(Run) made = run_program(home, NULL, saved, "import game elm -");
    assert_has(made->out, "running at S1902M");
    g_autoptr(Run) run = run_program(home, NULL, NULL, "export elm --format diplomacy");
    assert_has(run->out, "\"name\":\"W1901A\"");
    assert_has(run->out, "\"FRANCE\":[\"A PAR B\"]");
    assert_has(run->out, "\"FRANCE\":[\"A PAR - BUR\"]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import-history/press", test_press_is_not_believed);
    g_test_add_func("/import-history/indented", test_an_indented_heading_begins_no_entry);
    g_test_add_func("/import-history/past-a-win", test_play_goes_on_past_a_win);
    g_test_add_func("/import-history/rollbacks", test_rollbacks);
    g_test_add_func("/import-history/endings", test_endings);
    g_test_add_func("/import-history/older", test_older_judges);
    g_test_add_func("/import-history/ruling", test_a_different_ruling_is_reported_and_followed);
    g_test_add_func("/import-history/late", test_a_history_that_starts_late);
    g_test_add_func("/import-history/faults", test_faults);
    g_test_add_func("/import-history/round-trip", test_our_own_reports_read_back_on_every_board);
    g_test_add_func("/import-history/listing", test_a_listing_keeps_its_retreats);
    g_test_add_func("/import-history/mail", test_one_encoded_mail);
    g_test_add_func("/import-history/mailbox", test_a_mailbox_in_any_order);
    g_test_add_func("/import-history/mailbox-press",
                    test_press_and_replies_in_a_mailbox_are_not_results);
    g_test_add_func("/import-history/saved-round-trip", test_saved_games_read_back_on_every_board);
    g_test_add_func("/import-history/saved-ruling",
                    test_a_saved_games_ruling_is_reported_and_followed);
    g_test_add_func("/import-history/saved-faults", test_faults_in_saved_games);
    g_test_add_func("/import-history/saved-export", test_a_saved_game_goes_on_here_and_is_exported);
    return g_test_run();
}

/* Playing on the site, against people who play by mail. */
#include <string.h>

#include "judge/base/boards.h"
#include "tests/support/visitor.h"

#define GAME "/games/alpha"

static void test_orders_go_through_either_door(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    g_assert_cmpint(visitor_post(france, GAME "/orders", "orders", "\ufeffa PAR – bur\r\n",
                                 "orders", "", "phase", "S1901M", NULL),
                    ==, 303);
    g_autofree char *mail = visitor_take_mail(france);
    g_assert_cmpstr(mail, ==, "");
    test_player(home, FRANCE, "F bre - mao");
    const char *page = visitor_read(france, GAME);
    assert_has(page, "data-way=\"move bur\" selected>→ Burgundy<");
    assert_has(page, "data-way=\"move mao\" selected>");
    assert_has(page, "data-way=\"support mun bur\">Support Munich → Burgundy<");

    france->accept = "application/json";
    g_assert_cmpint(
        visitor_post(france, GAME "/orders", "orders", "par - burgandy; mar - spa", NULL), ==, 422);
    assert_has(france->text, "Burgundy");
    assert_has(test_pending(home), "France: A mar - spa");
    g_assert_cmpint(visitor_post(france, GAME "/orders", "orders", "par - pic", NULL), ==, 200);
    assert_has(france->text, "\"power\":\"France\"");
    g_assert_cmpstr(test_seat(home, "France", "status"), ==, "ready");
}

static void test_only_the_player_orders_and_only_in_time(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    const struct {
        const char *who, *phase;
        int status;
    } cases[] = {{NULL, "", 401},
                 {STRANGER, "", 403},
                 {MASTER, "", 403},
                 {ITALY, "", 422},
                 {FRANCE, "F1900M", 409}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Visitor) visitor = visitor_new(home, cases[i].who);
        g_assert_cmpint(visitor_post(visitor, GAME "/orders", "orders", "A par - gas", "phase",
                                     cases[i].phase, NULL),
                        ==, cases[i].status);
        if (cases[i].status == 409)
            assert_has(visitor->text, "not carried out:\n\nA par - gas");
    }
    assert_lacks(test_pending(home), "gas");
}

/* A tap saves at once, and so must not be what runs the turn. */
static void test_the_turn_waits_until_he_is_ready(void)
{
    g_autoptr(TestJudge) home = test_judge_started("SET MOVE MIN 0 DELAY 0");
    test_hold_all(home, "F");
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    assert_has(visitor_read(france, GAME), "wait=keep");
    visitor_post(france, GAME "/orders", "orders", "par - bur; mar - pie", "wait", "keep", NULL);
    visitor_post(france, GAME "/orders", "finish", "yes", "wait", "keep", NULL);
    assert_has(test_pending(home), "France: F bre H");
    g_assert_cmpstr(test_status(home, "phase"), ==, "S1901M");
    visitor_post(france, GAME "/orders", "finish", "yes", "wait", "no", NULL);
    g_assert_cmpstr(test_status(home, "phase"), ==, "F1901M");
    assert_has(visitor_read(france, GAME "/turns"), "<b>Paris</b> → Burgundy");
}

static void test_the_sandbox_files_nothing(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    const char *page =
        visitor_read(france, GAME "/sandbox?play=y&orders=A+par+-+bur&orders=A+mun+-+bur");
    g_assert_cmpint(count_of(page, ">bounced<"), ==, 2);
    page = visitor_read(france, GAME "/sandbox?play=y&tried=;A+mar+-+spa&orders=");
    assert_has(page, "Army in Marseilles");
    g_assert_cmpint(visitor_ask(france, "GET", GAME "/sandbox?tried=;|;|;|;|;|;|;", NULL), ==, 404);
    g_assert_cmpstr(test_pending(home), ==, "");
}

static void test_press_is_sorted_into_conversations(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    g_autoptr(Visitor) germany = visitor_new(home, GERMANY);
    visitor_post(france, GAME "/press", "to", "g", "text", "<i>{{game}}\nSIGNON Falpha secret",
                 NULL);
    g_autofree char *mail = visitor_take_mail(france);
    assert_has(mail, "To: " GERMANY);
    assert_has(mail, "<i>{{game}}");
    assert_lacks(mail, "secret");
    test_player(home, ITALY, "PRESS TO GF\nto both\nENDPRESS\nBROADCAST\nto all\nENDPRESS");
    assert_has(visitor_read(germany, GAME), "<title>(3) alpha");
    assert_has(visitor_read(germany, GAME "/press/F"), "<p class=\"said\">&lt;i&gt;{{game}}");
    assert_has(visitor_read(germany, GAME "/press/FI"), "<p class=\"said\">to both");
    assert_has(visitor_read(germany, "/"), "title=\"Unread press\">1<");
    assert_has(visitor_read(germany, GAME "/press/all"), "<p class=\"said\">to all");
    g_assert_cmpint(visitor_post(france, GAME "/press", "to", "X", "text", "x", NULL), ==, 422);
    g_assert_cmpint(visitor_post(france, GAME "/press", "group", "y", "text", "x", NULL), ==, 422);
    g_assert_cmpint(visitor_post(france, GAME "/press", "to", "G", "text", " ", NULL), ==, 422);
}

static void test_grey_and_faked_press_stay_so(void)
{
    g_autoptr(TestJudge) home = test_judge_started("SET WHITE/GREY\nSET FAKE");
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    g_autoptr(Visitor) germany = visitor_new(home, GERMANY);
    g_autoptr(Visitor) italy = visitor_new(home, ITALY);
    visitor_post(france, GAME "/press", "to", "G", "color", "grey", "text", "beware", NULL);
    assert_lacks(visitor_read(germany, GAME "/press/F"), "\"said\">beware");
    const char *field = strstr(visitor_read(germany, GAME "/press/grey"), "\"answers\" value=\"");
    g_autofree char *copy = g_strdup_printf("%ld", strtol(strstr(field, "=\"") + 2, NULL, 10));
    g_assert_cmpint(visitor_post(italy, GAME "/press", "answers", copy, "text", "who?", NULL), ==,
                    422);
    g_assert_cmpint(visitor_post(germany, GAME "/press", "answers", copy, "text", "why?", NULL), ==,
                    303);
    assert_lacks(visitor_read(germany, GAME "/press/F"), "\"said\">why?");
    assert_has(visitor_read(france, GAME "/press/grey"), "\"said\">why?");

    test_player(home, TURKEY, "PRESS TO GI FAKE BROADCAST\nonly seemingly\nENDPRESS");
    assert_has(visitor_read(germany, GAME "/press/all"), "\"said\">only seemingly");
    assert_lacks(germany->text, "/press/IT");
}

static void test_press_rules_hold(void)
{
    g_autoptr(TestJudge) home = test_judge_started("SET NO PARTIAL");
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    assert_lacks(visitor_read(france, GAME "/press"), "/press/G");
    g_assert_cmpint(visitor_post(france, GAME "/press", "to", "G", "text", "hello", NULL), ==, 422);
    assert_has(france->text, "must go to everyone");
}

static void test_votes_absence_and_resigning(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    visitor_post(france, GAME "/draw", "sides", "AEFGIRT", NULL);
    assert_has(visitor_read(france, GAME "/about"), "You vote for a draw");
    visitor_post(france, GAME "/draw", "sides", "AEFGIRT", "withdraw", "yes", NULL);
    assert_lacks(visitor_read(france, GAME "/about"), "You vote for a draw");

    g_assert_cmpint(
        visitor_post(france, GAME "/absence", "from", "2027-02-01", "to", "2027-02-05", NULL), ==,
        200);
    assert_has(france->text, "name=\"cancel\" value=\"1801440000\"");
    g_assert_cmpint(visitor_post(france, GAME "/absence", "cancel", "1801440000", NULL), ==, 303);

    g_assert_cmpint(visitor_post(france, GAME "/resign", NULL), ==, 303);
    g_assert_cmpstr(test_seat(home, "France", "status"), ==, "abandoned");
    g_autoptr(Visitor) heir = visitor_new(home, STRANGER);
    assert_has(visitor_read(heir, "/"), "Needs a player");
    g_assert_cmpint(visitor_post(heir, GAME "/join", "power", "F", NULL), ==, 303);
    g_assert_cmpstr(test_seat(home, "France", "address"), ==, STRANGER);
}

static void test_the_masters_controls(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    test_hold_all(home, "F");
    g_autoptr(Visitor) master = visitor_new(home, MASTER);
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    g_assert_cmpint(count_of(visitor_read(master, GAME "/about"), "Orders in"), ==, 6);
    assert_lacks(visitor_read(france, GAME "/about"), "Orders in");
    g_assert_cmpint(visitor_post(france, GAME "/commands", "master", "y", "command", "PAUSE", NULL),
                    ==, 403);
    g_assert_cmpint(visitor_post(france, GAME "/commands", "text", "PAUSE", NULL), ==, 422);
    g_assert_cmpint(visitor_post(master, GAME "/commands", "master", "y", "command", "SET DEADLINE",
                                 "argument", "20 Jan 2027 12:00", NULL),
                    ==, 200);
    g_assert_cmpstr(test_status(home, "deadline"), ==, "2027-01-20T12:00:00Z");
    g_assert_cmpint(
        visitor_post(master, GAME "/commands", "command", "PROCESS", "phase", "F1900M", NULL), ==,
        409);
    visitor_post(master, GAME "/commands", "master", "y", "command", "PAUSE", NULL);
    g_assert_cmpstr(test_status(home, "state"), ==, "paused");
}

static void test_settings(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) france = visitor_new(home, FRANCE);
    g_assert_cmpint(visitor_post(france, "/settings", "mail", "LESS", "zone", "europe/paris", NULL),
                    ==, 200);
    assert_has(france->text, "value=\"LESS\" checked");
    assert_has(france->text, "value=\"Europe/Paris\"");
    g_assert_cmpint(visitor_post(france, "/settings", "mail", "ALL", "zone", "Mars", NULL), ==,
                    422);
}

static char *start(Visitor *visitor, const char *words)
{
    g_assert_cmpint(visitor_post(visitor, "/new", "words", words, NULL), ==, 303);
    return g_strdup(visitor->last->location);
}

static void test_small_games_to_their_end(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) player = visitor_new(home, FRANCE);
    g_autofree char *pennies = start(player, "PENNIES");
    g_autofree char *calls = g_strconcat(pennies, "/orders", NULL);
    assert_has(visitor_read(player, pennies), "Commitment: ");
    for (int i = 0; i < 4; i++) {
        assert_lacks(visitor_read(player, pennies), "Reveal: ");
        visitor_post(player, calls, "orders", "CALL HHHHHHHHHHHHHHHHHHHHHHHHH", NULL);
    }
    assert_has(visitor_read(player, pennies), "Reveal: oracle ");

    g_autoptr(Visitor) rival = visitor_new(home, ITALY);
    g_assert_cmpint(visitor_post(player, "/new/open", "name", "Cards", "board", "gops", NULL), ==,
                    303);
    visitor_post(player, "/games/cards/join", NULL);
    visitor_post(rival, "/games/cards/join", NULL);
    for (int card = 1; card <= 13; card++) {
        g_autofree char *bid = g_strdup_printf("BID %d", card);
        g_assert_cmpint(visitor_post(player, "/games/cards/orders", "orders", bid, NULL), ==, 303);
        assert_has(visitor_read(player, "/games/cards"), "playing bid");
        assert_lacks(visitor_read(rival, "/games/cards"), "playing bid");
        visitor_post(rival, "/games/cards/orders", "orders", bid, NULL);
    }
    assert_has(visitor_read(rival, "/games/cards"), "THE REVIEW");
}

static void test_a_game_with_friends(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) host = visitor_new(home, FRANCE);
    g_autoptr(Visitor) guest = visitor_new(home, ITALY);
    g_autoptr(Visitor) stranger = visitor_new(home, STRANGER);
    g_assert_cmpint(visitor_post(host, "/new", "words", "DIPLOMACY\npure\n", "friends",
                                 ITALY "\r\n" RUSSIA, NULL),
                    ==, 303);
    g_autofree char *game = g_strdup(host->last->location);
    g_autofree char *join = g_strconcat(game, "/join", NULL);
    g_autofree char *commands = g_strconcat(game, "/commands", NULL);
    g_autofree char *invitations = visitor_take_mail(host);
    assert_has(invitations, "To: " RUSSIA);
    assert_has(invitations, game);
    g_assert_cmpint(visitor_post(stranger, join, NULL), ==, 422);
    g_assert_cmpint(visitor_post(guest, join, NULL), ==, 303);
    assert_has(visitor_read(host, game), "Start now");
    visitor_post(host, commands, "master", "y", "command", "START", NULL);
    assert_has(visitor_read(guest, game), "data-way=");
}

static void test_mail_links_to_the_game_only_if_there_is_a_site(void)
{
    g_autoptr(TestJudge) home = test_judge_started(NULL);
    test_player(home, ITALY, "PRESS TO F\nhello\nENDPRESS");
    assert_lacks(test_sent_to(home, FRANCE), "/games/");
    g_autoptr(Visitor) italy = visitor_new(home, ITALY);
    visitor_post(italy, GAME "/press", "to", "F", "text", "hello", NULL);
    g_autofree char *mail = visitor_take_mail(italy);
    assert_has(mail, "\nOn the web: " TEST_SITE GAME "\n");
}

static void test_every_board_can_be_played(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) player = visitor_new(home, FRANCE);
    g_auto(GStrv) names = boards_names(NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *words = g_strconcat("DIPLOMACY ", *name, NULL);
        g_autofree char *game = start(player, words);
        g_autofree char *orders = g_strconcat(game, "/orders", NULL);
        g_autofree char *shape = g_strconcat(game, "/shape.json", NULL);
        assert_has(visitor_read(player, game), "data-way=");
        assert_has(visitor_read(player, shape), "\"outline\":\"M");
        g_assert_cmpint(visitor_post(player, orders, "finish", "y", "wait", "keep", NULL), ==, 303);
        assert_has(visitor_read(player, game), "the turn waits for you");
    }
}

static void assert_no_address(const char *target, const char *text, void *signed_in)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (!*(bool *)signed_in && (strstr(text, "@player.example") || strstr(text, "@gm.example")))
        g_error("%s shows an address to a stranger", target);
}

static void test_every_link_leads_somewhere(void)
{
    g_autoptr(TestJudge) home = test_judge_started("SET COMMENT Write to " MASTER);
    test_player(home, ITALY, "BROADCAST\nI am " ITALY "\nENDPRESS");
    test_hold_all(home, "");
    test_master(home, "PROCESS");
    const char *readers[] = {NULL, FRANCE, MASTER};
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
        g_autoptr(Visitor) visitor = visitor_new(home, readers[i]);
        g_assert_cmpint(visitor_crawl(visitor, "/", i == 1, assert_no_address, &(bool){i > 0}), >,
                        12);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/either-door", test_orders_go_through_either_door);
    g_test_add_func("/table/who-and-when", test_only_the_player_orders_and_only_in_time);
    g_test_add_func("/table/ready", test_the_turn_waits_until_he_is_ready);
    g_test_add_func("/table/sandbox", test_the_sandbox_files_nothing);
    g_test_add_func("/table/conversations", test_press_is_sorted_into_conversations);
    g_test_add_func("/table/grey-and-fake", test_grey_and_faked_press_stay_so);
    g_test_add_func("/table/press-rules", test_press_rules_hold);
    g_test_add_func("/table/seat-forms", test_votes_absence_and_resigning);
    g_test_add_func("/table/master", test_the_masters_controls);
    g_test_add_func("/table/settings", test_settings);
    g_test_add_func("/table/small-games", test_small_games_to_their_end);
    g_test_add_func("/table/friends", test_a_game_with_friends);
    g_test_add_func("/table/mail-links", test_mail_links_to_the_game_only_if_there_is_a_site);
    g_test_add_func("/table/every-board", test_every_board_can_be_played);
    g_test_add_func("/table/every-link", test_every_link_leads_somewhere);
    return g_test_run();
}

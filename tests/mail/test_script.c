#include "judge/base/limits.h"
#include "judge/commands/reading/script.h"
#include "tests/support/program.h"
#include "tests/support/reading.h"

static void assert_readings(const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(MailLines) lines = mail_lines_new(cases[i][0]);
        g_autofree char *reading = reading_of(lines);
        g_assert_cmpstr(reading, ==, cases[i][1]);
    }
}

static void test_commands(void)
{
    static const char *const cases[][2] = {
        {"• A\u00a0ven\t— t\u200bri.", "A ven - tri"},
        {"12) A ven ==> tri\n- F nap ⟶ ion\n*A rom -- apu*",
         "A ven -> tri|F nap -> ion|A rom - apu"},
        {"A ven <https://maps.example/v> H\n[cid:1]\n_____\n•", "A ven H"},
        {"SET MOVE days —TWTF-\nSET MOVE days --TWTF-",
         "SET MOVE days --TWTF-|SET MOVE days --TWTF-"},
        {"SET PREFERENCE *\n7.\nA ven ← tri", "SET PREFERENCE *|7|A ven ← tri"},
        {"LIST\n\nLIST Galaxy", "LIST|LIST Galaxy"},
        {"LIST\n\n-------- Original Message --------\n\nI suggest:\nA ven - pie", "LIST"},
        {"-- Original Message --\nOn 4/1/27 Italy wrote:\n> a\nLIST", "LIST"},
        {"LIST\n\nOn 4 Jan, at 09:15, Italy wrote:\nA ven - pie", "LIST"},
        {"LIST\n\nOn Jan 3, 2027, at 09:15, The Diplomacy Judge\n<j@judge.example>\nwrote:\n\n> a",
         "LIST"},
        {"LIST\n--\nRESIGN", "LIST"},
        {"➢ A ven ⁃ tri\no  F nap - > ion\n(3) A rom H\n► A tus H\n-A apu H",
         "A ven - tri|F nap -> ion|A rom H|A tus H|A apu H"},
        {"PRESSTO A\na\nENDPRESS\nBroadcastgrey", "PRESS TO A{a~}|Broadcast grey"},
        {"LIST\n\nSent from my Android device with K-9 Mail. Please excuse my brevity.", "LIST"},
        {"LIST\n\nSent from my BlackBerry\n Original Message \nFrom: i@example.org\nSent: "
         "4/1/27\nTo: j",
         "LIST"},
        {"LIST\n\nThe Kingdom of Italy <\ni@example.org> 于2027年1月4日 09:12写道：\n> a", "LIST"},
        {"LIST\n\nThe Government of the Kingdom of Italy, in Rome\n<i@example.org> kirjoitti "
         "4.1.2027:\n> a",
         "LIST"},
        {"LIST\n\nThe Government of the Kingdom of Italy schrieb am Montag, 4. Januar\n"
         "2027 um 09:12:\n> a",
         "LIST"},
        {"LIST\n\nA ven - tri\n04.01.2027, 09:12, <i@example.org>:\na", "LIST|A ven - tri"},
        {"LIST\n-----\nКому: j@example.org;\nТема: x;\n04.01.2027, <i@example.org>:\na", "LIST"},
        {"LIST\nSent from my iPhone", "LIST"},
        {"LIST\n\n04.01.2027, <иван@example.org>:\nRESIGN", "LIST"},
        {"LIST\n\nItaly a écrit\u00a0:\n> a\nItaly さんは書きました:\n> b", "LIST"},
        {"LIST\n\n* Italy <i@example.org> [2027-01-04 09:12]\n> a", "LIST"},
        {"LIST\n-- Mine --\nI AM ALSO i@example.org\nSET ABSENCE 5/1/27",
         "LIST|-- Mine --|I AM ALSO i@example.org|SET ABSENCE 5/1/27"},
        {"LIST\n\nAsunto: x\nDe: i@example.org\nFecha: 4/1/27\n\nRESIGN", "LIST"},
        {"Italy: A ven H\nDate: 4/1/27\nFrom: i@example.org\nTo: j", "Italy: A ven H"},
        {"LIST\n\nSubject: A plan\nDate: 4/1/27\nFrom: i@example.org", "LIST"},
        {"---\nVenice: hold\nFrom: i@example.org\nDate: 4/1/27\nTo: j", "Venice: hold"},
        {"1. Army Venice moves to Trieste; Army Rome moves to Apulia\n4/1/27 <i@example.org>:\n> a",
         "Army Venice moves to Trieste; Army Rome moves to Apulia"},
        {"LIST\n\nOn Monday, January 4, the Kingdom of Italy wrote:\n> a", "LIST"},
        {"LIST\n\nOn Monday, Italy <i@example.org> wrote:\nRESIGN", "LIST"},
        {"LIST\n\nItaly: A ven H\nDe: i@example.org\nPara: j\nFecha: 4/1/27",
         "LIST|Italy: A ven H"},
    };
    assert_readings(cases, G_N_ELEMENTS(cases));
}

static void test_accents_combine_anywhere_in_a_line(void)
{
    for (size_t before = 1; before < 300; before++) {
        g_autofree char *padding = g_strnfill(before, 'x');
        g_autofree char *typed = g_strconcat(padding, " Ty\u0301ro\u0301l ｖｅｎ", NULL);
        g_autofree char *clean = g_strconcat(padding, " T\u00fdr\u00f3l ven", NULL);
        assert_readings((const char *const[][2]){{typed, clean}}, 1);
    }
}

static void test_blocks(void)
{
    static const char *const cases[][2] = {
        {"PRESS\n\n  a.\n> b\n-- \nc\n\nEnd press.\nLIST", "PRESS{  a.~> b~-- ~c~}|LIST"},
        {"PRESS\na\n\n> b\n\nc\n> ENDPRESS\n-- \nd", "PRESS{a~~c~}"},
        {"PRESS\na\nSign off\nb", "PRESS{a~}|Sign off|b"},
        {"PRESS\nType\nSIGNOFF\nlast\nENDBROADCAST", "PRESS{Type~SIGNOFF~last~}"},
        {"PRESS\na\nSIGNOFF\nPRESS\nb\nENDPRESS", "PRESS{a~}|SIGNOFF|PRESS{b~}"},
        {"PRESS\na\n> b\n:: Judge: TEST\nPRESS\nc\nENDPRESS", "PRESS{a~}"},
        {"PRESS\na\n4/1/27, j@example.org:\n:: Judge: TEST\nENDPRESS", "PRESS{a~}"},
        {"PRESS\n:: Judge: TEST\nBroadcast message from A:\n:: Judge: TEST\nENDPRESS\nLIST\n"
         ":: Judge: TEST\nRESIGN\nENDPRESS",
         "PRESS{:: Judge: TEST~Broadcast message from A:~:: Judge: TEST~}|LIST"},
        {"PRESS\nA: b\nSent: 4/1/27\nC: d\nENDPRESS\nLIST", "PRESS{A: b~Sent: 4/1/27~C: d~}|LIST"},
        {"PRESS\n-- Pact --\ni@example.org, 4/1/27\nENDPRESS\nLIST",
         "PRESS{-- Pact --~i@example.org, 4/1/27~}|LIST"},
        {"PRESS\ni@example.org wrote:\na\nENDPRESS", "PRESS{i@example.org wrote:~a~}"},
        {"PRESS\n-- The original plan --\nBy 18:00:\na",
         "PRESS{-- The original plan --~By 18:00:~a~}"},
        {"PRESS\nMy Android broke.\n\nSo did my iPad\n\nSent from my iPhone",
         "PRESS{My Android broke.~~So did my iPad~}"},
        {"PRESS\nThe outlook:\n\nThe outlook is grim", "PRESS{The outlook:~~The outlook is grim~}"},
        {"PRESS\na\n\nOutlook for Italy is bad", "PRESS{a~~Outlook for Italy is bad~}"},
        {"PRESS\nConfidential: the recipient got it by mistake",
         "PRESS{Confidential: the recipient got it by mistake~}"},
        {"PRESS\n-- My original message to you --\na",
         "PRESS{-- My original message to you --~a~}"},
        {"PRESS\nMeet at 12:30.\nAustria wrote:\n> b", "PRESS{Meet at 12:30.~}"},
        {"PRESS\nConfidential: I moved by mistake", "PRESS{Confidential: I moved by mistake~}"},
        {"PRESS\nconfidential recipient in error\nENDPRESS\nLIST",
         "PRESS{confidential recipient in error~}|LIST"},
        {"PRESS\na\n--\nb\nENDPRESS\nLIST\n\nSent from my iPad", "PRESS{a~--~b~}|LIST"},
        {"PRESS\nYou wrote:\n> a\nb", "PRESS{You wrote:~b~}"},
        {"PRESS\n \nENDPRESS", "PRESS{}"},
    };
    assert_readings(cases, G_N_ELEMENTS(cases));
}

static void test_cursor(void)
{
    g_autoptr(MailLines) lines = mail_lines_new(" one 東\ntwo\n\nthree\n> old\nSIGNOFF\nfour\n");
    Script script = script_start(lines);
    g_autoptr(ScriptLine) first = script_next(&script);
    g_assert_cmpint(first->width, ==, 7);
    g_assert_cmpuint(script_lines_left(&script), ==, 2);
    g_autoptr(ScriptLine) peeked = script_peek(&script);
    g_autoptr(ScriptLine) second = script_next(&script);
    g_assert_cmpstr(peeked->text, ==, second->text);
    g_assert_null(script_peek(&script));
    g_autofree char *rest = script_take_block(&script);
    g_assert_cmpstr(rest, ==, "three\n");
    g_assert_cmpuint(script_lines_left(&script), ==, 0);
}

static void test_long_line(void)
{
    g_autofree char *text = g_strnfill(LIMIT_LINE_BYTES + 1, 'x');
    g_autoptr(MailLines) lines = mail_lines_new(text);
    Script script = script_start(lines);
    g_autoptr(ScriptLine) line = script_next(&script);
    g_assert_true(line->too_long);
    g_assert_cmpuint(strlen(line->text), <, 100);
}

static void test_quoted_lines_never_run(void)
{
    static const char *const pieces[] = {"> old",
                                         ">> old",
                                         " > old",
                                         "\u200e> old",
                                         "",
                                         "new",
                                         "--",
                                         "PRESS",
                                         "ENDPRESS",
                                         "> ENDPRESS",
                                         "SIGNOFF",
                                         "a: 1:00 a@b",
                                         "On 1/4/27 a@b wrote:",
                                         "> SIGNON Ilodi old"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < 12; i++)
            g_string_append_printf(text, "%s\n",
                                   pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(MailLines) lines = mail_lines_new(text->str);
        g_autofree char *reading = reading_of(lines);

        g_assert_false(g_regex_match_simple("(^|\\|)[^{|]*old", reading, 0, 0));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/script/commands", test_commands);
    g_test_add_func("/script/accents", test_accents_combine_anywhere_in_a_line);
    g_test_add_func("/script/blocks", test_blocks);
    g_test_add_func("/script/cursor", test_cursor);
    g_test_add_func("/script/long-line", test_long_line);
    g_test_add_func("/script/quoted-lines", test_quoted_lines_never_run);
    return g_test_run();
}

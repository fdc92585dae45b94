#include <glib.h>

#include "judge/base/decode.h"

#define BYTES(text) text, sizeof(text) - 1

static void test_cases(void)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *label, *text;
    } cases[] = {
        {BYTES(""), NULL, ""},
        {BYTES(""), "utf-16", ""},
        {BYTES("passé"), NULL, "passé"},
        {BYTES("passé"), "iso-8859-1", "passé"},
        {BYTES("Li\xe8ge \x96"), NULL, "Liège –"},
        {BYTES("Li\xe8ge \x96"), "iso-8859-1", "Liège –"},
        {BYTES("Li\xe8ge \x96"), "utf-8", "Liège –"},
        {BYTES("Li\xe8ge \x96"), "us-ascii", "Liège –"},
        {BYTES("Li\xe8ge \x96"), "x-martian", "Liège –"},
        {BYTES("\xa6l\xb1sk"), "iso-8859-2", "Śląsk"},
        {BYTES("\x87\x40"), "Shift_JIS", "①"},
        {BYTES("\xa4\xa4\xff\xa4\xe5"), "big5", "中?文"},
        {BYTES("\xff\xfex\0y\0\n"), NULL, "xy"},
        {BYTES("\x1b$BEl\x1b(B"), "iso-2022-jp", "東"},
        {BYTES("\xef\xbb\xbfx\r\ny\rz\r\r\n"), NULL, "x\ny\nz\n"},
        {BYTES("\xff\xfex\0\x13\x20"), "utf-8", "x–"},
        {BYTES("\xfe\xff\0x\x20\x13"), NULL, "x–"},
        {BYTES("\xff\xfe\0\0x\0\0\0"), NULL, "x"},
        {BYTES("x\0\x13\x20"), NULL, "x–"},
        {BYTES("\0x\x20\x13"), "utf-16", "x–"},
        {BYTES("wx\0\x1by"), NULL, "wxy"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = decode_text(cases[i].bytes, cases[i].size, cases[i].label);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

static void test_any_bytes_give_valid_text(void)
{
    static const char *const labels[] = {NULL, "utf-8", "utf-16", "utf-32", "utf-7", "gb2312"};
    static const char alphabet[] = "\0\r+x\x80\x81\x90\xbf\xc3\xd8\xed\xf4\xf8\xfe\xff";
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (size_t round = 0; round < 6000; round++) {
        char bytes[11];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = alphabet[g_rand_int_range(rand, 0, sizeof alphabet - 1)];
        g_autofree char *text =
            decode_text(bytes, round % sizeof bytes, labels[round % G_N_ELEMENTS(labels)]);
        g_assert_true(g_utf8_validate(text, -1, NULL));
        g_assert_null(strchr(text, '\r'));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/decode/cases", test_cases);
    g_test_add_func("/decode/any-bytes", test_any_bytes_give_valid_text);
    return g_test_run();
}

#include "judge/mail/charset.h"

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>

#include "judge/mail/mime.h"

#define FALLBACK "windows-1252"

enum { BOM = 0xfeff, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static const char *charset_by_bom(const GString *bytes)
{
    static const struct {
        const char *mark;
        size_t size;
        const char *charset;
    } marks[] = {
        {"\xef\xbb\xbf", 3, "UTF-8"},    {"\xff\xfe\0\0", 4, "UTF-32LE"},
        {"\0\0\xfe\xff", 4, "UTF-32BE"}, {"\xff\xfe", 2, "UTF-16LE"},
        {"\xfe\xff", 2, "UTF-16BE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (bytes->len >= marks[i].size && memcmp(bytes->str, marks[i].mark, marks[i].size) == 0)
            return marks[i].charset;
    return NULL;
}

/* Unlike g_utf8_validate, this passes over NULs. */
static bool is_8bit_utf8(const GString *bytes)
{
    bool has_8bit = false;
    for (const char *at = bytes->str; at < bytes->str + bytes->len; at += strlen(at) + 1) {
        if (!g_utf8_validate(at, -1, NULL))
            return false;
        has_8bit = has_8bit || !g_str_is_ascii(at);
    }
    return has_8bit;
}

/* Mail programs write these labels on their system's wider character set. */
static const char *charset_by_label(const char *label)
{
    static const char *const meanings[][2] = {
        {"us-ascii", FALLBACK},      {"ascii", FALLBACK},     {"ansi_x3.4-1968", FALLBACK},
        {"iso-8859-1", FALLBACK},    {"iso8859-1", FALLBACK}, {"iso_8859-1", FALLBACK},
        {"latin1", FALLBACK},        {"latin-1", FALLBACK},   {"utf-8", FALLBACK},
        {"utf8", FALLBACK},          {"x-unknown", FALLBACK}, {"", FALLBACK},
        {"gb2312", "GB18030"},       {"gbk", "GB18030"},      {"euc-kr", "CP949"},
        {"ks_c_5601-1987", "CP949"}, {"shift_jis", "CP932"},  {"iso-8859-9", "windows-1254"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        if (g_ascii_strcasecmp(label, meanings[i][0]) == 0)
            return meanings[i][1];
    return label;
}

static const char *charset_of(const GString *bytes, const char *label)
{
    const char *marked = charset_by_bom(bytes);
    if (marked)
        return marked;
    if (label && g_ascii_strcasecmp(label, "utf-16") == 0 && bytes->len >= 2)
        return bytes->str[1] == '\0' ? "UTF-16LE" : "UTF-16BE";
    return is_8bit_utf8(bytes) ? "UTF-8" : charset_by_label(label ? label : "");
}

static GString *convert(const GString *bytes, iconv_t converter)
{
    GString *text = g_string_sized_new(bytes->len);
    char *in = bytes->str;
    size_t left = bytes->len;
    for (bool flushed = false; !flushed;) {
        char block[4096];
        char *out = block;
        size_t room = sizeof block;
        flushed = left == 0;
        size_t result = iconv(converter, flushed ? NULL : &in, &left, &out, &room);
        bool misfit = result == (size_t)-1 && errno != E2BIG && left > 0;
        g_string_append_len(text, block, out - block);
        if (misfit) {
            g_string_append(text, "\uFFFD");
            in++;
            left--;
        }
    }
    return text;
}

static char *without_controls(const GString *text)
{
    GString *clean = g_string_sized_new(text->len);
    for (const char *at = text->str; at < text->str + text->len; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool lone_return = c == '\r' && at[1] != '\n' && at[1] != '\r';
        if (c == '\n' || lone_return || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR)
            g_string_append_c(clean, '\n');
        else if (c == '\t' || (!g_unichar_iscntrl(c) && c != BOM && g_unichar_validate(c)))
            g_string_append_unichar(clean, c);
    }
    return g_string_free(clean, FALSE);
}

char *charset_decode(const GString *bytes, const char *label)
{
    mime_start();
    iconv_t converter = g_mime_iconv_open("UTF-8", charset_of(bytes, label));
    if ((intptr_t)converter == -1)
        converter = g_mime_iconv_open("UTF-8", FALLBACK);
    if ((intptr_t)converter == -1)
        return g_utf8_make_valid(bytes->str, (gssize)bytes->len);
    g_autoptr(GString) text = convert(bytes, converter);
    g_mime_iconv_close(converter);
    return without_controls(text);
}

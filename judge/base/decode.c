#include "judge/base/decode.h"

#include <stdbool.h>
#include <stdint.h>
#include <uchardet.h>

#include "judge/base/gmime.h"

enum { BOM = 0xfeff, LONGEST_BOM = 4, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static bool is_wide(const char *charset)
{
    return !g_ascii_strncasecmp(charset, "UTF-16", 6) || !g_ascii_strncasecmp(charset, "UTF-32", 6);
}

/* uchardet is asked only about the byte order mark: it takes a short UTF-8 text for Latin-1. */
static char *charset_by_bom(const char *bytes, size_t size)
{
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, MIN(size, LONGEST_BOM));
    uchardet_data_end(detector);
    const char *found = uchardet_get_charset(detector);
    char *charset = is_wide(found) ? g_strdup(found) : NULL;
    uchardet_delete(detector);
    return charset;
}

static bool names_legacy_charset(const char *label)
{
    iconv_t converter = label ? g_mime_iconv_open("UTF-8", label) : NULL;
    if (!label || (intptr_t)converter == -1)
        return false;
    g_mime_iconv_close(converter);
    g_autofree char *name = g_ascii_strdown(g_mime_charset_iconv_name(label), -1);
    return !g_str_equal(name, "utf-8") && !strstr(name, "ascii");
}

/* Windows sends its own, larger character sets under the standard ones' labels. GMime knows the
 * European pairs, but not the Asian. */
static char *charset_by_label(const char *text, const char *label)
{
    static const char *const larger[][2] = {
        {"EUC-KR", "CP949"}, {"shift-jis", "CP932"}, {"GBK", "GB18030"}};
    for (size_t i = 0; i < G_N_ELEMENTS(larger); i++)
        if (g_ascii_strcasecmp(g_mime_charset_iconv_name(label), larger[i][0]) == 0)
            return g_strdup(larger[i][1]);
    g_autoptr(GMimeFilter) windows = g_mime_filter_windows_new(label);
    char *out = NULL;
    size_t out_size = 0;
    size_t prespace = 0;
    g_mime_filter_filter(windows, (char *)text, strlen(text), 0, &out, &out_size, &prespace);
    return g_strdup(g_mime_filter_windows_real_charset(GMIME_FILTER_WINDOWS(windows)));
}

/* GMime's result would end at the first NUL, and lose the orders below it. */
static char *without_nuls(const char *bytes, size_t size)
{
    char *text = g_malloc0(size + 1);
    for (size_t in = 0, out = 0; in < size; in++)
        if (bytes[in])
            text[out++] = bytes[in];
    return text;
}

/* A byte that does not fit becomes "?". */
static char *convert(const char *bytes, size_t size, const char *charset)
{
    g_autoptr(GMimeParserOptions) options = g_mime_parser_options_new();
    g_mime_parser_options_set_fallback_charsets(options, (const char *[]){charset, NULL});
    return g_mime_utils_decode_8bit(options, bytes, size);
}

static char *as_utf8(const char *bytes, size_t size, const char *label)
{
    g_autofree char *marked = charset_by_bom(bytes, size);
    const char *claimed = marked ? marked : label;
    /* Released versions read UTF-16 with no mark, which uchardet takes for ASCII. */
    bool unsaid = !marked && (!label || g_ascii_strcasecmp(label, "UTF-16") == 0);
    if (unsaid && size >= 2 && !bytes[0] != !bytes[1])
        claimed = bytes[0] ? "UTF-16LE" : "UTF-16BE";
    if (claimed && is_wide(claimed)) {
        mime_start();
        return convert(bytes, size, claimed);
    }
    /* Valid UTF-8 beyond ASCII is never an accident, whatever its label says. */
    g_autofree char *text = without_nuls(bytes, size);
    if (g_utf8_validate(text, -1, NULL) && !(label && g_str_is_ascii(text)))
        return g_steal_pointer(&text);
    mime_start();
    g_autofree char *charset = names_legacy_charset(label) ? charset_by_label(text, label) : NULL;
    return convert(text, strlen(text), charset ? charset : "windows-1252");
}

static char *tidy_in_place(char *text)
{
    char *out = text;
    for (const char *in = text, *next; *in; in = next) {
        next = g_utf8_next_char(in);
        if (g_ascii_isprint(*in) || *in == '\n' || *in == '\t') {
            *out++ = *in;
            continue;
        }
        gunichar c = g_utf8_get_char(in);
        bool lone_return = c == '\r' && *next != '\n' && *next != '\r';
        if (lone_return || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR)
            *out++ = '\n';
        else if (!g_unichar_iscntrl(c) && c != BOM && g_unichar_validate(c))
            out += g_unichar_to_utf8(c, out);
    }
    *out = '\0';
    return text;
}

char *decode_text(const char *bytes, size_t size, const char *label)
{
    return tidy_in_place(as_utf8(bytes, size, label && *label ? label : NULL));
}

#include "judge/base/text.h"

#include <errno.h>

#include "judge/base/decode.h"
#include "judge/base/error.h"
#include "judge/base/limits.h"

GString *text_read_stream(FILE *stream, const char *name, size_t limit, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[16384];
    size_t got;
    while ((got = fread(block, 1, MIN(sizeof block, limit + 1 - bytes->len), stream)) > 0)
        g_string_append_len(bytes, block, (gssize)got);
    if (ferror(stream)) {
        fail(error, JUDGE_ERROR_MISSING, "cannot read %s: %s", name, g_strerror(errno));
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

GString *text_read_bytes(const char *path, GError **error)
{
    bool piped = !path || g_str_equal(path, "-");
    const char *name = piped ? "standard input" : path;
    FILE *stream = piped ? stdin : fopen(path, "rb");
    if (!stream) {
        fail(error, JUDGE_ERROR_MISSING, "cannot open %s: %s", name, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) bytes = text_read_stream(stream, name, LIMIT_FILE_BYTES, error);
    if (!piped)
        fclose(stream);
    if (bytes && bytes->len > LIMIT_FILE_BYTES) {
        fail(error, JUDGE_ERROR_DATA, "%s is over %d MB; split it into smaller files", name,
             LIMIT_FILE_BYTES >> 20);
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

char *text_read_file(const char *path, GError **error)
{
    g_autoptr(GString) bytes = text_read_bytes(path, error);
    return bytes ? decode_text(bytes->str, bytes->len, NULL) : NULL;
}

int text_compare(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool text_is_one_of(const char *text, const char *const *words)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return g_strv_contains(words, lower);
}

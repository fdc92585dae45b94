#include "judge/web/wire.h"

#include <gio/gio.h>
#include <sodium.h>
#include <string.h>

enum { SMALLEST_TO_COMPRESS = 1024, FASTEST_LEVEL = 1, TAG_BYTES = crypto_generichash_BYTES_MIN };

/* Styles may be inline because reports and charts, which mail shares, carry their own. */
static const char *const safeguards[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
     "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "strict-origin"},
    {"Vary", "Accept-Encoding, Cookie"},
};

static char *tag_of(GBytes *body)
{
    unsigned char hash[TAG_BYTES];
    char hex[2 * TAG_BYTES + 1];
    crypto_generichash(hash, sizeof hash, g_bytes_get_data(body, NULL), g_bytes_get_size(body),
                       NULL, 0);
    return g_strdup_printf("W/\"%s\"", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
}

/* NULL if that would make it no smaller. */
static GBytes *gzipped(GBytes *body)
{
    gsize size = g_bytes_get_size(body), read = 0, written = 0;
    g_autoptr(GZlibCompressor) gzip =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, FASTEST_LEVEL);
    g_autofree char *out = g_malloc(size);
    GConverterResult result =
        g_converter_convert(G_CONVERTER(gzip), g_bytes_get_data(body, NULL), size, out, size,
                            G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
    return result == G_CONVERTER_FINISHED ? g_bytes_new(out, written) : NULL;
}

static void release_body(void *body)
{
    g_bytes_unref(body);
}

static struct MHD_Response *with_body(GBytes *body)
{
    return MHD_create_response_from_buffer_with_free_callback_cls(
        g_bytes_get_size(body), (void *)g_bytes_get_data(body, NULL), release_body,
        g_bytes_ref(body));
}

static void add_header(struct MHD_Response *sent, const char *name, const char *value)
{
    if (value)
        MHD_add_response_header(sent, name, value);
}

struct MHD_Response *wire_response(WebResponse *response, const char *if_none_match,
                                   const char *accept_encoding)
{
    g_autofree char *tag = response->status == HTTP_OK ? tag_of(response->body) : NULL;
    bool known = tag && if_none_match && strstr(if_none_match, tag);
    bool compress = !known && accept_encoding && strstr(accept_encoding, "gzip") &&
                    g_bytes_get_size(response->body) >= SMALLEST_TO_COMPRESS;
    g_autoptr(GBytes) smaller = compress ? gzipped(response->body) : NULL;
    struct MHD_Response *sent = with_body(smaller ? smaller : response->body);
    if (known)
        response->status = HTTP_NOT_MODIFIED;

    for (size_t i = 0; i < G_N_ELEMENTS(safeguards); i++)
        add_header(sent, safeguards[i][0], safeguards[i][1]);
    add_header(sent, "Content-Type", response->type);
    add_header(sent, "Content-Encoding", smaller ? "gzip" : NULL);
    add_header(sent, "Cache-Control",
               response->lasting ? "private, max-age=31536000, immutable" : "no-store");
    add_header(sent, "ETag", tag);
    add_header(sent, "Location", response->location);
    add_header(sent, "Set-Cookie", response->cookie);
    add_header(sent, "Allow", response->allow);
    add_header(sent, "Retry-After", response->status == HTTP_TOO_MANY ? "60" : NULL);
    return sent;
}

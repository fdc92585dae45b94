#include "judge/base/entropy.h"

#include <glib.h>
#include <sodium.h>

Rng entropy_rng(void)
{
    Rng rng;
    randombytes_buf(&rng, sizeof rng);
    return rng;
}

char *entropy_hex(size_t bytes)
{
    g_autofree unsigned char *noise = g_malloc(bytes);
    randombytes_buf(noise, bytes);
    return sodium_bin2hex(g_malloc(2 * bytes + 1), 2 * bytes + 1, noise, bytes);
}

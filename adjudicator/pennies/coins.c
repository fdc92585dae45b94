#include "adjudicator/pennies/coins.h"

#include <glib.h>

static int next_byte(Coins *coins)
{
    if (coins->left == 0) {
        g_autofree char *text = g_strdup_printf("%s %u", coins->seed, coins->blocks++);
        g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
        gsize size = sizeof coins->block;
        g_checksum_update(hash, (const guchar *)text, -1);
        g_checksum_get_digest(hash, coins->block, &size);
        coins->left = (int)size;
    }
    return coins->block[(int)sizeof coins->block - coins->left--];
}

int coins_below(Coins *coins, int count)
{
    int high = next_byte(coins);
    return (int)((int64_t)(high << 8 | next_byte(coins)) * count >> 16);
}

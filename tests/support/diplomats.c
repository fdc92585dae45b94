#include "tests/support/diplomats.h"

#include "judge/base/boards.h"

DipRecord *standard_record(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(DipVariant) variant = boards_load(NULL, "standard", NULL);
    DipRecord *record = dip_record_parse(variant, text, &error);
    g_assert_no_error(error);
    return record;
}

DipEffort small_effort(void *unused G_GNUC_UNUSED)
{
    return (DipEffort){.work = 300};
}

char *orders_of(DipPlayer *player, const DipRecord *record, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = dip_player_orders(player, record, &(DipEffort){.work = 3000}, &rng, orders);
    GString *text = g_string_new(NULL);
    dip_orders_print(text, record->variant, orders, count);
    return g_string_free(text, FALSE);
}

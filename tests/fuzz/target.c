#include "tests/fuzz/target.h"

#include <sqlite3.h>

#include "judge/base/boards.h"
#include "judge/base/decode.h"
#include "judge/base/text.h"
#include "judge/play/transaction.h"

static const struct {
    const char *name;
    Target *target;
} targets[] = {
    {"classic-board", fuzz_classic_board},
    {"classic-history", fuzz_classic_history},
    {"commands", fuzz_commands},
    {"config", fuzz_config},
    {"daide", fuzz_daide},
    {"dates", fuzz_dates},
    {"diplomat", fuzz_diplomat},
    {"game-files", fuzz_game_files},
    {"html", fuzz_html},
    {"letters", fuzz_letters},
    {"lmtp", fuzz_lmtp},
    {"mime", fuzz_mime},
    {"orders", fuzz_orders},
    {"quotes", fuzz_quotes},
    {"records", fuzz_records},
    {"stored", fuzz_stored},
    {"templates", fuzz_templates},
    {"variants", fuzz_variants},
    {"web", fuzz_web},
};

Target *target_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++)
        if (g_strcmp0(targets[i].name, name) == 0)
            return targets[i].target;
    return NULL;
}

void target_run(Target *target, Fixture *fixture, const char *bytes, size_t size)
{
    g_autofree char *text = decode_text(bytes, size, NULL);
    assert_utf8(text);
    target(fixture, &(Input){bytes, size, text});
}

Fixture *fixture_new(void)
{
    Fixture *fixture = g_new0(Fixture, 1);
    fixture->standard_text = boards_text(NULL, "standard", NULL);
    fixture->standard = dip_variant_parse(fixture->standard_text, NULL);
    fixture->templates = templates_new(NULL);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    sqlite3_close(fixture->snapshot);
    judge_close(fixture->judge);
    g_clear_pointer(&fixture->home, scratch_free);
    templates_free(fixture->templates);
    dip_variant_unref(fixture->standard);
    g_free(fixture->standard_text);
    g_free(fixture);
}

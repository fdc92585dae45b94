/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* NOLINTNEXTLINE(*-non-const-global-variables): libFuzzer passes no context */
    static Fixture *fixture;
    Target *target = target_named(g_getenv("FUZZ_TARGET"));
    if (!fixture) {
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
        fixture = fixture_new();
    }
    if (!target)
        g_error("set FUZZ_TARGET to the name of a folder in tests/fuzz/inputs");
    target_run(target, fixture, (const char *)data, size);
    return 0;
}

/* Fuzz targets: each hands any bytes to one parser, and aborts if a promise of its is broken. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/game/judge.h"
#include "tests/support/program.h"

/* What is too slow to make for each input. */
typedef struct {
    char *standard_text;
    DipVariant *standard;
    Templates *templates;

    /* Made for the first input of commands. */
    Scratch *home;
    Judge *judge;
    struct sqlite3 *snapshot;
} Fixture;

typedef struct {
    const char *bytes;
    size_t size;
    const char *text; /* the same, as the judge would read them from a file */
} Input;

typedef void Target(Fixture *fixture, const Input *input);

Target fuzz_commands, fuzz_mime, fuzz_html, fuzz_quotes, fuzz_lmtp, fuzz_daide, fuzz_orders,
    fuzz_records, fuzz_variants, fuzz_classic_board, fuzz_classic_history, fuzz_game_files,
    fuzz_diplomat, fuzz_dates, fuzz_letters, fuzz_templates, fuzz_config, fuzz_stored, fuzz_web;

/* The target for a folder of tests/fuzz/inputs/, or NULL. */
Target *target_named(const char *name);
void target_run(Target *target, Fixture *fixture, const char *bytes, size_t size);

Fixture *fixture_new(void);
/* The judge of target_commands.c, as it was before any input. */
Judge *fixture_fresh_judge(Fixture *fixture);
void fixture_free(Fixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

#define assert_utf8(text) g_assert_true(g_utf8_validate(text, -1, NULL))

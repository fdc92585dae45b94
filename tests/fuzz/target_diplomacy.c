/* Orders, conditions, records, boards, the classic judge's files and the diplomat's English. */
#include "adjudicator/classic/convert.h"
#include "adjudicator/classic/replay.h"
#include "adjudicator/diplomacy/condition.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/english/press.h"
#include "adjudicator/saved_game/write.h"
#include "judge/base/limits.h"
#include "judge/cli/keeper/game_files.h"
#include "judge/report/results.h"
#include "judge/rulesets/diplomacy/talk.h"
#include "tests/fuzz/target.h"
#include "tests/support/random_orders.h"

/* An order that is accepted must be accepted as it is printed, too. */
static void read_order(Page *page, const DipPosition *position, DipPower power, const char *text)
{
    DipOrder order;
    DipRefusal why;
    if (!dip_order_read(position, power, text, &order, &why)) {
        report_refusal(page, position, &why);
        return;
    }
    g_autoptr(GString) printed = g_string_new(NULL);
    dip_order_print(printed, position->variant, &order);
    g_assert_true(dip_order_read(position, power, printed->str, &order, NULL));
}

/* The input's length picks the power and the kind of phase. */
void fuzz_orders(Fixture *fixture, const Input *input)
{
    DipPosition position;
    dip_position_start(&position, fixture->standard);
    if (input->size % 3 == 0) {
        dip_phase_parse("F1901B", &position.phase);
        for (int i = 0; i < position.variant->province_count; i += 2)
            position.cells[i].unit = position.cells[i].dislodged;
    }
    g_autoptr(Page) page = page_new(fixture->templates);
    g_auto(GStrv) orders = dip_order_split(position.variant, input->text);
    for (char **order = orders; *order; order++) {
        DipRefusal why;
        read_order(page, &position, (DipPower)(input->size % 7), *order);
        dip_unit_parse(position.variant, *order, &(DipUnit){0}, NULL);
        if (dip_condition_test(&position, *order, LIMIT_NESTING, &why) == DIP_CONDITION_BAD_TERM)
            report_refusal(page, &position, &why);
    }
    assert_utf8(page->text->str);
}

static void assert_reads_back(const DipRecord *record)
{
    g_autoptr(GString) printed = g_string_new(NULL);
    dip_record_print(printed, record);
    g_autoptr(GError) error = NULL;
    g_autoptr(DipRecord) again = dip_record_parse(record->variant, printed->str, &error);
    g_assert_no_error(error);
    g_assert_true(
        dip_position_equal(&dip_record_last(record)->position, &dip_record_last(again)->position));
}

void fuzz_records(Fixture *fixture, const Input *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(DipRecord) record = dip_record_parse(fixture->standard, input->text, &error);
    g_assert_true(!record != !error);
    if (!record)
        return;
    assert_reads_back(record);
    g_autoptr(Page) page = page_new(fixture->templates);
    report_record(page, record);
}

/* A board that is accepted must be playable. */
static void play_on(DipVariant *variant)
{
    Rng rng = rng_seeded(1);
    g_autoptr(DipRecord) record = dip_record_new("test", variant, NULL);
    for (int turn = 0; turn < 3 && record->solo == DIP_NONE; turn++) {
        DipOrder orders[DIP_MAX_PROVINCES];
        size_t count = random_orders(&dip_record_last(record)->position, &rng, orders);
        for (size_t i = 0; i < count; i++)
            dip_record_add_order(record, &orders[i]);
        dip_record_play(record);
    }
    assert_reads_back(record);
}

void fuzz_variants(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(DipVariant) variant = dip_variant_parse(input->text, &error);
    g_assert_true(!variant != !error);
    if (variant)
        play_on(variant);
}

/* A map file, a line "@" and a seed file. */
void fuzz_classic_board(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_auto(GStrv) files = g_strsplit(input->text, "\n@\n", 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(ClassicBoard) board = classic_map_read(files[0] ? files[0] : "", &error);
    if (!board || !files[0] || !files[1] || !classic_seed_read(board, files[1], &error))
        return;
    ClassicSource blamed;
    g_autofree char *text = classic_convert(board, &(ClassicChoices){.name = "x"}, &blamed, &error);
    g_autoptr(DipVariant) variant = text ? dip_variant_parse(text, NULL) : NULL;
    g_assert_true(!variant != !error);
}

void fuzz_classic_history(Fixture *fixture, const Input *input)
{
    g_autoptr(ClassicHistory) history = classic_history_read(input->text);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(DipRecord) record = classic_replay(history, fixture->standard, notes, &error);
    g_assert_true(!record != !error);
    if (record)
        assert_reads_back(record);
}

/* Listings, saved mail and the diplomacy package's games. */
void fuzz_game_files(Fixture *fixture G_GNUC_UNUSED, const Input *input)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = game_file_parse(&(GameFile){.path = "input", .notes = notes},
                                                   input->bytes, input->size, &error);
    g_assert_true(!records != !error);
    for (guint i = 0; records && i < records->len; i++) {
        g_autofree char *json = saved_game_write(records->pdata[i]);
        assert_utf8(json);
    }
}

void fuzz_diplomat(Fixture *fixture, const Input *input)
{
    DipPosition start;
    dip_position_start(&start, fixture->standard);
    g_autoptr(DipPress) press = dip_press_read(&start, 2, 3, input->text);
    const GArray *messages = press->messages;
    g_assert_cmpuint(messages->len, <=, DIP_MOST_MESSAGES);
    g_autoptr(Page) page = page_new(fixture->templates);
    for (guint i = 0; i < messages->len; i++)
        talk_add_message(page, fixture->standard, &g_array_index(messages, DipMessage, i));
}

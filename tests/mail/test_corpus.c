/* Each mail in corpus/ says in its X-Reading header what the judge must read in it. */
#include "judge/commands/reading/mask.h"
#include "tests/support/reading.h"

#define CORPUS "tests/mail/corpus"

enum { MUTATIONS = 150 };

static GString *load(const char *name)
{
    g_autofree char *path = g_build_filename(CORPUS, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static void assert_reads_as_stated(const GString *bytes)
{
    const char *stated = strstr(bytes->str, "X-Reading: ") + strlen("X-Reading: ");
    g_autofree char *wanted = g_strndup(stated, strcspn(stated, "\r\n"));
    g_autoptr(Inbound) mail = read_mail(bytes->str, bytes->len);
    g_autofree char *reading = reading_of(mail->lines);
    g_assert_cmpstr(reading, ==, wanted);
}

static void test_reading(const void *name)
{
    g_autoptr(GString) bytes = load(name);
    assert_reads_as_stated(bytes);
    g_string_replace(bytes, "\r\n", "\n", 0);
    g_string_replace(bytes, "\n", "\r\n", 0);
    assert_reads_as_stated(bytes);
}

static void damage(GString *bytes, GRand *rand)
{
    static const char *const pieces[] = {"\n", "\r",  "--", ":",    "<", ">", "=",  "\xff", "\xe2",
                                         " ",  "<![", "&#", "<tr>", "@", ";", "\"", "\n\n"};
    gssize at = g_rand_int_range(rand, 0, (int)bytes->len);
    switch (g_rand_int_range(rand, 0, 3)) {
    case 0:
        bytes->str[at] = (char)g_rand_int(rand);
        break;
    case 1:
        g_string_insert(bytes, at, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
        break;
    default:
        g_string_erase(bytes, at, MIN(4, (gssize)bytes->len - at));
    }
}

static void test_damage_gives_valid_text(const void *name)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(name));
    for (int round = 0; round < MUTATIONS; round++) {
        g_autoptr(GString) bytes = load(name);
        for (int i = 0; i <= round % 12; i++)
            damage(bytes, rand);
        size_t size = bytes->len - (round % 5 == 0 ? (size_t)round % bytes->len : 0);
        g_autofree char *exact = g_memdup2(bytes->str, size);
        g_autoptr(Inbound) mail = read_mail(exact, size);
        g_autofree char *reading = reading_of(mail->lines);
        g_autofree char *whole = script_whole_text(mail->lines);
        g_autofree char *masked = mask_all_that_may_be_secret(whole);
        g_assert_true(g_utf8_validate(reading, -1, NULL) && g_utf8_validate(masked, -1, NULL));
        g_assert_null(strchr(masked, '\r'));
        g_assert_true(mail->from || mail->from_machine);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) folder = g_dir_open(CORPUS, 0, NULL);
    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".eml"))
            continue;
        g_autofree char *reading = g_strconcat("/corpus/reading/", name, NULL);
        g_autofree char *damaged = g_strconcat("/corpus/damaged/", name, NULL);
        g_test_add_data_func(reading, g_intern_string(name), test_reading);
        g_test_add_data_func(damaged, g_intern_string(name), test_damage_gives_valid_text);
    }
    return g_test_run();
}

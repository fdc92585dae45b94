/* Runs each target on its folder of inputs: the seeds, and those that have found a bug. */
#include "tests/fuzz/target.h"

#define INPUTS "tests/fuzz/inputs"

static void test_inputs(gconstpointer name)
{
    Target *target = target_named(name);
    g_assert_true(target != NULL);
    g_autoptr(Fixture) fixture = fixture_new();
    g_autofree char *folder = g_build_filename(INPUTS, name, NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *file; (file = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_autofree char *bytes = NULL;
        gsize size;
        g_test_message("%s", path);
        g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        target_run(target, fixture, bytes, size);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) folders = g_dir_open(INPUTS, 0, NULL);
    g_assert_nonnull(folders);
    for (const char *name; (name = g_dir_read_name(folders));) {
        g_autofree char *path = g_strconcat("/fuzz/", name, NULL);
        g_test_add_data_func_full(path, g_strdup(name), test_inputs, g_free);
    }
    return g_test_run();
}

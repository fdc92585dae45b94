#include "tests/support/program.h"

#include <ftw.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdio.h>

void run_free(Run *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

const char *program_path(void)
{
    const char *path = g_getenv("JUDGE");
    return path ? path : "build/judge";
}

/* Files, not pipes, so that neither side can block the other. */
static GSubprocess *launch(const char *folder, const char *home, const char *now, GStrv words)
{
    g_autofree char *in = g_build_filename(folder, "in", NULL);
    g_autofree char *out = g_build_filename(folder, "out", NULL);
    g_autofree char *err = g_build_filename(folder, "err", NULL);
    g_autofree char *spare_home = g_build_filename(folder, "home", NULL);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_stdin_file_path(launcher, in);
    g_subprocess_launcher_set_stdout_file_path(launcher, out);
    g_subprocess_launcher_set_stderr_file_path(launcher, err);
    g_subprocess_launcher_setenv(launcher, "JUDGE_HOME", home ? home : spare_home, TRUE);
    g_subprocess_launcher_setenv(launcher, "JUDGE_NOW", now ? now : "", TRUE);
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-criticals", TRUE);

    g_autoptr(GError) error = NULL;
    GSubprocess *child = g_subprocess_launcher_spawnv(launcher, (const char *const *)words, &error);
    g_assert_no_error(error);
    return child;
}

static char *contents(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

Run *run_program(const char *home, const char *now, const char *input, const char *arguments)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_free(scratch_write(folder, "in", input ? input : ""));
    g_autofree char *program = g_shell_quote(program_path());
    g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));

    g_autoptr(GSubprocess) child = launch(folder, home, now, words);
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    Run *run = g_new(Run, 1);
    run->status = g_subprocess_get_if_exited(child) ? g_subprocess_get_exit_status(child)
                                                    : 128 + g_subprocess_get_term_sig(child);
    run->out = contents(folder, "out");
    run->err = contents(folder, "err");
    return run;
}

Scratch *scratch_new(void)
{
    char *folder = g_dir_make_tmp("judge-test-XXXXXX", NULL);
    g_assert_nonnull(folder);
    return folder;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

void scratch_free(Scratch *folder)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
}

char *scratch_write(const char *folder, const char *name, const char *text)
{
    char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(parent, 0700), ==, 0);
    remove(path); /* GLib 2.74 does not truncate a file that it writes in place */
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

void assert_part(const char *text, const char *part, bool wanted, const char *where)
{
    if (!text || (strstr(text, part) != NULL) != wanted) {
        fprintf(stderr, "%s\n", text ? text : "(no text)");
        g_error("%s: the text above should %s \"%s\"", where, wanted ? "have" : "lack", part);
    }
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at += strlen(part))
        count++;
    return count;
}

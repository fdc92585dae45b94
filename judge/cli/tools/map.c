#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"
#include "judge/report/map/picture.h"

static bool format_of(const char *path, PictureFormat *format, GError **error)
{
    static const char *const endings[] = {
        [PICTURE_PNG] = ".png", [PICTURE_SVG] = ".svg", [PICTURE_PDF] = ".pdf"};
    const char *ending = path ? strrchr(path, '.') : NULL;
    for (*format = PICTURE_PNG; ending && *format <= PICTURE_PDF; (*format)++)
        if (g_ascii_strcasecmp(ending, endings[*format]) == 0)
            return true;
    return fail(error, JUDGE_ERROR_USAGE,
                "name the picture with -o, as a file that ends in .png, .svg or .pdf");
}

static bool save(const char *path, GBytes *picture, GError **error)
{
    size_t size = 0;
    const void *bytes = g_bytes_get_data(picture, &size);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) == 0 && written)
        return true;
    return fail(error, errno == ENOENT ? JUDGE_ERROR_MISSING : JUDGE_ERROR_TEMPORARY,
                "cannot write %s: %s; give -o a file in a folder that you can write to", path,
                g_strerror(errno));
}

static bool run_map(Invocation *call, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *phase = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write this .png, .svg or .pdf", "OUT"},
        {"phase", 0, 0, G_OPTION_ARG_STRING, &phase, "Draw this phase's orders", "F1901M"},
        {0},
    };
    PictureFormat format = PICTURE_PNG;
    if (!cli_parse(call, options, 0, 1, error) || !format_of(output, &format, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(GPtrArray) records = boards_read_records(home, call->args[0], error);
    if (!records)
        return false;
    if (records->len > 1)
        (void)fprintf(stderr, "judge: drawing the first of %u records\n", records->len);
    g_autoptr(Templates) templates = templates_new(home);
    g_autoptr(GBytes) picture = picture_of_game(templates, records->pdata[0], phase, format, error);
    return picture && save(output, picture, error);
}

const Subcommand map_subcommand = {
    .name = "map",
    .arguments = "[FILE] -o OUT.png",
    .summary = "Draw a turn of a Diplomacy record",
    .details = "Draws the last position of the record in FILE or standard input, with the orders\n"
               "that led to it. If the record ends in pending orders, it draws those instead.\n"
               "For example:\n\n"
               "  printf 'orders S1901M\\nFrance: A par - bur\\n' | judge map -o turn.png",
    .run = run_map,
};

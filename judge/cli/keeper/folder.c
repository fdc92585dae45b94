#include "judge/cli/keeper/folder.h"

#include <errno.h>

#include "judge/base/error.h"

bool folder_make(const Folder *folder, GError **error)
{
    return g_mkdir_with_parents(folder->path, 0777) == 0 ||
           fail(error, JUDGE_ERROR_TEMPORARY, "cannot make %s: %s", folder->path,
                g_strerror(errno));
}

bool folder_has(const char *path, const char *name)
{
    g_autofree char *file = g_build_filename(path, name, NULL);
    return g_file_test(file, G_FILE_TEST_EXISTS);
}

bool folder_put_bytes(const Folder *folder, const char *name, const char *bytes, gssize size,
                      GError **error)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_autoptr(GError) cause = NULL;
    if (folder->names)
        g_hash_table_add(folder->names, g_strdup(name));
    return g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                    &cause) ||
           fail(error, JUDGE_ERROR_TEMPORARY, "%s", cause->message);
}

bool folder_put_text(const Folder *folder, const char *name, char *text, GError **error)
{
    g_autofree char *owned = text;
    return folder_put_bytes(folder, name, owned, -1, error);
}

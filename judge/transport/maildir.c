/* Mail is written to tmp/, and a flush syncs it and moves it to new/. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/base/error.h"
#include "judge/transport/transport.h"

/* Past this many files, one sync of the file system costs less than one for each. */
enum { MOST_SINGLE_SYNCS = 16 };

typedef struct {
    Transport transport;
    char *folder;
    GPtrArray *written; /* names in tmp/ */
    gint64 last_time;
} Maildir;

static bool cannot_write(const Maildir *maildir, GError **error)
{
    return fail(error, JUDGE_ERROR_TEMPORARY, "cannot write mail to %s: %s", maildir->folder,
                g_strerror(errno));
}

static char *path_of(const Maildir *maildir, const char *part, const char *name)
{
    return g_build_filename(maildir->folder, part, name, NULL);
}

static bool make_folders(Transport *transport, GError **error)
{
    const Maildir *maildir = (Maildir *)transport;
    for (const char *const *part = (const char *[]){"tmp", "new", "cur", NULL}; *part; part++) {
        g_autofree char *path = path_of(maildir, *part, NULL);
        if (access(path, W_OK) != 0 &&
            (g_mkdir_with_parents(path, 0700) != 0 || access(path, W_OK) != 0))
            return cannot_write(maildir, error);
    }
    return true;
}

/* Names sort in sending order, so they take the real time even when JUDGE_NOW is set. */
static char *next_name(Maildir *maildir)
{
    maildir->last_time = MAX(maildir->last_time + 1, g_get_real_time());
    return g_strdup_printf("%010" G_GINT64_FORMAT ".M%06dP%d.judge",
                           maildir->last_time / G_USEC_PER_SEC,
                           (int)(maildir->last_time % G_USEC_PER_SEC), (int)getpid());
}

static bool write_file(const char *path, const GString *text)
{
    FILE *file = fopen(path, "wxe");
    if (!file)
        return false;
    bool whole = fwrite(text->str, 1, text->len, file) == text->len;
    if (fclose(file) == 0 && whole)
        return true;
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

static Delivery write_mail(Transport *transport, const Parcel *parcel, GError **error)
{
    Maildir *maildir = (Maildir *)transport;
    if (maildir->written->len == 0 && !make_folders(transport, error))
        return DELIVERY_BLOCKED;
    g_autofree char *name = next_name(maildir);
    g_autofree char *path = path_of(maildir, "tmp", name);
    g_autoptr(GString) text = parcel_lines(parcel, "\n");
    if (!write_file(path, text)) {
        cannot_write(maildir, error);
        return DELIVERY_BLOCKED;
    }
    g_ptr_array_add(maildir->written, g_steal_pointer(&name));
    return DELIVERY_SENT;
}

static int sync_file_system(int file)
{
    return (int)syscall(SYS_syncfs, file);
}

static bool sync_with(int (*method)(int), const Maildir *maildir, const char *part,
                      const char *name)
{
    g_autofree char *path = path_of(maildir, part, name);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool synced = method(file) == 0;
    close(file);
    return synced;
}

static bool sync_written(const Maildir *maildir)
{
    if (maildir->written->len > MOST_SINGLE_SYNCS)
        return sync_with(sync_file_system, maildir, "tmp", NULL);
    for (guint i = 0; i < maildir->written->len; i++)
        if (!sync_with(fsync, maildir, "tmp", maildir->written->pdata[i]))
            return false;
    return true;
}

static bool move_written(const Maildir *maildir)
{
    for (guint i = 0; i < maildir->written->len; i++) {
        g_autofree char *from = path_of(maildir, "tmp", maildir->written->pdata[i]);
        g_autofree char *to = path_of(maildir, "new", maildir->written->pdata[i]);
        if (rename(from, to) != 0)
            return false;
    }
    return true;
}

static void discard_written(const Maildir *maildir)
{
    for (guint i = 0; i < maildir->written->len; i++) {
        g_autofree char *path = path_of(maildir, "tmp", maildir->written->pdata[i]);
        unlink(path);
    }
}

static bool publish(Transport *transport, GError **error)
{
    Maildir *maildir = (Maildir *)transport;
    bool safe = maildir->written->len == 0 || (sync_written(maildir) && move_written(maildir) &&
                                               sync_with(fsync, maildir, "new", NULL));
    if (!safe) {
        cannot_write(maildir, error);
        discard_written(maildir);
    }
    g_ptr_array_set_size(maildir->written, 0);
    return safe;
}

static void clear(Transport *transport)
{
    Maildir *maildir = (Maildir *)transport;
    discard_written(maildir);
    g_ptr_array_unref(maildir->written);
    g_free(maildir->folder);
}

Transport *maildir_new(const char *folder, const char *home)
{
    Maildir *maildir = g_new0(Maildir, 1);
    maildir->transport =
        (Transport){.send = write_mail, .flush = publish, .probe = make_folders, .clear = clear};
    maildir->folder = g_canonicalize_filename(folder, home);
    maildir->written = g_ptr_array_new_with_free_func(g_free);
    return &maildir->transport;
}

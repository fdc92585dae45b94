#include "tests/support/failing_disk.h"

#include <sqlite3.h>

struct FailingDisk {
    sqlite3_vfs vfs;
    sqlite3_vfs *real;
    int countdown;
    bool for_good;
    GPtrArray *shims;
};

/* A real file's methods, with three replaced. A file finds its shim through its pMethods. */
typedef struct {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
    FailingDisk *disk;
} Shim;

static const Shim *shim_of(const sqlite3_file *file)
{
    return (const Shim *)file->pMethods;
}

static bool must_fail(const sqlite3_file *file)
{
    FailingDisk *disk = shim_of(file)->disk;
    disk->countdown--;
    return disk->countdown == 0 || (disk->countdown < 0 && disk->for_good);
}

/* Half of the bytes get there, as they may when a disk fills. */
static int write_file(sqlite3_file *file, const void *bytes, int count, sqlite3_int64 offset)
{
    bool fails = must_fail(file);
    int result = shim_of(file)->real->xWrite(file, bytes, fails ? (count + 1) / 2 : count, offset);
    return fails ? SQLITE_FULL : result;
}

static int sync_file(sqlite3_file *file, int flags)
{
    return must_fail(file) ? SQLITE_IOERR_FSYNC : shim_of(file)->real->xSync(file, flags);
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    return must_fail(file) ? SQLITE_IOERR_TRUNCATE : shim_of(file)->real->xTruncate(file, size);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *out_flags)
{
    FailingDisk *disk = (FailingDisk *)vfs;
    int result = disk->real->xOpen(disk->real, name, file, flags, out_flags);
    if (result != SQLITE_OK)
        return result;
    Shim *shim = g_new(Shim, 1);
    *shim = (Shim){*file->pMethods, file->pMethods, disk};
    shim->methods.xWrite = write_file;
    shim->methods.xSync = sync_file;
    shim->methods.xTruncate = truncate_file;
    g_ptr_array_add(disk->shims, shim);
    file->pMethods = &shim->methods;
    return result;
}

FailingDisk *failing_disk_new(int nth, bool for_good)
{
    FailingDisk *disk = g_new(FailingDisk, 1);
    sqlite3_vfs *real = sqlite3_vfs_find(NULL);
    *disk = (FailingDisk){*real, real, nth, for_good, g_ptr_array_new_with_free_func(g_free)};
    disk->vfs.zName = "failing";
    disk->vfs.xOpen = open_file;
    g_assert_cmpint(sqlite3_vfs_register(&disk->vfs, 1), ==, SQLITE_OK);
    return disk;
}

bool failing_disk_has_failed(const FailingDisk *disk)
{
    return disk->countdown <= 0;
}

void failing_disk_free(FailingDisk *disk)
{
    sqlite3_vfs_unregister(&disk->vfs);
    sqlite3_vfs_register(disk->real, 1);
    g_ptr_array_unref(disk->shims);
    g_free(disk);
}

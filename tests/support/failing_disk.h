/* A SQLite file system that fails on cue. While it exists, every database is opened through it. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct FailingDisk FailingDisk;

/* Fails write, sync or truncation number `nth`, counting from 1; if `for_good`, all later ones too.
 */
FailingDisk *failing_disk_new(int nth, bool for_good);
bool failing_disk_has_failed(const FailingDisk *disk);

/* Close the databases first. */
void failing_disk_free(FailingDisk *disk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FailingDisk, failing_disk_free)

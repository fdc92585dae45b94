/* The pictures of a mail whose HTML shows several. They are deleted with the mail. */
#pragma once
#include "db/db.h"

void db_figure_add(Db *db, int64_t outbox_id, int64_t picture_id);

/* The pictures' ids, in the order in which they were added. */
GArray *db_figures(Db *db, int64_t outbox_id);

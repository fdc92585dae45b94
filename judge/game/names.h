/* What people are called where their addresses are not shown. */
#pragma once
#include "db/db.h"

/* The registered name, or else the address, as far as any "@". The caller frees it. */
char *name_of_person(Db *db, const char *address);

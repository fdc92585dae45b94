/* A seat's press, sorted into conversations. */
#pragma once
#include "db/press.h"

/* A conversation is named by the letters of the others in it, or else by one of these. */
#define CONVERSATION_ALL "all"
#define CONVERSATION_GREY "grey" /* with writers who are not named */
#define CONVERSATION_OTHER                                                                         \
    "other" /* with nobody who has a letter, or from before press was sorted */

/* The names of a seat's conversations, the latest first. */
GPtrArray *db_conversations(Db *db, int64_t seat_id, int most);

/* Counts unread copies in one conversation or, with NULL, in all. */
int64_t db_conversation_unread(Db *db, int64_t seat_id, const char *name);
void db_conversation_mark_read(Db *db, int64_t seat_id, const char *name);

#include "judge/post/silent.h"

#include "db/answered.h"
#include "judge/base/limits.h"

bool silent_allows(Judge *judge, const char *address)
{
    return db_has_answered(judge->db, address) ||
           judge_allows(judge, "silent", address, LIMIT_UNASKED_MAILS, DAY);
}

bool silent_is_spent(Judge *judge, const char *address)
{
    return !db_has_answered(judge->db, address) &&
           judge_count(judge, "silent", address, 0, DAY) >= LIMIT_UNASKED_MAILS;
}

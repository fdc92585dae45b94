/* The ladder and a person's career, as facts for the mail, the zine and the site. */
#pragma once
#include "judge/club/ladder.h"

/* The first `most` of the ladder, for the template "rating/ladder". */
void ladder_add_facts(Judge *judge, const Ladder *ladder, guint most, Facts *facts);

/* For the template "rating/career". `career` may be NULL. */
void career_add_facts(Judge *judge, const Career *career, const char *address, Facts *facts);

/* "4 Jan 2027", in the judge's zone. The caller frees it. */
char *club_day(const Judge *judge, Time time);

/* Dates as the judge writes them and as people do. */
#pragma once
#include <stdbool.h>

#include "judge/base/zone.h"

/* In English, from Monday and from January; each list ends in NULL. */
extern const char *const date_weekday_names[];
extern const char *const date_month_names[];

/* The caller frees each of these. A NULL zone is UTC. */
char *date_format(Time time, GTimeZone *zone);         /* Mon Jan 11 2027 23:30:00 +0000 */
char *date_format_history(Time time, GTimeZone *zone); /* Tue Jan  5 04:50:00 2027 (1799124600) */
char *date_format_iso(Time time);                      /* 2027-01-11T23:30:00Z */

/* What fills the gaps in a date. */
typedef struct {
    Time now;
    GTimeZone *zone; /* unless the text names one */
    bool backward;   /* take the last such date, not the next */
    int minute;      /* of the day, if the text has no time */
} DateContext;

typedef enum {
    DATE_OK,
    DATE_UNREADABLE,
    DATE_AMBIGUOUS,     /* 6/7/2027 */
    DATE_NO_SUCH_DAY,   /* 31 Feb */
    DATE_WRONG_WEEKDAY, /* Mon 15 Jun 2027, which is a Tuesday */
    DATE_NEEDS_YEAR,    /* over 120 days ahead */
} DateProblem;

/* Reads the whole text as one date, and sets *time only on DATE_OK. The date may be in the past,
 * if it has a year or is today. */
DateProblem date_parse(const char *text, const DateContext *context, Time *time);

/* The template that explains a problem and shows the accepted forms. It takes {{text}}. */
const char *date_problem_template(DateProblem problem);

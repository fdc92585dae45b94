/* What a line of UTF-8 looks like, in any language. Each test takes linear time. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* A character that takes no room: a zero-width space, a soft hyphen, a direction mark. */
bool shape_is_invisible(gunichar c);

/* Passes over spaces and invisible characters. */
const char *shape_skip_blanks(const char *text);
bool shape_is_blank(const char *text);

/* The last character that can be seen, or 0. */
gunichar shape_last_character(const char *text);
bool shape_ends_in_colon(const char *text);

/* Whether its first word, or words, are `word` in any case. */
bool shape_opens_with(const char *text, const char *word);

/* The columns that it fills on a terminal. */
int shape_width(const char *text);

/* "name@host.example", anywhere in it. */
bool shape_has_address(const char *text);

/* A time of day, a date in figures, or a year and a day. */
bool shape_has_date(const char *text);
bool shape_has_time(const char *text);

/* "Label: value". */
bool shape_is_labeled(const char *text);

/* "________", and nothing else. */
bool shape_is_rule(const char *text);

/* Whether it opens as "--- Original Message ---" does. */
bool shape_is_title(const char *text);

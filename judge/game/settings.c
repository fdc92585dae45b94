#include "judge/game/settings.h"

#include <stddef.h>

#include "judge/base/error.h"

typedef enum { FIELD_FLAG, FIELD_NUMBER, FIELD_TEXT, FIELD_DAYS } FieldType;

typedef struct {
    const char *name;
    size_t offset;
    FieldType type;
    int most; /* for an enum, its last value; else 0 */
} Field;

// clang-format off
#define FIELD(name, type) {#name, offsetof(Settings, name), type, 0}
#define CHOICE(name, last) {#name, offsetof(Settings, name), FIELD_NUMBER, last}
#define TIMING(name, kind, key, type) {name "." #key, offsetof(Settings, timing[kind].key), type, 0}
#define TIMINGS(name, kind)                                                                        \
    TIMING(name, kind, clock, FIELD_NUMBER), TIMING(name, kind, min, FIELD_NUMBER),                \
    TIMING(name, kind, next, FIELD_NUMBER), TIMING(name, kind, grace, FIELD_NUMBER),               \
    TIMING(name, kind, delay, FIELD_NUMBER), TIMING(name, kind, days, FIELD_DAYS)
// clang-format on

/* The names are stored, so they outlive any renaming of the fields. */
static const Field fields[] = {
    TIMINGS("move", PHASE_MOVE),
    TIMINGS("retreat", PHASE_RETREAT),
    TIMINGS("adjust", PHASE_ADJUST),
    FIELD(timezone, FIELD_TEXT),
    FIELD(strict_grace, FIELD_FLAG),
    FIELD(strict_wait, FIELD_FLAG),
    FIELD(max_absence, FIELD_NUMBER),
    FIELD(manual_start, FIELD_FLAG),
    FIELD(manual_process, FIELD_FLAG),
    FIELD(gunboat, FIELD_FLAG),
    FIELD(reveal, FIELD_FLAG),
    FIELD(quiet, FIELD_FLAG),
    FIELD(irregular, FIELD_FLAG),
    FIELD(late_count, FIELD_FLAG),
    FIELD(nmr, FIELD_FLAG),
    FIELD(dias, FIELD_FLAG),
    FIELD(concessions, FIELD_FLAG),
    FIELD(end_year, FIELD_NUMBER),
    CHOICE(dealing, DEAL_RANDOM),
    FIELD(kept, FIELD_TEXT),
    FIELD(listed, FIELD_FLAG),
    FIELD(moderated, FIELD_FLAG),
    FIELD(players_resume, FIELD_FLAG),
    FIELD(rated, FIELD_FLAG),
    FIELD(casual, FIELD_FLAG),
    FIELD(stand_in, FIELD_FLAG),
    FIELD(suggestions, FIELD_FLAG),
    CHOICE(access, ACCESS_DIFFERENT_SITE),
    CHOICE(level, LEVEL_EXPERT),
    FIELD(least_dedication, FIELD_NUMBER),
    FIELD(least_on_time, FIELD_NUMBER),
    FIELD(most_disorder, FIELD_NUMBER),
    FIELD(allowed, FIELD_TEXT),
    FIELD(denied, FIELD_TEXT),
    FIELD(approval, FIELD_FLAG),
    CHOICE(colors, PRESS_NONE),
    CHOICE(faking, FAKE_BY_DEFAULT),
    CHOICE(observer_press, OBSERVERS_NONE),
    FIELD(partial_press, FIELD_FLAG),
    FIELD(minor_press, FIELD_FLAG),
    FIELD(late_press, FIELD_FLAG),
    FIELD(grace_press, FIELD_FLAG),
    FIELD(must_order, FIELD_FLAG),
    FIELD(postal_press, FIELD_FLAG),
    FIELD(watch_all_press, FIELD_FLAG),
    CHOICE(scoring, SCORE_SYSTEMS - 1),
    FIELD(rounds, FIELD_NUMBER),
    FIELD(best, FIELD_NUMBER),
    CHOICE(short_boards, SHORT_STANDBYS),
    FIELD(bye_score, FIELD_NUMBER),
    FIELD(byes, FIELD_TEXT),
    FIELD(reserves, FIELD_TEXT),
    FIELD(apart, FIELD_TEXT),
};

Settings settings_default(void)
{
    return (Settings){
        .timing = {timing_default(PHASE_MOVE), timing_default(PHASE_RETREAT),
                   timing_default(PHASE_ADJUST)},
        .max_absence = 15,
        .reveal = true,
        .dias = true,
        .concessions = true,
        .listed = true,
        .moderated = true,
        .rated = true,
        .least_dedication = -10000,
        .most_disorder = NO_RATIO_LIMIT,
        .partial_press = true,
        .minor_press = true,
        .late_press = true,
        .grace_press = true,
    };
}

void settings_clear(Settings *settings)
{
    g_clear_pointer(&settings->timezone, g_free);
    g_clear_pointer(&settings->kept, g_free);
    g_clear_pointer(&settings->allowed, g_free);
    g_clear_pointer(&settings->denied, g_free);
    g_clear_pointer(&settings->byes, g_free);
    g_clear_pointer(&settings->reserves, g_free);
    g_clear_pointer(&settings->apart, g_free);
}

static const char *value_as_text(const Field *field, const void *at, char digits[24])
{
    switch (field->type) {
    case FIELD_FLAG:
        return digits_in(digits, *(const bool *)at);
    case FIELD_NUMBER:
        return digits_in(digits, *(const int *)at);
    case FIELD_TEXT:
        return *(char *const *)at;
    default:
        return at;
    }
}

char *settings_to_text(const Settings *settings)
{
    GString *text = g_string_new(NULL);
    for (const Field *field = fields; field < fields + G_N_ELEMENTS(fields); field++) {
        char digits[24];
        const char *value = value_as_text(field, (const char *)settings + field->offset, digits);
        if (value && *value)
            g_string_append_printf(text, "%s %s\n", field->name, value);
    }
    return g_string_free(text, FALSE);
}

static bool read_value(const Field *field, const char *value, void *at)
{
    if (field->type == FIELD_TEXT) {
        g_free(*(char **)at);
        *(char **)at = g_strdup(value);
        return true;
    }
    if (field->type == FIELD_DAYS)
        return g_strlcpy(at, value, sizeof((Timing *)0)->days) < sizeof((Timing *)0)->days;

    gint64 number;
    if (!g_ascii_string_to_signed(value, 10, field->most ? 0 : G_MININT,
                                  field->most ? field->most : G_MAXINT, &number, NULL))
        return false;
    if (field->type == FIELD_FLAG)
        *(bool *)at = number != 0;
    else
        *(int *)at = (int)number;
    return true;
}

static bool read_line(const char *line, Settings *settings)
{
    size_t length = strcspn(line, " ");
    for (const Field *field = fields; field < fields + G_N_ELEMENTS(fields); field++)
        if (line[length] && strncmp(field->name, line, length) == 0 && !field->name[length])
            return read_value(field, line + length + 1, (char *)settings + field->offset);
    return !*line;
}

bool settings_from_text(const char *text, Settings *settings, GError **error)
{
    *settings = settings_default();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (!read_line(*line, settings))
            return fail(error, JUDGE_ERROR_DATA, "the setting '%s' cannot be read", *line);
    for (int kind = 0; kind < PHASE_KINDS; kind++)
        if (timing_check(&settings->timing[kind]) != TIMING_OK)
            return fail(error, JUDGE_ERROR_DATA, "its timing values allow no deadline");
    return true;
}

/* What a master can set for a game. The house rules are not here: they are part of the position.
 * The enums' numbers are stored: only add. */
#pragma once
#include "adjudicator/scoring/system.h"
#include "judge/game/dealing.h"
#include "judge/game/schedule.h"

/* The colors allowed; of two, the first is the default. */
typedef enum {
    PRESS_WHITE,
    PRESS_GREY,
    PRESS_WHITE_GREY,
    PRESS_GREY_WHITE,
    PRESS_NONE
} PressColors;
typedef enum { FAKE_NEVER, FAKE_ALLOWED, FAKE_ALWAYS, FAKE_BY_DEFAULT } PressFaking;
typedef enum { OBSERVERS_ANY, OBSERVERS_WHITE, OBSERVERS_NONE } ObserverPress;

typedef enum { ACCESS_ANY, ACCESS_SAME_SITE, ACCESS_DIFFERENT_SITE } Access;
typedef enum {
    LEVEL_ANY,
    LEVEL_NOVICE,
    LEVEL_AMATEUR,
    LEVEL_INTERMEDIATE,
    LEVEL_ADVANCED,
    LEVEL_EXPERT,
} Level;

/* What a tournament does when its entrants do not fill their boards. */
typedef enum { SHORT_REFUSED, SHORT_BYES, SHORT_COMPUTERS, SHORT_STANDBYS } ShortBoards;
enum { MOST_ENTRANTS = 700, MOST_ROUNDS = 20 };

enum { RATIO_ONE = 1000, NO_RATIO_LIMIT = -1 };

typedef struct {
    Timing timing[PHASE_KINDS];
    char *timezone; /* NULL for the judge's */
    bool strict_grace;
    bool strict_wait;
    int max_absence; /* days */
    bool manual_start;
    bool manual_process;

    bool gunboat;
    bool irregular; /* what the players see was changed after the start */
    bool reveal;
    bool quiet;
    bool late_count;
    bool nmr;
    bool dias;
    bool concessions;
    int end_year; /* or 0 */
    DealRule dealing;
    char *kept; /* see kept_seats.h; or NULL */

    bool listed;
    bool moderated;
    bool players_resume;
    bool rated;
    bool casual;   /* made by PLAY: nobody is ever late, and no seat can be taken over */
    bool stand_in; /* the computer plays a power while its seat is open */
    bool suggestions;

    Access access;
    Level level;
    int least_dedication;
    int least_on_time; /* out of RATIO_ONE */
    int most_disorder; /* likewise, or NO_RATIO_LIMIT */
    char *allowed;     /* addresses, with spaces between; or NULL */
    char *denied;
    bool approval;

    PressColors colors;
    PressFaking faking;
    ObserverPress observer_press;
    bool partial_press;
    bool minor_press;
    bool late_press;
    bool grace_press;
    bool must_order;
    bool postal_press;
    bool watch_all_press;

    ScoreSystem scoring;

    /* A tournament's. The lists are of addresses, with spaces between; each may be NULL. */
    int rounds; /* 0 in a single game */
    int best;   /* how many of a player's games count; 0 for all */
    ShortBoards short_boards;
    int bye_score;
    char *byes; /* in the next round */
    char *reserves;
    char *apart; /* groups, with commas inside each */
} Settings;

Settings settings_default(void);
void settings_clear(Settings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)

/* The stored form, "name value" a line. A setting that a text lacks has its default. */
char *settings_to_text(const Settings *settings);
bool settings_from_text(const char *text, Settings *settings, GError **error);

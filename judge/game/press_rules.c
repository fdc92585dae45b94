#include "judge/game/press_rules.h"

#include "judge/game/seats.h"
#include "judge/game/secrecy.h"

bool press_is_official(const Press *press)
{
    return press->writer->role == ROLE_MASTER || audience_is_master_alone(&press->readers);
}

/* Someone who wrote in grey, and answers the answer, must not sign it by accident. */
static bool must_stay_grey(const Game *game, const Press *press)
{
    return press->answers && press->answers->answers_grey &&
           !(press->answers->writer_role == ROLE_MASTER &&
             sees_secrets(game, game_seat_with_id(game, press->answers->writer_id)));
}

static PressColors colors_for(const Game *game, const Seat *writer)
{
    const Settings *settings = &game->settings;
    if (settings->colors == PRESS_NONE)
        return game->row->state == GAME_OVER ? PRESS_WHITE : PRESS_NONE;
    bool white_only = writer->role == ROLE_OBSERVER && settings->observer_press == OBSERVERS_WHITE;
    return white_only ? PRESS_WHITE : settings->colors;
}

static const char *settle_color(const Game *game, Press *press)
{
    PressColors colors = colors_for(game, press->writer);
    if (colors == PRESS_NONE)
        return "press/none-allowed";
    if (press->color == COLOR_USUAL)
        press->color =
            colors == PRESS_GREY || colors == PRESS_GREY_WHITE ? COLOR_GREY : COLOR_WHITE;
    if (press->color == COLOR_GREY && colors == PRESS_WHITE)
        return press->answers ? "press/no-grey-answer" : "press/no-grey";
    return press->color == COLOR_WHITE && colors == PRESS_GREY ? "press/no-white" : NULL;
}

static const char *settle_heading(const Game *game, Press *press)
{
    PressFaking faking = game->settings.faking;
    bool partial = press->readers.kind != AUDIENCE_ALL;
    if (partial && !game->settings.partial_press)
        return press->answers ? "press/no-partial-answer" : "press/no-partial";
    if (press->heading == HEADING_FAKE && faking == FAKE_NEVER)
        return "press/no-fake";
    if (press->heading == HEADING_HONEST && faking == FAKE_ALWAYS && partial)
        return "press/always-fake";
    if (press->heading == HEADING_USUAL)
        press->heading =
            faking == FAKE_ALWAYS || faking == FAKE_BY_DEFAULT ? HEADING_FAKE : HEADING_HONEST;
    if (!partial && press->claimed.kind == AUDIENCE_ALL)
        press->heading = HEADING_HONEST;
    return NULL;
}

const char *press_settle(const Game *game, Press *press)
{
    bool official = press_is_official(press);
    if (!official && press->writer->role == ROLE_OBSERVER &&
        game->settings.observer_press == OBSERVERS_NONE)
        return "press/no-observers";
    if (!official && press->postal && !game->settings.postal_press)
        return "press/no-postal";
    if (official || press->postal) {
        press->color = must_stay_grey(game, press) ? COLOR_GREY : COLOR_WHITE;
        press->heading = HEADING_HONEST;
        return NULL;
    }
    if (must_stay_grey(game, press))
        press->color = COLOR_GREY;
    const char *refusal = settle_color(game, press);
    return refusal ? refusal : settle_heading(game, press);
}

static bool is_late(const Game *game, const Seat *seat)
{
    return seat->late && seat_is_awaited(game, seat);
}

static bool anyone_is_late(const Game *game)
{
    for_each_seat (seat, game)
        if (is_late(game, seat))
            return true;
    return false;
}

const char *press_bar(const Game *game, const Press *press)
{
    const Settings *settings = &game->settings;
    if (press_is_official(press) || !(game->row->state & (GAME_RUNNING | GAME_PAUSED)))
        return NULL;
    if (!settings->minor_press && game->turn->kind != PHASE_MOVE)
        return "press/no-minor";
    if (!settings->late_press && is_late(game, press->writer))
        return "press/you-are-late";
    if (!settings->grace_press && anyone_is_late(game))
        return "press/someone-is-late";
    const Side *side = seat_side(game, press->writer);
    return settings->must_order && side && !side->complete ? "press/must-order" : NULL;
}

bool press_may_watch(const Game *game, const Seat *seat)
{
    if (seat->role == ROLE_OBSERVER)
        return game->settings.watch_all_press && !seat_of_person(game, seat->address);
    return sees_secrets(game, seat);
}

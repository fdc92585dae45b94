#include "judge/play/lateness.h"

#include "judge/game/deadlines.h"
#include "judge/game/dedication.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/computer.h"
#include "judge/play/succession.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"

static bool is_missed(const Game *game, const Seat *seat)
{
    return seat_is_awaited(game, seat) && !seat->computer;
}

static bool is_present_and_missed(const Game *game, const Seat *seat)
{
    return is_missed(game, seat) && seat->presence == PRESENCE_PRESENT;
}

/* A notice for one player, followed by his orders on file. */
static void tell_player(Game *game, const Seat *seat, const char *name, const char *prefix,
                        SideSet sides)
{
    Notice notice = {
        .about = seat, .sides = sides, .lapse = true, .dates = {deadlines_seats_open_at(game)}};
    g_autoptr(Facts) facts = notice_facts(game, &notice, seat);
    facts_set(facts, "nmr", FLAG(game->settings.nmr), NULL);
    g_autoptr(Page) page = page_new(game->judge->templates);
    page_add_wrapped_facts(page, name, facts);
    page_break(page);
    view_add_orders(game, seat, page);
    page_break(page);
    page_add_wrapped_facts(page, "clock/how-to-answer", facts);
    const char *body = letter_split(page->text->str);
    letter_send(
        game, seat,
        &(Letter){.what = page->text->str, .prefix = prefix, .text = body, .kind = MAIL_TURN});
}

void lateness_remind(Game *game)
{
    for_each_seat (seat, game)
        if (is_missed(game, seat))
            tell_player(game, seat, "clock/reminder", NULL, 0);
}

/* Marks the missing players late, tells each of them, and returns them. */
static SideSet tell_the_late(Game *game)
{
    SideSet late = 0;
    for_each_seat (seat, game)
        if (is_present_and_missed(game, seat))
            late |= SIDE_BIT(seat->side);
    g_autofree char *prefix = phrase(game->judge->templates, "clock/you-are-late", NULL);
    for_each_seat (seat, game) {
        if (!is_present_and_missed(game, seat))
            continue;
        seat->lapses += !seat->late;
        seat->late = true;
        dedication_count(game, seat, CONDUCT_LATE_NOTICE);
        tell_player(game, seat, "clock/late-player", prefix, late);
    }
    return late;
}

/* Under QUIET the counts would name the powers. */
static char *lapse_counts(const Game *game, SideSet late)
{
    g_autoptr(Page) page = page_new(game->judge->templates);
    for_each_seat (seat, game)
        if (game->settings.late_count && !game_is_quiet(game) && seat->side != NO_SIDE &&
            late & SIDE_BIT(seat->side))
            page_add(page, "clock/lapses", "power", seat_side(game, seat)->name, "count",
                     DIGITS(seat->lapses), "several", FLAG(seat->lapses != 1), NULL);
    return g_strdup(page->text->str);
}

void lateness_announce(Game *game)
{
    SideSet late = tell_the_late(game);
    g_autofree char *counts = lapse_counts(game, late);
    Notice notice = {
        .name = "clock/late", .to = ROLE_ANY, .sides = late, .lapse = true, .except = late};
    if (late)
        notice_send(game, &notice, "nmr", FLAG(game->settings.nmr), "counts", counts, NULL);
    lateness_call_for_replacements(game);
}

void lateness_nag(Game *game)
{
    tell_the_late(game);
}

static void call_for(Game *game, SideSet sides)
{
    Notice notice = {.name = "clock/replacements",
                     .to = ROLE_ANY,
                     .sides = sides,
                     .lapse = true,
                     .kind = MAIL_NEWS};
    if (sides)
        notice_send(game, &notice, "nmr", FLAG(game->settings.nmr), "stand-in",
                    FLAG(game->settings.stand_in), NULL);
}

void lateness_call_for_replacements(Game *game)
{
    call_for(game, seats_open(game) & seats_awaited(game));
}

static bool abandon_the_missing(Game *game)
{
    bool any = false;
    for_each_seat (seat, game)
        if (is_present_and_missed(game, seat)) {
            dedication_count(game, seat, CONDUCT_ABANDONED);
            seat_open(game, seat, PRESENCE_ABANDONED);
            any = true;
        }
    return any;
}

void lateness_abandon(Game *game)
{
    if (abandon_the_missing(game))
        lateness_call_for_replacements(game);
}

static void fall_into_disorder(Game *game)
{
    SideSet fallen = 0;
    for_each_seat (seat, game)
        if (is_missed(game, seat)) {
            dedication_count(game, seat, CONDUCT_DISORDER);
            seat_open(game, seat, PRESENCE_DISORDER);
            fallen |= SIDE_BIT(seat->side);
        }
    notice_send(game,
                &(Notice){.name = "clock/disorder", .to = ROLE_ANY, .sides = fallen, .lapse = true},
                NULL);
}

void lateness_end_grace(Game *game)
{
    for_each_seat (seat, game)
        if (is_missed(game, seat) && seat->late && game->row->stage != STAGE_PAST_GRACE)
            dedication_count(game, seat, CONDUCT_MISSED_GRACE);
    if (game->settings.nmr) {
        fall_into_disorder(game);
    } else {
        abandon_the_missing(game);
        lateness_call_for_replacements(game);
    }
}

void lateness_excuse(Game *game)
{
    GameRow *row = game->row;
    for_each_seat (seat, game) {
        if (!seat->late)
            continue;
        seat->late = false;
        seat->lapses--;
        dedication_count(game, seat, CONDUCT_LATE_NOTICE_UNDONE);
        if (seat->presence == PRESENCE_ABANDONED) {
            dedication_count(game, seat, CONDUCT_ABANDONED_UNDONE);
            seat->presence = PRESENCE_PRESENT;
            computer_leave(seat);
        }
    }
    row->stage = STAGE_REMINDED;
    deadlines_restart_nags(game, 0);
}

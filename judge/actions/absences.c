#include "judge/actions/absences.h"

#include "db/absence.h"
#include "judge/game/seats.h"
#include "judge/post/notice.h"

enum { MOST_AHEAD = 3 };

const Permit permit_absence = {ROLE_PLAYER | ROLE_MASTER, UNFINISHED, 0};

static void tell_masters(Game *game, const Seat *seat, const char *name, Interval span)
{
    Notice notice = {
        .name = name, .to = ROLE_MASTER, .about = seat, .dates = {span.start, span.end}};
    notice_send(game, &notice, "most", DIGITS(game->settings.max_absence), NULL);
}

static Refusal *check_absence(const Actor *actor, Interval span)
{
    const Side *side = seat_side(actor->game, actor->seat);
    g_autoptr(GPtrArray) ahead = db_absences(actor->judge->db, actor->seat->id, actor->judge->now);
    const char *bar = span.end <= MAX(span.start, actor->judge->now) ? "absence/backward"
                      : side && !side->alive                         ? "absence/eliminated"
                      : ahead->len >= MOST_AHEAD                     ? "absence/too-many"
                                                                     : NULL;
    return bar ? refusal_in(actor->game, bar) : NULL;
}

Refusal *act_add_absence(const Actor *actor, Interval span, bool *granted)
{
    Refusal *refusal = actor_may(actor, &permit_absence);
    if (refusal || (refusal = check_absence(actor, span)))
        return refusal;
    /* The hour is for a change of the clocks. */
    *granted = actor->signed_on->role == ROLE_MASTER ||
               span.end - span.start <= (Time)actor->game->settings.max_absence * DAY + HOUR;
    if (*granted)
        db_absence_add(
            actor->judge->db,
            &(AbsenceRow){.seat_id = actor->seat->id, .begins = span.start, .ends = span.end});
    tell_masters(actor->game, actor->seat, *granted ? "absence/set-notice" : "absence/asked-notice",
                 span);
    return NULL;
}

Refusal *act_cancel_absence(const Actor *actor, Interval span)
{
    Refusal *refusal = actor_may(actor, &permit_absence);
    if (refusal)
        return refusal;
    if (!db_absences_remove(actor->judge->db, actor->seat->id, span.start, span.end - 1))
        return refusal_in(actor->game, "absence/none-then");
    tell_masters(actor->game, actor->seat, "absence/cancelled-notice", span);
    return NULL;
}

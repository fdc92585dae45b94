#include "judge/game/dedication.h"

static const Person changes[] = {
    [CONDUCT_JOINED] = {.games = 1},
    [CONDUCT_ON_TIME] = {.dedication = 3, .phases_owed = 1, .phases_on_time = 1},
    [CONDUCT_NOT_ON_TIME] = {.phases_owed = 1},
    [CONDUCT_LATE_NOTICE] = {.dedication = -1},
    [CONDUCT_ABANDONED] = {.dedication = -50},
    [CONDUCT_LATE_NOTICE_UNDONE] = {.dedication = 1},
    [CONDUCT_ABANDONED_UNDONE] = {.dedication = 50},
    [CONDUCT_MISSED_GRACE] = {.graces_missed = 1},
    [CONDUCT_DISORDER] = {.dedication = -100},
};

void dedication_count(const Game *game, const Seat *seat, Conduct conduct)
{
    if (!game->settings.rated || !seat->address)
        return;
    const Person *change = &changes[conduct];
    g_autoptr(Person) person = db_person(game->judge->db, seat->address);
    person->dedication += change->dedication;
    person->phases_owed += change->phases_owed;
    person->phases_on_time += change->phases_on_time;
    person->games += change->games;
    person->graces_missed += change->graces_missed;
    db_person_save(game->judge->db, person);
}

double on_time_ratio(const Person *person)
{
    return person->phases_owed ? (double)person->phases_on_time / person->phases_owed : 1;
}

double disorder_ratio(const Person *person)
{
    return person->games ? (double)person->graces_missed / person->games : 0;
}

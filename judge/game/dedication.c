#include "judge/game/dedication.h"

#include "judge/game/secrecy.h"

static const Person changes[CONDUCT_KINDS] = {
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

static void add_to(Person *person, Conduct conduct, int times)
{
    const Person *change = &changes[conduct];
    person->dedication += times * change->dedication;
    person->phases_owed += times * change->phases_owed;
    person->phases_on_time += times * change->phases_on_time;
    person->games += times * change->games;
    person->graces_missed += times * change->graces_missed;
}

static void set_published(Db *db, ConductEntry *entry, bool published)
{
    if (entry->published == published)
        return;
    g_autoptr(Person) person = db_person(db, entry->address);
    add_to(person, entry->kind, published ? 1 : -1);
    db_person_save(db, person);
    entry->published = published;
}

void dedication_count(const Game *game, const Seat *seat, Conduct conduct)
{
    if (!game->settings.rated || !seat->address)
        return;
    ConductEntry entry = {.game_id = game->row->id,
                          .turn = game->turn->number,
                          .side = seat->side,
                          .address = seat->address,
                          .kind = conduct};
    set_published(game->judge->db, &entry, may_know_author(game, NULL, seat));
    db_conduct_save(game->judge->db, &entry);
}

void dedication_publish(const Game *game)
{
    if (!may_know_players(game, NULL))
        return;
    Db *db = game->judge->db;
    g_autoptr(GPtrArray) entries = db_conduct_since(db, game->row->id, 0);
    for (guint i = 0; i < entries->len; i++) {
        ConductEntry *entry = entries->pdata[i];
        if (!entry->published) {
            set_published(db, entry, true);
            db_conduct_save(db, entry);
        }
    }
}

static int strike_out(const Game *game, int side, int from_turn, unsigned kinds)
{
    Db *db = game->judge->db;
    g_autoptr(GPtrArray) entries = db_conduct_since(db, game->row->id, from_turn);
    int count = 0;
    for (guint i = 0; i < entries->len; i++) {
        ConductEntry *entry = entries->pdata[i];
        if ((side != NO_SIDE && entry->side != side) || !(kinds & 1U << entry->kind))
            continue;
        set_published(db, entry, false);
        db_conduct_delete(db, entry->id);
        count++;
    }
    return count;
}

int dedication_forgive(const Game *game, int side, int from_turn)
{
    unsigned no_penalty = 1U << CONDUCT_JOINED | 1U << CONDUCT_ON_TIME;
    return strike_out(game, side, from_turn, ~no_penalty);
}

Person *dedication_in_full(Db *db, const char *address)
{
    Person *person = db_person(db, address);
    g_autoptr(GPtrArray) addresses = db_person_addresses(db, address);
    for (guint i = 0; i < addresses->len; i++) {
        g_autoptr(GPtrArray) entries = db_conduct_withheld(db, addresses->pdata[i]);
        for (guint j = 0; j < entries->len; j++)
            add_to(person, ((const ConductEntry *)entries->pdata[j])->kind, 1);
    }
    return person;
}

double on_time_ratio(const Person *person)
{
    return person->phases_owed ? (double)person->phases_on_time / person->phases_owed : 1;
}

double disorder_ratio(const Person *person)
{
    return person->games ? (double)person->graces_missed / person->games : 0;
}

#include "judge/game/admission.h"

#include "db/tenure.h"
#include "judge/game/dedication.h"
#include "judge/game/kept_seats.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"

Level level_named(const char *word)
{
    static const char *const names[] = {"",         "novice", "amateur", "intermediate",
                                        "advanced", "expert"};
    for (Level level = LEVEL_NOVICE; word && level <= LEVEL_EXPERT; level++)
        if (g_ascii_strcasecmp(word, names[level]) == 0)
            return level;
    return LEVEL_ANY;
}

/* Amateur and advanced lie between two levels, and admit both. */
static bool level_admits(Level wanted, Level level)
{
    int reach = wanted == LEVEL_AMATEUR || wanted == LEVEL_ADVANCED;
    return wanted == LEVEL_ANY || (level != LEVEL_ANY && ABS((int)level - (int)wanted) <= reach);
}

static bool is_listed(const char *list, const GPtrArray *addresses)
{
    g_auto(GStrv) listed = g_strsplit(list ? list : "", " ", -1);
    for (guint i = 0; i < addresses->len; i++)
        if (g_strv_contains((const char *const *)listed, addresses->pdata[i]))
            return true;
    return false;
}

static bool sites_clash(const Game *game, const Person *person, const char *address)
{
    g_autoptr(Person) other = address ? db_person(game->judge->db, address) : NULL;
    return other && other->site &&
           (g_ascii_strcasecmp(other->site, person->site) == 0) !=
               (game->settings.access == ACCESS_SAME_SITE);
}

/* Where players are hidden, those who have left still count: a site that became free would show
 * whose seat had opened. */
static bool site_suits(const Game *game, const Person *person)
{
    for_each_seat (seat, game)
        if (seat->role == ROLE_PLAYER && !seat_is_open(game, seat) &&
            sites_clash(game, person, seat->address))
            return false;
    if (may_know_players(game, NULL) && may_know_changes(game, NULL, NULL))
        return true;
    g_autoptr(GPtrArray) tenures = db_tenures(game->judge->db, game->row->id);
    for (guint i = 0; i < tenures->len; i++)
        if (sites_clash(game, person, ((const Tenure *)tenures->pdata[i])->address))
            return false;
    return true;
}

static const char *player_refusal(const Game *game, const char *address)
{
    const Settings *settings = &game->settings;
    g_autoptr(Person) person = db_person(game->judge->db, address);
    if (seat_of_person(game, address))
        return "admission/has-a-power";
    if (game_is_tournament(game) && !game_takes_entries(game))
        return "tournament/closed";
    if (!game_has_started(game) && kept_sides(game) && kept_seats_to_spare(game) <= 0 &&
        kept_side_of(game, address) == NO_SIDE)
        return "admission/kept";
    if ((settings->access != ACCESS_ANY && !person->site) ||
        (settings->level != LEVEL_ANY && !person->level))
        return "admission/register";
    if (settings->access != ACCESS_ANY && !site_suits(game, person))
        return "admission/site";
    if (!level_admits(settings->level, level_named(person->level)))
        return "admission/level";
    if (person->dedication < settings->least_dedication ||
        on_time_ratio(person) * RATIO_ONE < settings->least_on_time ||
        (settings->most_disorder != NO_RATIO_LIMIT &&
         disorder_ratio(person) * RATIO_ONE > settings->most_disorder))
        return "admission/record";
    return NULL;
}

/* The master's own choice of a replacement outweighs his general limits. */
static bool is_chosen(const Game *game, const char *address)
{
    return game_has_started(game) && kept_side_of(game, address) != NO_SIDE &&
           !seat_of_person(game, address);
}

const char *admission_refusal(const Game *game, const char *address, Role role)
{
    const Settings *settings = &game->settings;
    if (role == ROLE_PLAYER && is_chosen(game, address))
        return NULL;
    g_autoptr(GPtrArray) addresses = db_person_addresses(game->judge->db, address);
    if (is_listed(settings->denied, addresses) ||
        (settings->allowed && *settings->allowed && !is_listed(settings->allowed, addresses)))
        return "admission/not-invited";
    return role == ROLE_PLAYER ? player_refusal(game, address) : NULL;
}

#include "adjudicator/diplomat/player.h"

#include "adjudicator/diplomat/greedy.h"
#include "adjudicator/diplomat/mimic.h"
#include "adjudicator/diplomat/mind.h"
#include "adjudicator/diplomat/random.h"

enum { PATIENCE_YEARS = 3 };

const char *dip_player_name(DipPlayerKind kind)
{
    static const char *const NAMES[DIP_PLAYER_KINDS] = {[DIP_PLAYER_DIPLOMAT] = "diplomat",
                                                        [DIP_PLAYER_WARY] = "wary",
                                                        [DIP_PLAYER_MIMIC] = "mimic",
                                                        [DIP_PLAYER_GREEDY] = "greedy",
                                                        [DIP_PLAYER_RANDOM] = "random"};
    return NAMES[kind];
}

bool dip_player_find(const char *name, DipPlayerKind *kind)
{
    for (int each = 0; each < DIP_PLAYER_KINDS; each++)
        if (g_ascii_strcasecmp(name, dip_player_name((DipPlayerKind)each)) == 0) {
            *kind = (DipPlayerKind)each;
            return true;
        }
    return false;
}

DipPlayer *dip_player_new(DipPlayerKind kind, DipPower power)
{
    DipPlayer *player = g_new0(DipPlayer, 1);
    player->kind = kind;
    player->power = power;
    player->weights = &dip_learned_weights;
    player->ordered = player->spoke = DIP_NONE;
    ledger_init(&player->ledger, power);
    return player;
}

void dip_player_free(DipPlayer *player)
{
    if (!player)
        return;
    ledger_clear(&player->ledger);
    atlas_free(player->atlas);
    forecaster_free(player->forecaster);
    g_free(player);
}

size_t dip_player_orders(DipPlayer *player, const DipRecord *record, const DipEffort *effort,
                         Rng *rng, DipOrder orders[DIP_MAX_PROVINCES])
{
    const DipPosition *position = &dip_record_last(record)->position;
    player->ordered = dip_phase_index(position->phase);
    if (player->kind == DIP_PLAYER_RANDOM)
        return random_player_orders(position, player->power, rng, orders);
    if (player->kind == DIP_PLAYER_GREEDY)
        return greedy_orders(position, player->power, rng, orders);
    mind_catch_up(player, record, rng);
    if (player->kind == DIP_PLAYER_MIMIC)
        return mimic_orders(player->atlas, record, player->power, effort->likeliest, rng, orders);
    return mind_orders(player, record, effort, rng, orders);
}

bool dip_player_has_ordered(const DipPlayer *player, const DipRecord *record)
{
    return player->ordered == dip_phase_index(dip_record_last(record)->position.phase);
}

static bool has_stalled(const DipRecord *record, DipPower power, int centers)
{
    int then = dip_record_last(record)->position.phase.year - PATIENCE_YEARS;
    for (size_t i = record->steps->len; i-- > 0;) {
        const DipPosition *position = &dip_record_step(record, i)->position;
        if (position->phase.year <= then && position->phase.season == DIP_SPRING) {
            DipCounts counts;
            dip_position_count(position, &counts);
            return centers <= counts.centers[power];
        }
    }
    return false;
}

bool dip_player_accepts_draw(const DipPlayer *player, const DipRecord *record)
{
    const DipPosition *position = &dip_record_last(record)->position;
    DipCounts counts;
    dip_position_count(position, &counts);
    int mine = counts.centers[player->power];
    for (int power = 0; power < record->variant->power_count; power++)
        if (counts.centers[power] > mine && is_near_victory(position, counts.centers[power]))
            return true;
    return has_stalled(record, player->power, mine);
}

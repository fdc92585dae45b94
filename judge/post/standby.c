#include "judge/post/standby.h"

#include "db/person.h"
#include "db/tally.h"
#include "judge/game/admission.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/post/mailing.h"
#include "judge/post/silent.h"

void standby_tell(Game *game, const Seat *seat)
{
    Judge *judge = game->judge;
    if (!game->settings.listed)
        return;
    g_autoptr(GPtrArray) addresses = db_standby_addresses(judge->db);
    for (guint i = 0; i < addresses->len; i++) {
        const char *address = addresses->pdata[i];
        g_autofree char *key = g_strjoin(" ", "standby", game->row->name, address, NULL);
        if (admission_refusal(game, address, ROLE_PLAYER) ||
            db_tally_add(judge->db, key, judge->now, DAY) > 1 || !silent_allows(judge, address))
            continue;
        letter_of_kind(judge, MAIL_NOTICE, address, "seat/standby", "game", game->row->name,
                       "variant", game->turn->variant, "phase", game->turn->phase, "power",
                       game_is_quiet(game) ? "" : seat_side(game, seat)->name, NULL);
    }
}

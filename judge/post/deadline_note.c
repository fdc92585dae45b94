#include "judge/post/deadline_note.h"

#include "judge/base/date.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"

void deadline_note_add(const Game *game, const Seat *seat, const char *reader, Page *page)
{
    /* In a game made by PLAY, the deadline only says how long a wait lasts. */
    if (game->settings.casual && !seat->wait && !seat->error_flag)
        return;
    g_autoptr(GTimeZone) zone = reader_zone(game->judge, game, reader);
    g_autofree char *deadline = date_format(game->row->deadline, zone);
    page_break(page);
    page_add_wrapped(page, "orders/standing", "deadline",
                     game->row->state == GAME_PAUSED ? "" : deadline, "wait", FLAG(seat->wait),
                     "flag", FLAG(seat->error_flag), "open", FLAG(seat_is_open(game, seat)), NULL);
}

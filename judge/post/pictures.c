#include "judge/post/pictures.h"

#include "db/person.h"
#include "db/picture.h"
#include "judge/game/seats.h"
#include "judge/report/map/picture.h"
#include "judge/rulesets/diplomacy/turn.h"

/* Long enough for MAP to find a turn's picture while the next turn is being played. */
enum { PICTURE_LIFE = 7 * DAY };

/* A close-up is kept as this, a power's name, a newline and the whole picture's record. */
#define CLOSE_UP "close-up "

int64_t pictures_keep(Judge *judge, int64_t board_id, const char *record)
{
    return db_picture_keep(judge->db, board_id, record, judge->now + PICTURE_LIFE);
}

int64_t pictures_order(const Game *game, const View *view)
{
    if (!game->board)
        return 0;
    g_autofree char *seen = view_record(view);
    /* With no name in it, one picture of the start serves every game on a board. */
    bool is_start = view->turn->number == 1 && !view->next;
    g_autofree char *record =
        is_start ? g_strdup(seen) : g_strdup_printf("game %s\n%s", game->row->name, seen);
    return pictures_keep(game->judge, game->row->board_id, record);
}

int64_t pictures_order_close_up(const Game *game, int64_t whole, const Seat *reader)
{
    const Side *side = seat_side(game, reader);
    if (!whole || !side || !side->alive || !picture_needs_close_up(diplomacy_variant(game->turn)))
        return 0;
    g_autoptr(Person) person = db_person(game->judge->db, reader->address);
    g_autofree char *seen = db_picture_record(game->judge->db, whole);
    if (!person || person->text_only || !seen)
        return 0;
    g_autofree char *record = g_strconcat(CLOSE_UP, side->name, "\n", seen, NULL);
    return pictures_keep(game->judge, game->row->board_id, record);
}

static GBytes *draw(Judge *judge, int64_t id, GError **error)
{
    g_autofree char *board = db_picture_board(judge->db, id);
    g_autofree char *record = db_picture_record(judge->db, id);
    if (!board || !record)
        return NULL;
    if (!g_str_has_prefix(record, CLOSE_UP))
        return picture_of_record(judge->templates, board, record, NULL, PICTURE_PNG, error);
    g_auto(GStrv) parts = g_strsplit(record + strlen(CLOSE_UP), "\n", 2);
    return picture_close_up(judge->templates, board, parts[1], parts[0], error);
}

GBytes *pictures_png(Judge *judge, int64_t id)
{
    g_autoptr(GError) error = NULL;
    GBytes *png = db_picture_png(judge->db, id);
    if (!png && (png = draw(judge, id, &error)))
        db_picture_set_png(judge->db, id, png);
    if (!db_check(judge->db, error ? NULL : &error) || error)
        g_warning("map %" G_GINT64_FORMAT ": %s", id, error->message);
    return png;
}

#include "judge/web/board.h"

#include <math.h>
#include <string.h>

#include "adjudicator/diplomacy/order_text.h"
#include "judge/report/map/board_shape.h"
#include "judge/report/map/picture.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "judge/web/json.h"

/* A browser keeps what it fetches from here, so `v` has all else that the answer depends on. */
static char *address_of(const Visit *visit, const char *file, const TurnRow *row, const char *tried,
                        const Viewpoint *reader)
{
    const GameRow *game = visit->game->row;
    g_autofree char *escaped = g_uri_escape_string(tried, NULL, FALSE);
    return g_strdup_printf("/games/%s/%s?phase=%s%s%s&v=" JUDGE_VERSION ".%s.%s.%d.%d", game->name,
                           file, row ? row->phase : "", *tried ? "&tried=" : "", escaped,
                           DIGITS(game->board_id), DIGITS(row ? row->id : 0), reader->side,
                           reader->sees_board);
}

static char *last_moves(const Visit *visit, const Scenery *scenery)
{
    const Viewpoint *reader = &scenery->view->reader;
    if (*scenery->tried)
        return address_of(visit, "moves.svg", scenery->row, scenery->tried, reader);
    g_autoptr(TurnRow) before =
        db_turn_numbered(visit->judge->db, visit->game->row->id, scenery->row->number - 1);
    return before ? address_of(visit, "moves.svg", before, "", reader) : NULL;
}

static char *spots_of_side(const DipPosition *position, int side)
{
    GString *spots = g_string_new(NULL);
    for (int at = 0; side != NO_SIDE && at < position->variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        if ((cell->unit.type && cell->unit.power == side) || cell->owner == side ||
            (cell->dislodged.type && cell->dislodged.power == side))
            g_string_append_printf(spots, "%s ", position->variant->spots[at].name);
    }
    return g_string_free(spots, FALSE);
}

void board_add(const Visit *visit, const Scenery *scenery, BoardKind kind, Facts *facts)
{
    const Viewpoint *reader = &scenery->view->reader;
    const Turn *turn = scenery_turn(scenery);
    bool played = kind == BOARD_AS_PLAYED && scenery->view->next;
    g_autofree char *picture =
        address_of(visit, played ? "moves.svg" : "board.svg", scenery->row, scenery->tried, reader);
    g_autofree char *last = kind == BOARD_TO_ORDER ? last_moves(visit, scenery) : NULL;
    /* Only dislodged units make one turn's shape differ from another's. */
    g_autofree char *shape =
        turn->kind == PHASE_RETREAT
            ? address_of(visit, "shape.json", scenery->row, scenery->tried, reader)
            : address_of(visit, "shape.json", NULL, "", reader);
    g_autofree char *home = spots_of_side(&diplomacy_step(turn)->position, reader->side);
    facts_set(facts, "game", visit->game->row->name, "picture", picture, "last", last, "shape",
              shape, "home", home, NULL);
    if (kind == BOARD_AS_PLAYED)
        facts_set(facts, "slots", "", NULL);
    g_autofree char *html = visit_fill(visit, "web/board/map", facts);
    facts_set(facts, "map", html, NULL);
}

typedef struct {
    Templates *templates;
    const DipPosition *position;
    DipSeenTurn moves; /* if it has outcomes, this is drawn instead */
} Drawing;

static GBytes *draw(void *data)
{
    const Drawing *drawing = data;
    g_autoptr(GError) error = NULL;
    GBytes *svg =
        drawing->moves.outcomes
            ? picture_of_seen_turn(drawing->templates, &drawing->moves, PICTURE_BOARD_SVG, &error)
            : picture_of_position(drawing->templates, NULL, drawing->position, PICTURE_BOARD_SVG,
                                  &error);
    if (!svg)
        g_warning("%s", error->message);
    return svg;
}

static void add_point(JsonObject *points, const char *name, Point point)
{
    JsonArray *pair = json_array_in(points, name);
    json_array_add_int_element(pair, lround(point.x));
    json_array_add_int_element(pair, lround(point.y));
}

static GBytes *measure(void *data)
{
    const DipPosition *position = ((const Drawing *)data)->position;
    const DipVariant *variant = position->variant;
    g_autoptr(BoardShape) shape = board_shape_of(position);
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_int_member(object, "width", shape->width);
    json_object_set_int_member(object, "height", shape->height);
    JsonObject *aside = json_object_in(object, "aside");
    for (int at = 0; at < variant->province_count; at++) {
        JsonObject *province =
            json_object_in(json_object_in(object, "provinces"), variant->spots[at].name);
        json_object_set_string_member(province, "name", variant->provinces[at].name);
        json_object_set_string_member(province, "outline", shape->outlines[at]);
        DipUnit dislodged = position->cells[at].dislodged;
        if (dislodged.type)
            add_point(aside, variant->spots[dislodged.spot].name, shape->dislodged[dislodged.spot]);
    }
    for (int spot = 0; spot < variant->spot_count; spot++)
        add_point(json_object_in(object, "spots"), variant->spots[spot].name, shape->units[spot]);
    char *text = json_text_of(object);
    return g_bytes_new_take(text, strlen(text));
}

/* It is kept under what it shows, so all readers who see the same share one. */
static void send_kept(Visit *visit, const char *type, GBytes *(*make)(void *), Drawing *drawing)
{
    g_autoptr(GString) shown = g_string_new(type);
    g_string_append(shown, DIGITS(visit->game->row->board_id));
    if (drawing->moves.outcomes)
        dip_seen_turn_print(shown, &drawing->moves);
    else
        dip_position_print(shown, drawing->position);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, shown->str, -1);
    GBytes *bytes = shelf_get(visit->web->shelf, key, make, drawing);
    visit->response->lasting = bytes && *visit_field(visit, "v");
    if (bytes)
        visit_send(visit, type, bytes);
    else
        visit_fail(visit, HTTP_UNAVAILABLE);
}

static Scenery *scenery_asked_for(Visit *visit)
{
    return scenery_open(visit, visit_field(visit, "phase"), visit_field(visit, "tried"));
}

static void send_picture(Visit *visit)
{
    g_autoptr(Scenery) scenery = scenery_asked_for(visit);
    if (!scenery)
        return;
    const View *view = scenery->view;
    Drawing drawing = {.templates = visit->judge->templates,
                       .position = &diplomacy_step(scenery_turn(scenery))->position};
    if (view->next && g_str_has_suffix(visit->path, "moves.svg"))
        drawing.moves = (DipSeenTurn){.phase = diplomacy_step(view->turn)->position.phase,
                                      .outcomes = diplomacy_step(view->turn)->outcomes,
                                      .after = diplomacy_step(view->next)->position};
    send_kept(visit, "image/svg+xml", draw, &drawing);
}

static void send_shape(Visit *visit)
{
    g_autoptr(Scenery) scenery = scenery_asked_for(visit);
    if (!scenery)
        return;
    const DipPosition *position = &diplomacy_step(scenery_turn(scenery))->position;
    DipPosition bare;
    dip_position_empty(&bare, position->variant, position->variant->start);
    send_kept(visit, JSON_TYPE, measure,
              &(Drawing){.position = *visit_field(visit, "phase") ? position : &bare});
}

const Route board_routes[] = {
    {"/games/*/board.svg", FOR_BOARD, .get = send_picture},
    {"/games/*/moves.svg", FOR_BOARD, .get = send_picture},
    {"/games/*/shape.json", FOR_BOARD, .get = send_shape},
    {0},
};

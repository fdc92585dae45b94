/* A game as JSON (docs/web.md). */
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/legal.h"
#include "judge/base/date.h"
#include "judge/game/state.h"
#include "judge/game/views.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "judge/web/choices.h"
#include "judge/web/json.h"
#include "judge/web/visit.h"

static void add_unit(JsonObject *by_power, const DipVariant *variant, DipUnit unit)
{
    if (!unit.type)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    dip_unit_print(text, variant, unit);
    json_array_add_string_element(json_array_in(by_power, variant->powers[unit.power].name),
                                  text->str);
}

static void add_position(JsonObject *object, const DipPosition *position)
{
    const DipVariant *variant = position->variant;
    JsonObject *units = json_object_in(object, "units");
    JsonObject *dislodged = json_object_in(object, "dislodged");
    JsonObject *centers = json_object_in(object, "centers");
    for (int at = 0; at < variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        if (cell->sight != DIP_IN_SIGHT)
            json_array_add_string_element(json_array_in(object, "unseen"), variant->spots[at].name);
        add_unit(units, variant, cell->unit);
        add_unit(dislodged, variant, cell->dislodged);
        if (cell->owner != DIP_NONE)
            json_array_add_string_element(json_array_in(centers, variant->powers[cell->owner].name),
                                          variant->spots[at].name);
    }
}

static void add_legal(JsonObject *legal, Scribe *scribe, const DipStep *step, DipPower power)
{
    g_autoptr(GArray) slots = choices_of(step, power);
    /* All builds, and all removals, have the same choices. */
    guint count = step->position.phase.kind == DIP_ADJUSTMENT ? MIN(slots->len, 1) : slots->len;
    for (guint i = 0; i < count; i++) {
        const GArray *orders = g_array_index(slots, Slot, i).legal;
        for (guint j = 0; j < orders->len; j++) {
            const DipOrder *order = dip_orders_at(orders, j);
            if (order->kind == DIP_WAIVE)
                continue;
            DipProvince at = dip_province_of(scribe->variant, order->unit.spot);
            json_array_add_string_element(json_array_in(legal, scribe->variant->spots[at].name),
                                          choices_text(scribe, order));
        }
    }
}

static void add_players_own(const Visit *visit, const View *view, JsonObject *object)
{
    const Turn *turn = view->turn;
    int side = view->reader.side;
    json_object_set_string_member(object, "power", turn->sides[side].name);
    JsonArray *orders = json_array_in(object, "orders");
    g_autofree char *text = turn->rules->orders(turn, side);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++)
        json_array_add_string_element(orders, *line);

    JsonObject *legal = json_object_in(object, "legal");
    if (!diplomacy_step(turn) || !turn->sides[side].owes || visit->game->row->state == GAME_OVER)
        return;
    g_autoptr(Page) page = page_new(visit->judge->templates);
    g_autoptr(Scribe) scribe = scribe_new(page, diplomacy_variant(turn));
    add_legal(legal, scribe, diplomacy_step(turn), (DipPower)side);
}

static void send_game(Visit *visit)
{
    const Game *game = visit->game;
    GameState state = game->row->state;
    g_autoptr(View) view = view_now(game, visit->seat);
    g_autoptr(JsonObject) object = json_object_new();
    bool timed = state == GAME_RUNNING && game_shows_deadline(game);
    g_autofree char *deadline = timed ? date_format_iso(game->row->deadline) : NULL;
    json_object_set_string_member(object, "game", game->row->name);
    json_object_set_string_member(object, "variant", game->row->variant);
    json_object_set_string_member(object, "state", game_state_word(state));
    json_object_set_string_member(object, "phase", view->turn->phase);
    json_object_set_string_member(object, "deadline", deadline);
    if (diplomacy_step(view->turn))
        add_position(object, &diplomacy_step(view->turn)->position);
    if (view->reader.side != NO_SIDE)
        add_players_own(visit, view, object);
    if (visit->notice->text->len)
        json_object_set_string_member(object,
                                      visit->response->status == HTTP_OK ? "reply" : "error",
                                      g_strchomp(visit->notice->text->str));
    visit_send_text(visit, JSON_TYPE, json_text_of(object));
}

const Route game_json_routes[] = {
    {"/games/*.json", FOR_GAME, .get = send_game},
    {0},
};

#include "judge/upkeep/import.h"

#include "db/code.h"
#include "db/history.h"
#include "judge/base/entropy.h"
#include "judge/base/error.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/setup.h"
#include "judge/game/views.h"
#include "judge/play/succession.h"
#include "judge/play/turns.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/post/pictures.h"

enum { CODE_BYTES = 8, CODE_DAYS = 30 };

static bool open_step(Game *game, const DipStep *step, int number, GError **error)
{
    g_autoptr(GString) position = g_string_new(NULL);
    dip_position_print(position, &step->position);
    Turn *turn =
        game_open_turn(game, &(TurnRow){.number = number, .position = position->str}, error);
    if (!turn)
        return false;
    game_put_turn(game, turn);
    g_autoptr(GString) orders = g_string_new(NULL);
    dip_orders_print(orders, step->position.variant, (const DipOrder *)(void *)step->orders->data,
                     step->orders->len);
    return turn_restore_orders_text(turn, orders->str, error);
}

static void write_results(const Game *game, Viewpoint reader, const void *next, Page *page)
{
    g_autoptr(View) view = view_new(game->turn, next, reader);
    game->rules->describe_results(view, page);
    game->rules->explain(view, page);
}

/* Plays the open turn, and enters its results in the history without mailing them. */
static void play_quietly(Game *game)
{
    Judge *judge = game->judge;
    TurnRow *row = game->turn_row;
    row->filed = turn_orders_text(game->turn);
    g_autoptr(Turn) next = game->rules->resolve(game->turn, NULL);
    row->orders = turn_orders_text(game->turn);
    row->played_at = judge->now;
    db_turn_save(judge->db, row);
    game->row->minor_winners |= next->minor_winners;

    g_autoptr(Page) page = page_new(judge->templates);
    write_results(game, (Viewpoint){.side = NO_SIDE}, next, page);
    g_autofree char *subject = phrase(judge->templates, "results/subject", NULL);
    int64_t id = db_history_add(judge->db, &(HistoryEntry){.game_id = game->row->id,
                                                           .at = judge->now,
                                                           .kind = HISTORY_RESULTS,
                                                           .phase = row->phase,
                                                           .subject = subject,
                                                           .text = page->text->str});
    view_keep_copies(game, id, write_results, next);
}

static bool copy_turns(Game *game, const DipRecord *record, GError **error)
{
    for (guint i = 0; i < record->steps->len; i++) {
        if (dip_record_step(record, i)->position.is_view)
            return fail(error, JUDGE_ERROR_DATA,
                        "the record has only what one reader saw; import the whole game, from "
                        "`judge export`");
        if (i > 0)
            play_quietly(game);
        if (!open_step(game, dip_record_step(record, i), (int)i + 1, error))
            return false;
    }
    return true;
}

static void set_state(Game *game, const DipRecord *record)
{
    GameRow *row = game->row;
    row->started_at = game->judge->now;
    row->winners = record->solo == DIP_NONE ? record->draw : SIDE_BIT(record->solo);
    row->state = row->winners ? GAME_OVER : GAME_RUNNING;
    if (!row->winners)
        return;
    row->ended_at = game->judge->now;
    if (record->solo == DIP_NONE)
        row->ending = ENDING_DRAW;
    else
        row->ending = game->turn->over ? ENDING_VICTORY : ENDING_CONCESSION;
}

static bool seat_people(Game *game, const GameImport *import, GError **error)
{
    if (import->master)
        seat_add(game, ROLE_MASTER, import->master, NULL);
    for (int side = 0; side < game->turn->side_count; side++) {
        const char *address = import->players[side];
        if (address && seat_of_person(game, address))
            return fail(error, JUDGE_ERROR_DATA,
                        "%s would have two powers; give %s to someone else with --player", address,
                        game->turn->sides[side].name);
        Seat *seat = seat_add(game, ROLE_PLAYER, address, NULL);
        seat->side = side;
        if (game->row->state == GAME_RUNNING)
            seat_begin_tenure(game, seat);
    }
    return true;
}

static void invite(Game *game, const Seat *seat)
{
    Judge *judge = game->judge;
    g_autofree char *secret = entropy_hex(CODE_BYTES);
    db_code_add(judge->db, &(Code){.secret = secret,
                                   .purpose = CODE_RESET_PASSWORD,
                                   .address = seat->address,
                                   .asker = seat->address,
                                   .seat_id = seat->id,
                                   .expires_at = judge->now + (Time)CODE_DAYS * DAY});
    g_autoptr(Facts) facts = notice_facts(game, &(Notice){.about = seat}, seat);
    facts_set(facts, "code", secret, "days", DIGITS(CODE_DAYS), "open", FLAG(seats_open(game)),
              NULL);
    g_autoptr(Page) page = page_new(judge->templates);
    page_add_wrapped_facts(page, "transfer/invitation", facts);
    g_autoptr(View) view = view_now(game, seat);
    game->rules->describe_position(view, page);
    if (seat->orders && *seat->orders)
        game->rules->describe_orders(view, page);
    char *subject = page->text->str;
    const char *text = letter_split(subject);
    letter_send(game, seat,
                &(Letter){.what = subject,
                          .text = text,
                          .picture = pictures_order(game, view),
                          .calendar = true});
}

static void begin_play(Game *game)
{
    turn_begin(game);
    for_each_seat (seat, game)
        if (seat->role == ROLE_PLAYER && !seat->address)
            seat_open(game, seat, PRESENCE_ABANDONED);

    for_each_seat (seat, game)
        if (seat->address)
            invite(game, seat);
}

Game *import_game(Judge *judge, const GameImport *import, GError **error)
{
    if (!game_name_is_valid(import->name)) {
        fail(
            error, JUDGE_ERROR_USAGE,
            "a game's name is 1 to 19 letters and digits, and not 'full'; choose another than '%s'",
            import->name);
        return NULL;
    }
    if (db_game_id(judge->db, import->name)) {
        fail(error, JUDGE_ERROR_DATA, "there is already a game '%s'; choose another name",
             import->name);
        return NULL;
    }
    Game *game = game_create(judge, import->name, import->record->variant->name, error);
    if (!game || !copy_turns(game, import->record, error))
        return NULL;
    game->settings.gunboat = import->gunboat;
    set_state(game, import->record);
    if (!seat_people(game, import, error))
        return NULL;
    if (game->row->state == GAME_RUNNING)
        begin_play(game);
    return game;
}

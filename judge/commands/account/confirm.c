#include "judge/commands/account/confirm.h"

#include "db/person.h"
#include "judge/base/entropy.h"
#include "judge/base/limits.h"
#include "judge/commands/account/signon.h"
#include "judge/game/seats.h"
#include "judge/mail/address.h"
#include "judge/play/succession.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/rulesets/side_list.h"

enum { CODE_BYTES = 8, CODE_LIFE = 3 * DAY };

void confirm_ask(Request *request, CodePurpose purpose, const char *address, const Game *game,
                 const Seat *seat)
{
    static const char *const letters[] = {[CODE_MOVE_SEAT] = "confirm/move-seat",
                                          [CODE_JOIN_ASKER] = "confirm/link",
                                          [CODE_ADOPT_ASKER] = "confirm/link",
                                          [CODE_RESET_PASSWORD] = "confirm/reset"};
    Judge *judge = request->judge;
    bool resets = purpose == CODE_RESET_PASSWORD;
    if (address_is_judge(address, judge->config->address) || address_is_robot(address)) {
        request_refuse(request, "account/bad-address", NULL);
        return;
    }
    /* Resets are counted by seat: a count by address would show which seats share an owner. */
    if (!judge_allows(judge, "codes", resets ? DIGITS(seat->id) : address, LIMIT_CONFIRMATIONS,
                      DAY)) {
        request_refuse(request, "confirm/too-many", NULL);
        return;
    }
    g_autofree char *secret = entropy_hex(CODE_BYTES);
    db_code_add(judge->db, &(Code){.secret = secret,
                                   .purpose = purpose,
                                   .address = (char *)address,
                                   .asker = (char *)request->from,
                                   .seat_id = seat ? seat->id : 0,
                                   .expires_at = judge->now + CODE_LIFE});
    char letter[2] = {0};
    if (seat)
        letter[0] = seat_letter(game, seat);
    letter_to_address(judge, address, letters[purpose], "code", secret, "asker", request->from,
                      "game", game ? game->row->name : "", "letter", letter, NULL);
    request_say(request, resets ? "confirm/reset-sent" : "confirm/sent", "address",
                resets ? "" : address, NULL);
}

static void move_seat(Request *request, Game *game, Seat *seat, const char *address)
{
    const Seat *other = seat->role == ROLE_PLAYER ? seat_of_person(game, address)
                                                  : game_seat_at(game, address, seat->role);
    if (other && other != seat) {
        request_refuse(request, "confirm/has-a-seat", "game", game->row->name, NULL);
        return;
    }
    notice_send(game, &(Notice){.name = "confirm/moved-away", .about = seat, .also_to_him = true},
                "address", address, NULL);
    seat_move(game, seat, address);
    request_say(request, "confirm/moved", "game", game->row->name, "address", address, NULL);
}

static void link_addresses(Request *request, const char *first, const char *further)
{
    Db *db = request->judge->db;
    g_autoptr(Person) person = db_person(db, first);
    db_person_save(db, person);
    db_person_link(db, person->id, further);
    request_say(request, "confirm/linked", "first", first, "further", further, NULL);
}

static void confirm(Request *request, const Args *args)
{
    Judge *judge = request->judge;
    g_autoptr(Code) code = db_code(judge->db, args->text, judge->now);
    Game *game = code ? game_with_id(judge, db_seat_game(judge->db, code->seat_id)) : NULL;
    Seat *seat = game ? game_seat_with_id(game, code->seat_id) : NULL;
    if (!code || code->purpose == CODE_RESET_PASSWORD || (code->seat_id && !seat)) {
        request_refuse(request, "confirm/bad-code", NULL);
        return;
    }
    db_code_delete(judge->db, code->id);
    if (seat)
        move_seat(request, game, seat, code->address);
    else if (code->purpose == CODE_JOIN_ASKER)
        link_addresses(request, code->asker, code->address);
    else
        link_addresses(request, code->address, code->asker);
}

static Seat *seat_with_letter(const Request *request, const Game *game, char letter)
{
    int side = side_with_letter(game->turn, letter);
    if (side != NO_SIDE && game_has_started(game))
        return game_player(game, side);
    Role role = letter == 'M' ? ROLE_MASTER : letter == 'O' ? ROLE_OBSERVER : ROLE_PLAYER;
    Seat *own = game_seat_at(game, request->from, role);
    for_each_seat (seat, game)
        if (!own && role == ROLE_MASTER && seat->role == role)
            return seat;
    return own;
}

static void use_reset_code(Request *request, Game *game, const char *secret, const char *password)
{
    g_autoptr(Code) code = db_code(request->judge->db, secret, request->judge->now);
    Seat *seat = code && code->purpose == CODE_RESET_PASSWORD
                     ? game_seat_with_id(game, code->seat_id)
                     : NULL;
    if (!seat) {
        request_refuse(request, "confirm/bad-code", NULL);
        return;
    }
    const char *hash = sign_on_hash(request, password);
    if (!hash)
        return;
    seat_set_password(game, seat, hash);
    request_say(request, "account/password-set", NULL);
    if (g_strcmp0(seat->address, request->from) != 0)
        notice_send(
            game, &(Notice){.name = "confirm/was-reset", .about = seat, .also_to_him = true}, NULL);
}

static void reset_password(Request *request, const Args *args)
{
    char letter;
    Game *game = sign_on_find(request, args->words[0], &letter);
    const Seat *seat = game ? seat_with_letter(request, game, letter) : NULL;
    if (!game)
        return;
    if (args->count == 3)
        use_reset_code(request, game, args->words[1], args->words[2]);
    else if (args->count == 2)
        request_refuse(request, "reply/usage", "syntax", args->command->syntax, NULL);
    else if (!seat)
        request_refuse(request, "confirm/no-such-seat", "game", game->row->name, NULL);
    else if (seat->address)
        confirm_ask(request, CODE_RESET_PASSWORD, seat->address, game, seat);
    else /* whether a seat is empty can be a secret */
        request_say(request, "confirm/reset-sent", NULL);
}

const Command confirm_commands[] = {
    {.syntax = "CONFIRM code", .help = "confirm/help", .traits = HAS_PASSWORD, .run = confirm},
    {.syntax = "RESET PASSWORD seat [code new]",
     .aliases = "RESET PW",
     .help = "confirm/help-reset",
     .traits = HAS_PASSWORD | COSTLY,
     .run = reset_password},
    {0},
};

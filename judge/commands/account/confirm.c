#include "judge/commands/account/confirm.h"

#include "db/answered.h"
#include "db/person.h"
#include "judge/base/entropy.h"
#include "judge/base/limits.h"
#include "judge/commands/account/signon.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/mail/address.h"
#include "judge/play/succession.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"
#include "judge/rulesets/side_list.h"

enum { CODE_BYTES = 8, CODE_LIFE = 3 * DAY };

static void mail_code(Judge *judge, const Code *wanted, const char *name, const Game *game,
                      const Seat *seat)
{
    g_autofree char *secret = entropy_hex(CODE_BYTES);
    Code code = *wanted;
    code.secret = secret;
    code.seat_id = seat ? seat->id : 0;
    code.expires_at = judge->now + CODE_LIFE;
    db_code_add(judge->db, &code);
    char letter[2] = {0};
    if (seat)
        letter[0] = seat_letter(game, seat);
    letter_to_address(judge, code.address, name, "code", secret, "asker", code.asker, "game",
                      game ? game->row->name : "", "letter", letter, NULL);
}

/* Of the two codes of a link, each is the other's mirror. */
static CodePurpose mirror_of(CodePurpose purpose)
{
    return purpose == CODE_JOIN_ASKER ? CODE_ADOPT_ASKER : CODE_JOIN_ASKER;
}

static const char *refusal_of_code(const Request *request, const char *address, bool links)
{
    Judge *judge = request->judge;
    if (address_is_judge(address, judge->config->address) || address_is_robot(address))
        return "account/bad-address";
    if (!judge_allows(judge, "codes", address, LIMIT_CONFIRMATIONS, DAY))
        return "confirm/too-many";
    if (links && !judge_allows(judge, "links asked", request->from, LIMIT_LINKS_ASKED, DAY))
        return "confirm/too-many-links";
    return NULL;
}

void confirm_ask(Request *request, CodePurpose purpose, const char *address, const Game *game,
                 const Seat *seat)
{
    char *other = (char *)address, *asker = (char *)request->from;
    bool links = purpose != CODE_MOVE_SEAT;
    const char *refusal = refusal_of_code(request, address, links);
    if (refusal) {
        request_refuse(request, refusal, NULL);
        return;
    }
    mail_code(request->judge, &(Code){.purpose = purpose, .address = other, .asker = asker},
              links ? "confirm/link" : "confirm/move-seat", game, seat);
    /* The From line may be forged too. The code is not in the answer, which may be copied. */
    if (links)
        mail_code(request->judge,
                  &(Code){.purpose = mirror_of(purpose), .address = asker, .asker = other},
                  "confirm/link-own", NULL, NULL);
    request_say(request, links ? "confirm/both-sent" : "confirm/sent", "address", address, NULL);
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
    db_note_answer(judge->db, code->address);
    if (seat) {
        db_code_delete(judge->db, code->id);
        move_seat(request, game, seat, code->address);
    } else if (!db_code_agree(judge->db, code, mirror_of(code->purpose), judge->now)) {
        request_say(request, "confirm/half", "address", code->address, "other", code->asker, NULL);
    } else if (code->purpose == CODE_JOIN_ASKER) {
        link_addresses(request, code->asker, code->address);
    } else {
        link_addresses(request, code->address, code->asker);
    }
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

/* Where players are hidden, the answer is the same whatever happens: that a seat is the sender's,
 * is empty, or has had its codes would each tell something. Codes are counted by seat, since a
 * count by address would show which seats share an owner. */
static void offer_reset(Request *request, const Game *game, const Seat *seat)
{
    Judge *judge = request->judge;
    bool hidden = !may_know_players(game, NULL) || !may_know_changes(game, NULL, NULL);
    bool sends = seat && seat->address;
    bool spent = sends && !judge_allows(judge, "codes", DIGITS(seat->id), LIMIT_CONFIRMATIONS, DAY);
    if (sends && !spent) {
        Code code = {.purpose = CODE_RESET_PASSWORD,
                     .address = seat->address,
                     .asker = (char *)request->from};
        mail_code(judge, &code, "confirm/reset", game, seat);
    }
    if (!hidden && (!seat || spent))
        request_refuse(request, seat ? "confirm/too-many" : "confirm/no-such-seat", "game",
                       game->row->name, NULL);
    else
        request_say(request, hidden ? "confirm/reset-hidden" : "confirm/reset-sent", "most",
                    DIGITS(LIMIT_CONFIRMATIONS), NULL);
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
    else
        offer_reset(request, game, seat);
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

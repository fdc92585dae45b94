#include "judge/commands/account/signon.h"

#include "db/tally.h"
#include "db/tenure.h"
#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/commands/master/unsupported.h"
#include "judge/game/admission.h"
#include "judge/game/kept_seats.h"
#include "judge/game/password.h"
#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/play/start.h"
#include "judge/play/succession.h"
#include "judge/post/notice.h"
#include "judge/rulesets/side_list.h"

void sign_on(Request *request, Game *game, Seat *seat)
{
    request_act_as(request, game, seat);
    if (!request->copies->len)
        seat->bounced = false;
    if (!game->rules->runs_at_once)
        request_say(request, "signon/done", NULL);
    if (seat_is_open(game, seat) && (seat->presence == PRESENCE_DISORDER || seat->computer)) {
        seat_reclaim(game, seat);
        request_say(request, "signon/back", NULL);
    }
}

void sign_on_by_reply(Request *request, Game *game, Seat *seat)
{
    request->by_reply = true;
    sign_on(request, game, seat);
}

static void remember_password(Request *request, const char *password)
{
    g_free(request->password);
    request->password = g_strdup(password);
}

const char *sign_on_hash(Request *request, const char *password)
{
    remember_password(request, password);
    const char *hash = password_hash(request->judge, password);
    if (!hash)
        request_refuse(request, "signon/too-many-passwords", NULL);
    return hash;
}

bool sign_on_admits(Request *request, const Game *game, Role role)
{
    const char *refusal = request->throttled ? "reply/sign-on-first"
                          : game->row->state == GAME_OVER
                              ? "reply/game-over"
                              : admission_refusal(game, request->from, role);
    if (refusal)
        request_refuse(request, refusal, "game", game->row->name, NULL);
    return !refusal;
}

bool sign_on_is_within_limit(Request *request, unsigned roles, guint most, const char *refusal)
{
    g_autoptr(GArray) games = db_games_of(request->judge->db, request->from, roles);
    if (games->len < most || !request->judge->config->mails_per_hour)
        return true;
    request_refuse(request, refusal, "most", DIGITS(most), NULL);
    return false;
}

bool sign_on_is_prose(const Args *args, int most_words)
{
    static const char *const little_words[] = {
        "a",   "an",  "the",   "some", "no",   "more", "my",   "your", "our",
        "his", "her", "their", "this", "that", "how",  "what", "me",   "it",
        "in",  "on",  "of",    "to",   "for",  "with", "and",  NULL};
    if (args->in_capitals || *args->text == '?')
        return false;
    /* A last second word is the password, which may be anything. */
    for (int i = 0; i < args->count; i++)
        if (text_is_one_of(args->words[i], little_words) && (i != 1 || args->count > 2))
            return true;
    return args->count > most_words;
}

bool sign_on_names_a_game(const Request *request, const char *word)
{
    Db *db = request->judge->db;
    return word && (*word == '?' || db_game_id(db, word) || (*word && db_game_id(db, word + 1)));
}

Game *sign_on_find(Request *request, const char *word, char *letter)
{
    Game *game = *word ? game_named(request->judge, word + 1) : NULL;
    *letter = g_ascii_toupper(*word);
    if (!game) {
        game = game_named(request->judge, word);
        /* A master who forgets his M does not mean to play. */
        bool is_master = game && game_seat_at(game, request->from, ROLE_MASTER) &&
                         !game_seat_at(game, request->from, ROLE_PLAYER);
        *letter = is_master ? 'M' : '?';
    }
    if (!game)
        request_refuse(request, "signon/no-such-game", NULL);
    return game;
}

static bool is_own(const Request *request, const Seat *seat)
{
    return g_strcmp0(seat->address, request->from) == 0 && !request->mail->dmarc_failed;
}

typedef enum { PASSWORD_RIGHT, PASSWORD_WRONG, PASSWORD_UNTRIED } Verdict;

/* Guesses from other addresses are few an hour. The seat's own address is never shut out. */
static Verdict try_password(Request *request, const Seat *seat, const char *password)
{
    Judge *judge = request->judge;
    g_autofree char *key = g_strdup_printf("guess %" G_GINT64_FORMAT, seat->id);
    bool limited = !is_own(request, seat) && judge->config->mails_per_hour;
    if (limited && db_tally(judge->db, key, judge->now) >= LIMIT_WRONG_PASSWORDS)
        return PASSWORD_UNTRIED;
    if (password_matches(judge, seat->password, password))
        return PASSWORD_RIGHT;
    if (limited)
        db_tally_add(judge->db, key, judge->now, HOUR);
    return PASSWORD_WRONG;
}

static void refuse_password(Request *request, const Game *game, char letter, Verdict verdict)
{
    request_refuse(request, verdict == PASSWORD_WRONG ? "signon/wrong-password" : "signon/slowed",
                   "game", game->row->name, "letter", (char[]){letter, '\0'}, NULL);
}

/* Someone who has left, or was ejected, must not get the seat back by his usual sign-on. */
static bool is_old_sign_on(Request *request, const Game *game, const Seat *seat,
                           const char *password)
{
    g_autoptr(Tenure) last = db_tenure_last(request->judge->db, game->row->id, seat->side, true);
    return !seat->address && last && g_strcmp0(last->address, request->from) == 0 &&
           try_password(request, seat, password) == PASSWORD_RIGHT;
}

static void take_over(Request *request, Game *game, Seat *seat, const char *password)
{
    if (is_old_sign_on(request, game, seat, password)) {
        request_refuse(request, "signon/has-left", NULL);
        return;
    }
    if (!sign_on_admits(request, game, ROLE_PLAYER))
        return;
    const char *hash = sign_on_hash(request, password);
    if (!hash)
        return;
    seat_take_over(game, seat, request->from, hash);
    sign_on(request, game, seat);
    request_say(request, "signon/taken-over", "letter", (char[]){seat_letter(game, seat), '\0'},
                "unapproved", FLAG(seat->unapproved), NULL);
    page_break(request->reply);
    view_add_position(game, seat, request->reply);
}

static void sign_on_to_player(Request *request, Game *game, Seat *seat, const char *password)
{
    Verdict verdict = seat->address ? try_password(request, seat, password) : PASSWORD_WRONG;
    if (verdict == PASSWORD_RIGHT)
        sign_on(request, game, seat);
    else if (seat_is_open(game, seat) && !game->settings.casual &&
             g_strcmp0(seat->address, request->from) != 0)
        take_over(request, game, seat, password);
    else
        refuse_password(request, game, seat_letter(game, seat), verdict);
}

bool sign_on_as_promoted(Request *request, Game *game, const char *password)
{
    Seat *own = game_seat_at(game, request->from, ROLE_MASTER);
    if (!own || !password || try_password(request, own, password) != PASSWORD_RIGHT)
        return false;
    sign_on(request, game, own);
    return true;
}

/* A game may have several masters or observers: the sender's own seat, or else any that fits. */
static void sign_on_in_role(Request *request, Game *game, Role role, const char *password)
{
    if (role == ROLE_OBSERVER && sign_on_as_promoted(request, game, password))
        return;
    Seat *own = game_seat_at(game, request->from, role);
    Verdict verdict = PASSWORD_WRONG;
    for_each_seat (seat, game) {
        if (seat->role != role || (own && seat != own))
            continue;
        bool needs_none = role == ROLE_OBSERVER && is_own(request, seat) && !request->throttled;
        verdict = needs_none ? PASSWORD_RIGHT : try_password(request, seat, password);
        if (verdict == PASSWORD_RIGHT) {
            sign_on(request, game, seat);
            return;
        }
    }
    refuse_password(request, game, role == ROLE_MASTER ? 'M' : 'O', verdict);
}

static void join(Request *request, Game *game, const char *password)
{
    if (!sign_on_admits(request, game, ROLE_PLAYER))
        return;
    const char *hash = sign_on_hash(request, password);
    if (!hash)
        return;
    Seat *seat = seat_add(game, ROLE_PLAYER, request->from, hash);
    seat->side = kept_side_of(game, request->from);
    kept_set(game, seat->side, NULL);
    int needed = game_players_needed(game);
    request_act_as(request, game, seat);
    request_say(request, "signon/joined", "needed", needed ? DIGITS(needed) : "", "chooses",
                FLAG(game->board && seat->side == NO_SIDE), NULL);
    notice_send(game, &(Notice){.name = "seat/joined", .about = seat, .to = ROLE_ANY}, "needed",
                needed ? DIGITS(needed) : "", "unapproved", FLAG(seat->unapproved), NULL);
}

static void sign_on_to_any_seat(Request *request, Game *game, const char *password)
{
    Seat *own = game_seat_at(game, request->from, ROLE_PLAYER);
    SideSet open = game->settings.casual ? 0 : seats_open(game);
    if (own)
        sign_on_to_player(request, game, own, password);
    else if (game->row->state == GAME_FORMING && !game_is_full(game))
        join(request, game, password);
    else if (open)
        take_over(request, game, game_player(game, __builtin_ctzll(open)), password);
    else
        request_refuse(request, "signon/no-seat", "game", game->row->name, NULL);
}

/* Whether the words after the password, if any, describe this game. */
static bool options_match(const Game *game, char **options)
{
    for (; *options; options++)
        if (g_ascii_strcasecmp(*options, "gunboat") == 0
                ? !game->settings.gunboat
                : g_ascii_strcasecmp(*options, game->row->variant) != 0)
            return false;
    return true;
}

static void join_oldest_game(Request *request, const char *password, char **options)
{
    g_autoptr(GArray) forming = db_games_in(request->judge->db, GAME_FORMING);
    for (guint i = 0; i < forming->len; i++) {
        Game *game = game_try_listed(request->judge, g_array_index(forming, int64_t, i));
        if (game && !game_is_full(game) && options_match(game, options) &&
            !admission_refusal(game, request->from, ROLE_PLAYER)) {
            join(request, game, password);
            return;
        }
    }
    request_refuse(request, "signon/none-forming", NULL);
}

static void sign_on_by_letter(Request *request, Game *game, char letter, const char *password)
{
    int side = side_with_letter(game->turn, letter);
    if (letter == 'M' || (letter == 'O' && side == NO_SIDE))
        sign_on_in_role(request, game, letter == 'M' ? ROLE_MASTER : ROLE_OBSERVER, password);
    else if (letter == '?')
        sign_on_to_any_seat(request, game, password);
    else if (side != NO_SIDE && game_has_started(game))
        sign_on_to_player(request, game, game_player(game, side), password);
    else
        request_refuse(request, side == NO_SIDE ? "signon/no-such-power" : "signon/not-dealt",
                       "game", game->row->name, NULL);
}

/* A phone likes to put a space after the letter or the question mark. */
static bool letter_stands_apart(const Request *request, const Args *args)
{
    return args->count > 2 && strlen(args->words[0]) == 1 &&
           db_game_id(request->judge->db, args->words[1]);
}

static void signon(Request *request, const Args *args)
{
    bool apart = letter_stands_apart(request, args);
    g_autofree char *seat = g_strconcat(args->words[0], apart ? args->words[1] : NULL, NULL);
    const char *password = args->words[apart + 1];
    char **options = args->words + apart + 2;
    unsupported_drop_options(request, options);
    remember_password(request, password);
    if (g_str_equal(seat, "?")) {
        join_oldest_game(request, password, options);
        return;
    }
    char letter;
    Game *game = sign_on_find(request, seat, &letter);
    if (game && !options_match(game, options))
        request_refuse(request, "signon/other-variant", "game", game->row->name, "variant",
                       game->row->variant, "gunboat", FLAG(game->settings.gunboat), NULL);
    else if (game)
        sign_on_by_letter(request, game, letter, password);
}

/* "Hello, judge" is a greeting, and "Hello Fberezina secret" a sign-on. */
static bool names_a_seat(Request *request, const Args *args)
{
    return args->count >= 2 &&
           (*args->words[0] == '?' || db_game_id(request->judge->db, args->words[0] + 1));
}

static void signoff(Request *request, const Args *args G_GNUC_UNUSED)
{
    request->script.next = request->script.lines->count;
}

const Command signon_commands[] = {
    {.syntax = "SIGNON seat password [variant] [gunboat]",
     .aliases = "LOGIN",
     .help = "signon/help",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = signon},
    {.syntax = "HELLO seat password [variant] [gunboat]",
     .help = "signon/help-hello",
     .traits = SIGNS_ON | HAS_PASSWORD | UNLISTED,
     .run = signon,
     .is_meant = names_a_seat},
    {.syntax = "SIGNOFF [anything...]",
     .help = "signon/help-signoff",
     .traits = ENDS_MAIL,
     .run = signoff},
    {0},
};

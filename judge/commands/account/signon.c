#include "judge/commands/account/signon.h"

#include "judge/actions/seats.h"
#include "judge/base/text.h"
#include "judge/commands/master/unsupported.h"
#include "judge/game/admission.h"
#include "judge/game/seats.h"
#include "judge/game/setup.h"
#include "judge/game/views.h"
#include "judge/rulesets/side_list.h"

void sign_on(Request *request, Game *game, Seat *seat, Proof proof)
{
    request->proof = proof;
    if (request->mail->dmarc_failed)
        request_disown_sender(request, seat->address);
    request_act_as(request, game, seat);
    if (!game->rules->runs_at_once)
        request_say(request, "signon/done", NULL);
    if (act_enter(ACTOR(request), game, seat))
        request_say(request, "signon/back", NULL);
}

const char *sign_on_hash(Request *request, const char *password)
{
    const char *hash = NULL;
    request_keep_secret(request, password);
    request_try(request, hash_password(ACTOR(request), password, &hash));
    return hash;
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

/* Tells a new player of the seat that an action has given him. */
static void welcome(Request *request, const Actor *actor)
{
    Game *game = actor->game;
    Seat *seat = actor->seat;
    if (!game_has_started(game)) {
        int needed = game_players_needed(game);
        request_act_as(request, game, seat);
        request_say(request, game_is_tournament(game) ? "tournament/entered" : "signon/joined",
                    "needed", needed ? DIGITS(needed) : "", "chooses",
                    FLAG(game->board && seat->side == NO_SIDE && seat->password), "by-reply",
                    FLAG(!seat->password), NULL);
        return;
    }
    sign_on(request, game, seat, request->proof);
    request_say(request, "signon/taken-over", "letter", (char[]){seat_letter(game, seat), '\0'},
                "unapproved", FLAG(seat->unapproved), "by-reply", FLAG(!seat->password), NULL);
    page_break(request->reply);
    view_add_position(game, seat, request->reply);
}

static void join(Request *request, Game *game, const char *password)
{
    Actor actor = *ACTOR(request);
    if (request_try(request, act_join(&actor, game, password)))
        welcome(request, &actor);
}

static void sign_on_to_player(Request *request, Game *game, Seat *seat, const char *password)
{
    Actor actor = *ACTOR(request);
    g_autoptr(Refusal) wrong = check_password(&actor, game, seat, password);
    if (!wrong)
        sign_on(request, game, seat, PROOF_PASSWORD);
    else if (!seems_open_to(&actor, game, seat) || g_strcmp0(seat->address, request->from) == 0)
        request_try(request, g_steal_pointer(&wrong));
    else if (request_try(request, act_take_over(&actor, game, seat, password)))
        welcome(request, &actor);
}

bool sign_on_as_promoted(Request *request, Game *game, const char *password)
{
    Seat *own = game_seat_at(game, request->from, ROLE_MASTER);
    if (!own || !password)
        return false;
    g_autoptr(Refusal) wrong = check_password(ACTOR(request), game, own, password);
    if (!wrong)
        sign_on(request, game, own, PROOF_PASSWORD);
    return !wrong;
}

/* A game may have several masters or observers: the sender's own seat, or else any that fits. */
static void sign_on_in_role(Request *request, Game *game, Role role, const char *password)
{
    if (role == ROLE_OBSERVER && sign_on_as_promoted(request, game, password))
        return;
    Seat *own = game_seat_at(game, request->from, role);
    Refusal *wrong = refusal_new("signon/wrong-password", "game", game->row->name, "letter",
                                 role == ROLE_MASTER ? "M" : "O", NULL);
    for_each_seat (seat, game) {
        if (seat->role != role || (own && seat != own))
            continue;
        bool needs_none =
            role == ROLE_OBSERVER && actor_owns(ACTOR(request), seat) && !request->throttled;
        refusal_free(wrong);
        wrong = needs_none ? NULL : check_password(ACTOR(request), game, seat, password);
        if (!wrong) {
            sign_on(request, game, seat, needs_none ? PROOF_NONE : PROOF_PASSWORD);
            return;
        }
    }
    request_try(request, wrong);
}

void sign_on_to_any_seat(Request *request, Game *game, const char *password)
{
    Seat *own = game_seat_at(game, request->from, ROLE_PLAYER);
    request_keep_secret(request, password);
    if (!own)
        join(request, game, password);
    else if (password)
        sign_on_to_player(request, game, own, password);
    else
        request_refuse(request, "friends/has-a-seat", "game", game->row->name, NULL);
}

/* Whether the words after the password, if any, describe this game. */
static bool options_match(const Game *game, char **options)
{
    for (; *options; options++)
        if (g_ascii_strcasecmp(*options, "gunboat") == 0 ? !game->settings.gunboat
            : hiding_named(*options) ? !game_hides_as(game, hiding_named(*options))
                                     : g_ascii_strcasecmp(*options, game->row->variant) != 0)
            return false;
    return true;
}

static void join_oldest_game(Request *request, const char *password, char **options)
{
    g_autoptr(GArray) forming = db_games_in(request->judge->db, GAME_FORMING);
    for (guint i = 0; i < forming->len; i++) {
        Game *game = game_try_listed(request->judge, g_array_index(forming, int64_t, i));
        if (game && game_players_needed(game) > 0 && options_match(game, options) &&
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
    request_keep_secret(request, password);
    if (unsupported_refuse_options(request, options))
        return;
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
    {.syntax = "SIGNON seat password [variant] [fog/blind] [gunboat]",
     .aliases = "LOGIN",
     .help = "signon/help",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = signon},
    {.syntax = "HELLO seat password [variant] [fog/blind] [gunboat]",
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

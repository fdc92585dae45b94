/* JOIN, which may answer an invitation, and needs no password. */
#include "db/token.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/dispatch.h"
#include "judge/commands/reading/syntax.h"

enum { TOKEN_LIFE = 30 * DAY };

/* From now on a reply to the invitation is a reply from the seat. */
static void accept(Request *request, const Question *invitation)
{
    Db *db = request->judge->db;
    db_question_delete(db, invitation->id);
    db_token_add(db, &(ReplyToken){.secret = invitation->secret,
                                   .seat_id = request->seat->id,
                                   .expires_at = request->judge->now + TOKEN_LIFE});
}

static void join(Request *request, const Args *args)
{
    const Question *invitation =
        request->question && request->question->is_invitation ? request->question : NULL;
    /* He may be answering some later mail, such as the rules that he asked for. */
    g_autoptr(Question) latest =
        invitation || args->count
            ? NULL
            : db_invitation_to(request->judge->db, request->from, request->judge->now);
    char letter;
    if (!args->count && !invitation && !latest) {
        request_say(request, "friends/join-which", NULL);
        dispatch_lines(request, "LIST");
        return;
    }
    Game *game = args->count
                     ? game_named(request->judge, args->words[0])
                     : game_with_id(request->judge, (latest ? latest : invitation)->game_id);
    if (!game && args->count)
        game = sign_on_find(request, args->words[0], &letter);
    if (!game)
        return;
    sign_on_to_any_seat(request, game, args->count ? args->words[1] : NULL);
    if (request->seat && invitation && invitation->game_id == game->row->id)
        accept(request, invitation);
    if (request->seat && !request->seat->password)
        request->proof = PROOF_REPLY; /* the rest of the mail can do no more than a reply could */
}

/* "Join me against Italy" is no command, nor is a second JOIN from a friend who has his seat. */
static bool means_to_join(Request *request, const Args *args)
{
    if (!args->count)
        return !request->is_from_a_seat;
    return syntax_names_a_game(request, args->words[0]) ||
           (args->in_capitals && !request->is_from_a_seat);
}

const Command join_commands[] = {
    {.syntax = "JOIN [game] [password]",
     .aliases = "JOIN [THE] GAME|JOIN A GAME|I WANT TO JOIN|ID LIKE TO JOIN",
     .help = "friends/help-join",
     .traits = SIGNS_ON | HAS_PASSWORD,
     .run = join,
     .is_meant = means_to_join},
    {0},
};

/* YES and NO, in reply to a mail that asks something. */
#include "judge/base/text.h"
#include "judge/commands/command.h"
#include "judge/commands/dispatch.h"
#include "judge/post/notice.h"

static void yes(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autofree char *lines = g_strdup(request->question->lines);
    if (!*lines)
        request_say(request, "friends/still-there", NULL);
    dispatch_confirmed(request, lines);
}

static void no(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autoptr(Question) question = g_steal_pointer(&request->question);
    Game *game = game_with_id(request->judge, question->game_id);
    db_question_delete(request->judge->db, question->id);
    if (!question->is_invitation && !*question->lines) {
        dispatch_confirmed(request, "RESIGN"); /* he is no longer there */
        return;
    }
    request_say(request, question->is_invitation ? "friends/declined" : "friends/dropped", NULL);
    if (game && question->is_invitation)
        notice_send(game, &(Notice){.name = "friends/declined-notice", .to = ROLE_MASTER},
                    "address", request->from, NULL);
}

/* What gives something away needs the bare word. An invitation may get a few more. */
static bool answers(Request *request, const Args *args)
{
    const Question *question = request->question;
    return question && (!args->count || question->is_invitation);
}

static bool is_a_plain_yes(Request *request, const Args *args)
{
    static const char *const doubts[] = {"but",   "if", "unless", "maybe",  "not",   "no",
                                         "never", "t",  "cannot", "though", "later", NULL};
    g_auto(GStrv) words = g_strsplit_set(args->text, " ,.!'", -1);
    for (char **word = words; *word; word++)
        if (text_is_one_of(*word, doubts))
            return false;
    return answers(request, args) && !strchr(args->text, '?');
}

/* "No problem, I'm in" is not one. */
static bool is_a_plain_no(Request *request, const Args *args)
{
    return answers(request, args) && !g_ascii_isalpha(*args->text);
}

const Command answer_commands[] = {
    {.syntax = "YES [words...]",
     .aliases = "Y|YEP|YEAH|OK|OKAY|SURE|CONFIRM|[I] ACCEPT|I AM IN|IM IN|COUNT ME IN|SIGN ME "
                "UP|SOUNDS GOOD|ID LOVE TO|[I] [AM] [STILL] HERE|IM [STILL] HERE",
     .help = "friends/help-yes",
     .traits = EVERYDAY,
     .run = yes,
     .is_meant = is_a_plain_yes},
    {.syntax = "NO [words...]",
     .aliases = "NOPE|NO THANKS|[I] DECLINE",
     .help = "friends/help-no",
     .traits = EVERYDAY,
     .run = no,
     .is_meant = is_a_plain_no},
    {0},
};

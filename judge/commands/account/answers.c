/* YES and NO, in reply to a mail that asks something. */
#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/commands/dispatch.h"
#include "judge/commands/reading/reader.h"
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

static bool gives_something_away(const Question *question)
{
    return !question->is_invitation && *question->lines;
}

static bool has_only_glad_words(const char *text)
{
    static const char *const glad[] = {
        "",      "i",      "m",      "d",          "ll",    "s",    "am",     "will", "would",
        "in",    "love",   "like",   "to",         "play",  "join", "count",  "me",   "yes",
        "sure",  "of",     "course", "let",        "do",    "it",   "sounds", "good", "fun",
        "great", "please", "thanks", "definitely", "happy", "game", NULL};
    g_auto(GStrv) words = g_strsplit_set(text, " ,.!':)", -1);
    for (char **word = words; *word; word++)
        if (!text_is_one_of(*word, glad))
            return false;
    return true;
}

/* "Yes" with "Actually, I will stay" below it is none. */
static bool is_a_plain_yes(Request *request, const Args *args)
{
    if (!answers(request, args) || !has_only_glad_words(args->text))
        return false;
    Script ahead = request->script;
    g_autoptr(Question) question = g_steal_pointer(&request->question); /* so that none is a yes */
    bool has_second_thoughts = false;
    for (int count = 0;
         gives_something_away(question) && count < LIMIT_SKIPPED_LINES && !has_second_thoughts;
         count++) {
        g_autoptr(Reading) line = read_next(request, &ahead);
        has_second_thoughts = line && line->kind == READ_PROSE && !reading_is_courtesy(line);
    }
    request->question = g_steal_pointer(&question);
    return !has_second_thoughts;
}

static bool is_a_loose_yes(Request *request, const Args *args)
{
    return is_a_plain_yes(request, args) && !gives_something_away(request->question);
}

/* "No problem, I'm in" is not one. */
static bool is_a_plain_no(Request *request, const Args *args)
{
    return answers(request, args) && !g_ascii_isalpha(*args->text);
}

const Command answer_commands[] = {
    {.syntax = "YES [words...]",
     .aliases = "Y|CONFIRM",
     .help = "friends/help-yes",
     .traits = EVERYDAY,
     .run = yes,
     .is_meant = is_a_plain_yes},
    {.syntax = "OK [words...]",
     .aliases = "OKAY|YEP|YEAH|SURE|[I] ACCEPT|I AM IN|IM IN|COUNT ME IN|SIGN ME UP|SOUNDS GOOD|ID "
                "LOVE TO|[I] [AM] STILL HERE|IM [STILL] HERE",
     .help = "friends/help-yes",
     .traits = EVERYDAY | UNLISTED,
     .run = yes,
     .is_meant = is_a_loose_yes},
    {.syntax = "NO [words...]",
     .aliases = "NOPE|NO THANKS|[I] DECLINE",
     .help = "friends/help-no",
     .traits = EVERYDAY,
     .run = no,
     .is_meant = is_a_plain_no},
    {0},
};

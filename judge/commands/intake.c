#include "judge/commands/intake.h"

#include "db/answered.h"
#include "db/person.h"
#include "db/seen.h"
#include "db/token.h"
#include "db/trust.h"
#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/commands/account/signon.h"
#include "judge/commands/answer.h"
#include "judge/commands/choose_lines.h"
#include "judge/commands/dispatch.h"
#include "judge/commands/finish.h"
#include "judge/commands/info/welcome.h"
#include "judge/commands/player/press_reply.h"
#include "judge/commands/reading/mask.h"
#include "judge/play/transaction.h"
#include "judge/post/bounces.h"
#include "judge/post/mailing.h"

enum { MEMORY_OF_MAIL = 30 * DAY };

static char *masked_text(const MailLines *lines)
{
    g_autofree char *text = script_whole_text(lines);
    return mask_all_that_may_be_secret(text);
}

/* What a mail is known again by, or NULL. A fast hash of a password would give it away, so they
 * are masked first. */
static char *digest_of(const Inbound *mail)
{
    const char *stamp = mail->message_id ? mail->message_id : mail->date;
    if (!stamp)
        return NULL;
    g_autofree char *body = masked_text(mail->lines);
    g_autoptr(GString) whole = g_string_new(NULL);
    g_string_printf(whole, "%s\n%s\n%s", mail->from, stamp, body);
    for (guint i = 0; i < mail->files->len; i++) {
        g_autofree char *file = masked_text(mail->files->pdata[i]);
        g_string_append_printf(whole, "\n%s", file);
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole->str, -1);
}

static void refuse_unreadable(Request *request)
{
    static const char *const reasons[] = {
        [INBOUND_NO_TEXT] = "reply/no-text",
        [INBOUND_ENCRYPTED] = "reply/encrypted",
        [INBOUND_TOO_BIG] = "reply/too-big",
        [INBOUND_TOO_MUCH_TEXT] = "reply/too-big",
        [INBOUND_TOO_DEEP] = "reply/too-elaborate",
        [INBOUND_TOO_MANY_PARTS] = "reply/too-elaborate",
    };
    request_refuse(request, reasons[request->mail->problem], "mail", DIGITS(LIMIT_MAIL_BYTES >> 20),
                   "text", DIGITS(LIMIT_TEXT_BYTES >> 20), "depth", DIGITS(LIMIT_MIME_DEPTH),
                   "parts", DIGITS(LIMIT_MIME_PARTS), NULL);
}

/* The seat that the mail's token stands for, if it comes from that seat's own address. */
static Seat *seat_of_token(Request *request, Game **game)
{
    Judge *judge = request->judge;
    const Inbound *mail = request->mail;
    g_autoptr(ReplyToken) token = mail->token ? db_token(judge->db, mail->token, judge->now) : NULL;
    if (!token)
        return NULL;
    *game = game_with_id(judge, db_seat_game(judge->db, token->seat_id));
    Seat *seat = *game ? game_seat_with_id(*game, token->seat_id) : NULL;
    if (!seat || g_strcmp0(seat->address, request->from) != 0)
        return NULL;
    request->press_id = token->press_id;
    /* Whoever is master and player with no password has one seat, as far as he knows. */
    Seat *player = seat->password ? NULL : game_seat_at(*game, seat->address, ROLE_PLAYER);
    return seat->role == ROLE_MASTER && player && !player->password ? player : seat;
}

static Question *question_of_token(const Request *request)
{
    const Inbound *mail = request->mail;
    g_autoptr(Question) question =
        mail->token && !mail->dmarc_failed
            ? db_question(request->judge->db, mail->token, request->judge->now)
            : NULL;
    return question && g_str_equal(question->address, request->from) ? g_steal_pointer(&question)
                                                                     : NULL;
}

/* For a mail that did nothing, or was refused for want of a sign-on. */
static void point_the_way(Request *request)
{
    const Question *question = request->question;
    bool idle = !request->understood && !request->refusals;
    if (request->seat) {
        if (idle)
            request_say(request, "reply/nothing", NULL);
        if (idle && request->prose_spoke && request->game->board &&
            request->seat->role == ROLE_PLAYER)
            page_add(request->reply, "reply/what-fits", "forming",
                     FLAG(!game_has_started(request->game)), "master",
                     FLAG(game_seat_at(request->game, request->from, ROLE_MASTER)), NULL);
    } else if (question && idle) {
        request_say(request, "friends/invitation-stands", "line", question->lines, NULL);
    } else if (request->mail->token && !request->is_from_a_seat && !question &&
               (idle || request->refusals)) {
        request_say(request, "reply/token-not-good", NULL);
    } else if (idle) {
        g_string_truncate(request->reply->text, 0);
        welcome_add(request);
    }
}

static void read_mail(Request *request)
{
    const Inbound *mail = request->mail;
    Game *game = NULL;
    Seat *seat = mail->dmarc_failed ? NULL : seat_of_token(request, &game);
    if (seat)
        db_note_answer(request->judge->db, seat->address);

    request->is_from_a_seat = seat != NULL;
    request->question = question_of_token(request);
    if (request->question)
        db_note_answer(request->judge->db, request->from);

    /* For now, so that his orders and everyday words count as commands. */
    request->game = seat ? game : NULL;
    request->seat = seat;
    if (!request->press_id)
        choose_lines(request);
    request->game = NULL;
    request->seat = NULL;

    bool signs_on = request->press_id
                        ? press_reply_signs_on(request)
                        : lines_have_command(request, request->script.lines, SIGNS_ON);
    if (seat && !signs_on)
        sign_on(request, game, seat, PROOF_REPLY);
    else
        request->press_id = 0;
    if (request->press_id)
        press_reply(request);
    else
        dispatch_script(request);

    point_the_way(request);
}

/* A player's own reply can fail the check on its way, and he must hear that it was lost. Those
 * notices are counted apart, so that a forger who has no token cannot use them up. */
static void tell_of_forgery(Request *request)
{
    Game *game = NULL;
    bool is_reply = seat_of_token(request, &game) != NULL;
    if (judge_allows(request->judge, is_reply ? "forged reply" : "forged", request->from,
                     LIMIT_FORGERY_NOTICES, is_reply ? HOUR : DAY))
        letter_of_kind(request->judge, is_reply ? MAIL_PROMPT : MAIL_OBSERVER, request->from,
                       "guard/forged", NULL);
}

static void take_mail(Judge *judge, void *data)
{
    const Inbound *mail = data;
    bounce_take(judge, mail);
    if (mail->from_machine || db_is_blocked(judge->db, mail->from))
        return;
    g_autofree char *digest = digest_of(mail);
    if (digest && db_seen(judge->db, digest, judge->now))
        return;
    db_trust_note(judge->db, judge->config->trusted_server, judge->now, mail->checked);
    g_autoptr(Request) request = request_new(judge, mail);
    int most = judge->config->mails_per_hour;
    request->throttled = mail->dmarc_failed || !judge_allows(judge, "mail", mail->from, most, HOUR);
    if (mail->problem != INBOUND_READABLE)
        refuse_unreadable(request);
    else
        read_mail(request);

    if (db_failed(judge->db))
        return;
    /* It leaves no trace, so that a true copy of it would still count. */
    if (mail->dmarc_failed && !request->seat) {
        tell_of_forgery(request);
        return;
    }
    if (digest)
        db_seen_add(judge->db, digest, judge->now + MEMORY_OF_MAIL);
    finish_reply(request);
    if (request->seat || !request->throttled)
        answer_send(request);
    else if (judge_allows(judge, "told", mail->from, 1, HOUR))
        letter_to_address(judge, mail->from, "reply/throttled", "most", DIGITS(most), NULL);
    finish_game(request);
}

static void report_damage(Judge *judge, void *problem)
{
    letter_to_keeper(judge, problem);
}

bool intake_mail(Judge *judge, const Inbound *mail, GError **error)
{
    GError *failure = NULL;
    if (judge_transact(judge, take_mail, (void *)mail, &failure))
        return true;
    if (g_error_matches(failure, JUDGE_ERROR, JUDGE_ERROR_DATA))
        judge_transact(judge, report_damage, failure->message, NULL);
    g_propagate_error(error, failure);
    return false;
}

#include "judge/commands/answer.h"

#include "judge/actions/spending.h"
#include "judge/commands/reading/mask.h"
#include "judge/mail/token.h"
#include "judge/post/buttons.h"
#include "judge/post/mailing.h"
#include "judge/post/questions.h"
#include "judge/post/silent.h"

/* Their subject, without what earlier rounds of replies have added. */
static char *bare_subject(const Request *request)
{
    g_autofree char *code = g_regex_escape_string(request->judge->config->code, -1);
    g_autofree char *pattern = g_strdup_printf(
        "^(\\s*((re|aw|sv|fwd?)\\s*:|\\[[^]]*(flag|late!)\\]|%s:(\\w+ - \\S+)?))*\\s*", code);
    g_autoptr(GRegex) prefixes = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    char *bare = g_regex_replace_literal(prefixes, request->mail->subject, -1, 0, "", 0, NULL);
    return bare ? bare : g_strdup("");
}

static bool holds_a_sign_on(const Request *request, const char *subject)
{
    g_autofree char *folded = g_utf8_casefold(subject, -1);
    g_autofree char *password = request->password ? g_utf8_casefold(request->password, -1) : NULL;
    return mask_may_hold_a_secret(request, subject) || (password && strstr(folded, password));
}

static char *reply_subject(const Request *request, const Game *game, bool with_theirs)
{
    g_autofree char *bare = bare_subject(request);
    const char *theirs = with_theirs && !holds_a_sign_on(request, bare) ? bare : "";
    g_autofree char *subject = game ? letter_subject(game, NULL, theirs)
                                    : g_strconcat(request->judge->config->code, ": ", theirs, NULL);
    return g_strchomp(phrase(request->judge->templates, "reply/subject", "flag",
                             FLAG(request->refusals || request->order_refused), "subject", subject,
                             NULL));
}

static Page *opening(const Request *request, const Game *game, const char *reader)
{
    Page *page = page_new(request->judge->templates);
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, game, reader);
    letter_banner(request->judge, game, NULL, game ? game->row->deadline : 0, zone, page);
    return page;
}

/* The seat that a reply to the reply may act for: only one at the reader's own address. */
static const Seat *seat_to_invite(const Request *request, const Seat *seat, const char *reader)
{
    return seat && !request_is_resigning(request, seat) && g_strcmp0(seat->address, reader) == 0
               ? seat
               : NULL;
}

static void send_to_sender(Request *request)
{
    const Inbound *mail = request->mail;
    const Game *game = request->game ? request->game : request->banner_game;
    g_autoptr(Page) page = opening(request, game, request->from);
    page_add_text(page, request->reply->text->str);
    g_autofree char *subject = reply_subject(request, game, true);
    g_autofree char *thread = g_strstrip(g_strjoin(" ", mail->references ? mail->references : "",
                                                   mail->message_id ? mail->message_id : "", NULL));
    OutboxRow row = {.recipient = request->from,
                     .subject = subject,
                     .in_reply_to = mail->message_id,
                     .thread = *thread ? thread : NULL,
                     .is_answer = true,
                     .text = page->text->str,
                     .picture_id = request->picture};
    const Seat *seat = seat_to_invite(request, request->signed_on, request->from);
    g_autofree char *html =
        request->buttons && !request->picture
            ? buttons_page(request->judge, request->from, request->reply->text->str,
                           request->buttons, seat != NULL)
            : NULL;
    row.html = html;
    int64_t id = letter_queue(request->judge, game, seat, 0, &row);
    if (request->asked->len)
        question_pose(request->judge, game, id, request->asked->str);
    for (guint i = 0; i < request->attachments->len; i++) {
        AttachmentRow *file = request->attachments->pdata[i];
        file->outbox_id = id;
        db_attachment_add(request->judge->db, file);
    }
}

static void send_copy(Request *request, const ReplyCopy *copy)
{
    const Game *game = request->game;
    const Seat *seat = game_seat_with_id(game, copy->seat_id);
    if (seat && seat->role == ROLE_OBSERVER && !silent_allows(request->judge, copy->address))
        return;
    g_autoptr(GString) part =
        g_string_new_len(request->reply->text->str + copy->start, copy->length);
    g_autoptr(Page) page = opening(request, game, copy->address);
    page_add_wrapped(page, seat == request->signed_on ? "reply/copy" : "reply/copy-from-master",
                     "from", request->from, NULL);
    page_break(page);
    page_add_text(page, part->str + strspn(part->str, "\n"));
    g_autofree char *subject = reply_subject(request, game, false);
    g_autofree char *thread = token_thread_id(request->judge->config->address, game->row->name);
    OutboxRow row = {.recipient = copy->address,
                     .subject = subject,
                     .in_reply_to = thread,
                     .thread = thread,
                     .text = page->text->str};
    letter_queue(request->judge, game, seat_to_invite(request, seat, copy->address), 0, &row);
}

void answer_send(Request *request)
{
    const char *owner = request->signed_on ? request->signed_on->address : NULL;
    g_autoptr(Refusal) spent = request->throttled ? may_spend(ACTOR(request)) : NULL;
    if (spent) {
        if (owner && judge_allows(request->judge, "unanswered", owner, 1, HOUR))
            letter_to_address(request->judge, owner, "guard/unanswered", "game",
                              request->game->row->name, NULL);
        return;
    }
    /* Past its limit, an address gets answers only as the seat's own. */
    if (!request->throttled || g_strcmp0(owner, request->from) == 0)
        send_to_sender(request);
    answer_send_copies(request);
}

void answer_send_copies(Request *request)
{
    for (guint i = 0; i < request->copies->len; i++)
        send_copy(request, &g_array_index(request->copies, ReplyCopy, i));
}

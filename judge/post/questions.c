#include "judge/post/questions.h"

#include "db/question.h"
#include "judge/base/entropy.h"
#include "judge/mail/token.h"
#include "judge/post/buttons.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"

enum { QUESTION_LIFE = 3 * DAY, INVITATION_LIFE = 30 * DAY };

void question_pose(Judge *judge, const Game *game, int64_t outbox_id, const char *lines)
{
    g_autoptr(OutboxRow) mail = db_outbox_row(judge->db, outbox_id);
    g_autofree char *token = mail ? token_from_ids(mail->message_id) : NULL;
    if (token)
        db_question_add(judge->db,
                        &(Question){.secret = token,
                                    .address = mail->recipient,
                                    .game_id = game->row->id,
                                    .lines = (char *)lines,
                                    .expires_at = judge->now + QUESTION_LIFE},
                        judge->now);
}

void question_invite(Game *game, const char *asker, const char *address)
{
    Judge *judge = game->judge;
    g_autofree char *token = entropy_hex(TOKEN_BYTES);
    g_autofree char *join = g_strconcat("JOIN ", game->row->name, NULL);
    db_question_add(judge->db,
                    &(Question){.secret = token,
                                .address = (char *)address,
                                .game_id = game->row->id,
                                .is_invitation = true,
                                .lines = join,
                                .expires_at = judge->now + INVITATION_LIFE},
                    judge->now);

    g_autoptr(Page) page = page_new(judge->templates);
    g_autofree char *link = letter_link(game);
    page_add_wrapped(page,
                     game_is_tournament(game) ? "tournament/invitation" : "friends/invitation",
                     "link", link, "asker", asker, "game", game->row->name, "variant",
                     game->turn->variant, "board", FLAG(game->board), NULL);
    char *text = letter_split(page->text->str);
    g_autofree char *subject = g_strconcat(judge->config->code, ": ", page->text->str, NULL);
    g_autofree char *html = buttons_page(judge, address, text, "friends/invitation-buttons", true);
    letter_queue_with_token(judge, game, NULL, token,
                            &(OutboxRow){.recipient = (char *)address,
                                         .subject = subject,
                                         .text = text,
                                         .html = html,
                                         .kind = MAIL_PROMPT});
}

void question_roll_call(Game *game, const Seat *seat, Time until)
{
    Judge *judge = game->judge;
    g_autoptr(Facts) facts = notice_facts(game, &(Notice){.about = seat, .dates = {until}}, seat);
    g_autoptr(Page) page = page_new(judge->templates);
    page_add_wrapped_facts(page, "friends/roll-call", facts);
    char *text = letter_split(page->text->str);
    g_autofree char *html =
        buttons_page(judge, seat->address, text, "friends/roll-call-buttons", true);
    question_pose(
        judge, game,
        letter_send(
            game, seat,
            &(Letter){.what = page->text->str, .text = text, .html = html, .kind = MAIL_PROMPT}),
        "");
}

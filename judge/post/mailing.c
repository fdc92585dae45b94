#include "judge/post/mailing.h"

#include "db/person.h"
#include "db/tally.h"
#include "db/token.h"
#include "judge/base/date.h"
#include "judge/game/seats.h"
#include "judge/mail/address.h"
#include "judge/mail/calendar.h"
#include "judge/mail/token.h"
#include "judge/post/buttons.h"
#include "judge/post/silent.h"

enum { TOKEN_LIFE = 30 * DAY };

static char *issue_token(Judge *judge, const Seat *seat, int64_t press_id)
{
    char *secret = token_new(judge->now);
    db_token_add(judge->db, &(ReplyToken){.secret = secret,
                                          .seat_id = seat->id,
                                          .press_id = press_id,
                                          .expires_at = judge->now + TOKEN_LIFE});
    return secret;
}

/* The body of the mail that it starts needs no password, since it comes from the observer. */
static char *unsubscribe_link(const Game *game)
{
    return g_strdup_printf("mailto:%s?subject=unsubscribe%%20%s&body=OBSERVE%%20%s%%0D%%0ARESIGN",
                           game->judge->config->address, game->row->name, game->row->name);
}

static char *join_ids(const char *first, const char *second)
{
    return first && second ? g_strjoin(" ", first, second, NULL) : g_strdup(first ? first : second);
}

/* Whoever has orders to give, or a game to run, is waiting for his answer. */
static MailKind kind_of_answer(Judge *judge, const Seat *seat, const char *address)
{
    bool has_a_part = seat ? seat->role != ROLE_OBSERVER : db_has_a_part(judge->db, address);
    return has_a_part ? MAIL_PROMPT : MAIL_NOTICE;
}

static char *list_id_of(const Game *game)
{
    return g_strjoin(".", game->row->name, address_domain(game->judge->config->address), NULL);
}

void letter_drop_news(const Game *game)
{
    g_autofree char *list_id = list_id_of(game);
    for_each_seat (seat, game)
        if (seat->address)
            db_outbox_drop_news(game->judge->db, seat->address, list_id);
}

int64_t letter_queue(Judge *judge, const Game *game, const Seat *seat, int64_t press_id,
                     const OutboxRow *mail)
{
    g_autofree char *token = seat ? issue_token(judge, seat, press_id) : NULL;
    return letter_queue_with_token(judge, game, seat, token, mail);
}

int64_t letter_queue_with_token(Judge *judge, const Game *game, const Seat *seat, const char *token,
                                const OutboxRow *mail)
{
    const char *address = judge->config->address;

    g_autofree char *reference = token ? token_reference(address, token) : NULL;
    g_autofree char *message_id = token_message_id(address, token);
    g_autofree char *thread = join_ids(mail->thread, reference);
    g_autofree char *reply_to =
        token && judge->config->plus_addresses ? token_reply_address(address, token) : NULL;
    g_autofree char *list_id = game ? list_id_of(game) : NULL;
    g_autofree char *unsubscribe =
        game && seat && seat->role == ROLE_OBSERVER ? unsubscribe_link(game) : NULL;

    g_autofree char *html = buttons_address(mail->html, reply_to ? reply_to : address);

    OutboxRow row = *mail;
    row.html = html;
    row.message_id = message_id;
    row.thread = thread;
    row.reply_to = reply_to;
    row.list_id = game ? list_id : mail->list_id;
    row.list_unsubscribe = game ? unsubscribe : mail->list_unsubscribe;
    row.created_at = judge->now;
    if (row.is_answer)
        row.kind = kind_of_answer(judge, seat, row.recipient);
    int64_t id = db_outbox_add(judge->db, &row);
    g_array_append_val(judge->queued, id);
    return id;
}

char *letter_subject(const Game *game, const char *phase, const char *what)
{
    return g_strchomp(g_strdup_printf("%s:%s - %s %s", game->judge->config->code, game->row->name,
                                      phase ? phase : game->turn->phase, what));
}

static char *deadline_calendar(const Game *game)
{
    const Judge *judge = game->judge;
    g_autofree char *uid = g_strdup_printf("%s.%d@%s", game->row->name, game->turn->number,
                                           address_domain(judge->config->address));
    g_autofree char *summary = phrase(judge->templates, "letter/calendar", "game", game->row->name,
                                      "phase", game->turn->phase, NULL);
    return calendar_text(&(CalendarEvent){.uid = uid,
                                          .sequence = game->row->revision,
                                          .stamp = judge->now,
                                          .start = game->row->deadline,
                                          .summary = summary});
}

static bool is_wanted(const Person *reader, const Letter *letter)
{
    if (letter->is_report)
        return reader->appetite != APPETITE_LEAST;
    return reader->appetite == APPETITE_ALL || letter->kind >= MAIL_PROMPT;
}

static MailKind kind_for(const Game *game, const Seat *to, const Letter *letter)
{
    const Side *side = seat_side(game, to);
    bool only_watches = to->role == ROLE_OBSERVER || (side && !side->alive);
    return only_watches && letter->kind != MAIL_PROMPT ? MIN(letter->kind, MAIL_OBSERVER)
                                                       : letter->kind;
}

/* An address that is known to be dead is not waited for again. */
static bool holds_the_clock(const Game *game, const Seat *to, const Letter *letter)
{
    return letter->kind == MAIL_TURN && !letter->reprieve && game->row->state == GAME_RUNNING &&
           !game->settings.casual && seat_is_awaited(game, to) && !to->computer && !to->bounced;
}

char *letter_link(const Game *game)
{
    const char *site = game->judge->config->web_url;
    return site ? g_strconcat(site, "/games/", game->row->name, NULL) : NULL;
}

static Page *with_link(const Game *game, const char *text)
{
    Page *page = page_new(game->judge->templates);
    g_string_append(page->text, text);
    g_autofree char *link = letter_link(game);
    if (link) {
        page_break(page);
        page_add(page, "letter/link", "link", link, NULL);
    }
    return page;
}

int64_t letter_send(Game *game, const Seat *to, const Letter *letter)
{
    Judge *judge = game->judge;
    g_autoptr(Person) reader = to->address ? db_person(judge->db, to->address) : NULL;
    if (!reader || !is_wanted(reader, letter))
        return 0;
    bool unasked = to->role == ROLE_OBSERVER && !letter->is_report;
    if (unasked && !silent_allows(judge, to->address))
        return 0;
    bool extras = !reader->text_only;
    bool has_deadline = game->row->state == GAME_RUNNING && !game->settings.casual;
    g_autofree char *calendar =
        extras && letter->calendar && has_deadline ? deadline_calendar(game) : NULL;
    g_autofree char *plain_subject = letter_subject(game, letter->phase, letter->what);
    g_autofree char *subject = join_ids(letter->prefix, plain_subject);
    g_autofree char *thread =
        token_thread_id(judge->config->address, letter->thread ? letter->thread : game->row->name);
    g_autoptr(Page) body = with_link(game, letter->text);
    if (unasked && silent_is_spent(judge, to->address)) {
        page_break(body);
        page_add_wrapped(body, "guard/last-unasked", NULL);
    }
    OutboxRow mail = {.recipient = to->address,
                      .subject = subject,
                      .in_reply_to = thread,
                      .thread = thread,
                      .text = body->text->str,
                      .html = extras ? (char *)letter->html : NULL,
                      .calendar = calendar,
                      .picture_id = extras ? letter->picture : 0,
                      .kind = kind_for(game, to, letter),
                      .holds_game = holds_the_clock(game, to, letter) ? game->row->id : 0,
                      .may_bundle = letter->kind <= MAIL_PRESS && !letter->html &&
                                    !letter->picture && !letter->calendar};
    return letter_queue(judge, game, to, letter->press_id, &mail);
}

bool letter_is_due(const Game *game, const Seat *seat, unsigned roles)
{
    if (!seat->address || !(seat->role & roles))
        return false;
    unsigned earlier_roles = roles & (seat->role - 1);
    return !earlier_roles || !game_seat_at(game, seat->address, earlier_roles);
}

char *letter_split(char *text)
{
    char *end = text + strcspn(text, "\n");
    char *body = end + strspn(end, "\n");
    *end = '\0';
    return body;
}

static void write_to_address(Judge *judge, MailKind kind, const char *address, const char *name,
                             va_list pairs)
{
    g_autoptr(Page) page = page_new(judge->templates);
    page_add_valist(page, name, pairs);
    char *body = letter_split(page->text->str);
    g_autofree char *subject = g_strconcat(judge->config->code, ": ", page->text->str, NULL);
    OutboxRow mail = {.recipient = (char *)address, .subject = subject, .text = body, .kind = kind};
    letter_queue(judge, NULL, NULL, 0, &mail);
}

void letter_to_address(Judge *judge, const char *address, const char *name, ...)
{
    va_list pairs;
    va_start(pairs, name);
    write_to_address(judge, MAIL_PROMPT, address, name, pairs);
    va_end(pairs);
}

void letter_of_kind(Judge *judge, MailKind kind, const char *address, const char *name, ...)
{
    va_list pairs;
    va_start(pairs, name);
    write_to_address(judge, kind, address, name, pairs);
    va_end(pairs);
}

void letter_to_keeper(Judge *judge, const char *problem)
{
    g_message("%s", problem);
    g_autofree char *key = g_strconcat("keeper ", problem, NULL);
    if (judge->config->keeper && db_tally_add(judge->db, key, judge->now, DAY) == 1)
        letter_to_address(judge, judge->config->keeper, "letter/keeper", "problem", problem, NULL);
}

void letter_banner(const Judge *judge, const Game *game, const char *phase, Time deadline,
                   GTimeZone *zone, Page *page)
{
    g_string_append_c(page->text, '\n');
    if (!game) {
        page_add(page, "letter/banner-judge", "code", judge->config->code, NULL);
    } else {
        g_autofree char *name = g_strdup(game->row->name);
        name[0] = g_ascii_toupper(name[0]);
        g_autofree char *date =
            deadline && game_shows_deadline(game) ? date_format(deadline, zone) : NULL;
        page_add(page, "letter/banner", "code", judge->config->code, "game", name, "variant",
                 game->turn->variant, "gunboat", FLAG(game->settings.gunboat), "phase",
                 phase ? phase : game->turn->phase, "over",
                 FLAG(!phase && game->row->state == GAME_OVER), "deadline", date, NULL);
    }
    page_break(page);
}

GTimeZone *reader_zone(const Judge *judge, const Game *game, const char *address)
{
    g_autoptr(Person) reader = address ? db_person(judge->db, address) : NULL;
    GTimeZone *own = reader && reader->timezone ? zone_find(reader->timezone) : NULL;
    if (own)
        return own;
    return game ? game_zone(game) : g_time_zone_ref(judge->zone);
}

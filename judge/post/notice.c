#include "judge/post/notice.h"

#include "db/history.h"
#include "judge/base/date.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/post/mailing.h"

static void set_date(Facts *facts, const char *name, Time time, GTimeZone *zone)
{
    g_autofree char *date = time ? date_format(time, zone) : NULL;
    facts_set(facts, name, date, NULL);
}

static void set_seat(Facts *facts, const Game *game, const Notice *notice, const Seat *reader)
{
    const Seat *seat = notice->about;
    Templates *templates = game->judge->templates;
    bool known = !notice->lapse || may_know_lapses(game, reader, seat);
    g_autofree char *power =
        known ? seat_title(game, seat) : phrase(templates, "seat/a-power", NULL);
    g_autofree char *address =
        known && may_know_author(game, reader, seat) ? shown_address(game, reader, seat) : NULL;
    bool has_title = seat->role != ROLE_PLAYER || seat_side(game, seat);
    g_autofree char *who = phrase(templates, "seat/who", "address", address, "power",
                                  known && has_title ? power : "", NULL);
    facts_set(facts, "who", who, "power", power, "letter",
              known ? (char[]){seat_letter(game, seat), '\0'} : "?", "you", FLAG(seat == reader),
              NULL);
}

static void set_sides(Facts *facts, const Game *game, const Notice *notice, const Seat *reader)
{
    Templates *templates = game->judge->templates;
    bool known = !notice->lapse || may_know_lapses(game, reader, NULL);
    g_autofree char *powers = known ? names_of(game->turn, notice->sides, templates)
                                    : phrase(templates, "seat/some-powers", NULL);
    g_autofree char *letters = known ? initials_of(game->turn, notice->sides) : g_strdup("?");
    facts_set(facts, "powers", powers, "letters", letters, "several",
              FLAG(!known || (notice->sides & (notice->sides - 1))), NULL);
}

Facts *notice_facts(const Game *game, const Notice *notice, const Seat *reader)
{
    Facts *facts = facts_new();
    g_autoptr(GTimeZone) zone = reader_zone(game->judge, game, reader ? reader->address : NULL);
    facts_set(facts, "game", game->row->name, "phase", game->turn->phase, "master",
              FLAG(reader && reader->role == ROLE_MASTER), "player",
              FLAG(reader && reader->role == ROLE_PLAYER), NULL);
    set_date(facts, "deadline", game->row->deadline, zone);
    set_date(facts, "grace", game->row->grace, zone);
    set_date(facts, "earliest", game->row->earliest, zone);
    set_date(facts, "date", notice->dates[0], zone);
    set_date(facts, "date2", notice->dates[1], zone);
    if (notice->about)
        set_seat(facts, game, notice, reader);
    set_sides(facts, game, notice, reader);
    return facts;
}

/* What befalls a reader's own seat is his to act on. */
static MailKind kind_for(const Notice *notice, const Seat *reader)
{
    if (notice->calendar)
        return MAIL_TURN;
    bool his_lapse =
        notice->lapse && reader->side != NO_SIDE && notice->sides & SIDE_BIT(reader->side);
    return reader == notice->about || his_lapse ? MAX(notice->kind, MAIL_PROMPT) : notice->kind;
}

/* Mails the notice to one reader, or with no reader enters it in the history. */
static void deliver(Game *game, const Notice *notice, const Seat *reader, va_list pairs)
{
    g_autoptr(Facts) facts = notice_facts(game, notice, reader);
    va_list copy;
    va_copy(copy, pairs);
    facts_set_valist(facts, copy);
    va_end(copy);

    g_autoptr(Page) page = page_new(game->judge->templates);
    page_add_wrapped_facts(page, notice->name, facts);
    if (notice->verbatim) {
        page_break(page);
        page_add_text(page, notice->verbatim);
    }
    char *subject = page->text->str;
    char *body = letter_split(subject);
    if (reader)
        letter_send(game, reader,
                    &(Letter){.what = subject,
                              .prefix = notice->prefix,
                              .text = body,
                              .calendar = notice->calendar,
                              .kind = kind_for(notice, reader),
                              .reprieve = notice->reprieve});
    else
        db_history_add(game->judge->db, &(HistoryEntry){.game_id = game->row->id,
                                                        .at = game->judge->now,
                                                        .kind = HISTORY_NOTICE,
                                                        .phase = game->turn->phase,
                                                        .subject = subject,
                                                        .text = body});
}

/* While a large game fills, word of each arrival to all the others would be most of its mail. */
static bool is_a_gathering_crowd(const Game *game)
{
    enum { CROWD = 10 };
    return game->row->state == GAME_FORMING &&
           MAX(game->turn->side_count, game_count_seats(game, ROLE_PLAYER)) > CROWD;
}

static bool is_reader(const Game *game, const Notice *notice, const Seat *seat)
{
    if (seat == notice->about)
        return notice->also_to_him;
    if (seat->side != NO_SIDE && notice->except & SIDE_BIT(seat->side))
        return false;
    bool masters_only = notice->kind == MAIL_NEWS && is_a_gathering_crowd(game);
    return letter_is_due(game, seat, masters_only ? notice->to & ROLE_MASTER : notice->to);
}

void notice_send(Game *game, const Notice *notice, ...)
{
    va_list pairs;
    va_start(pairs, notice);
    for_each_seat (seat, game)
        if (seat->address && is_reader(game, notice, seat))
            deliver(game, notice, seat, pairs);
    if (notice->to == ROLE_ANY)
        deliver(game, notice, NULL, pairs);
    va_end(pairs);
}

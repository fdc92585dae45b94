#include "judge/play/press.h"

#include "db/conversation.h"
#include "db/history.h"
#include "db/wishes.h"
#include "judge/base/entropy.h"
#include "judge/game/computer_seat.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/post/mailing.h"

enum { THREAD_BYTES = 8 };

static bool is_public(const Press *press)
{
    return press->readers.kind == AUDIENCE_ALL && press->heading == HEADING_HONEST;
}

static bool is_watching(const Game *game, const Press *press, const Seat *seat)
{
    return seat->all_press && press_may_watch(game, seat) && !is_public(press) &&
           (seat->role == ROLE_MASTER || !press_is_official(press));
}

static bool sees_true_readers(const Game *game, const Press *press, const Seat *reader)
{
    return press->heading != HEADING_FAKE || reader == press->writer ||
           sees_secrets(game, reader) || (reader && is_watching(game, press, reader));
}

static void set_writer(Facts *facts, const Game *game, const Press *press, const Seat *reader)
{
    const Seat *writer = press->writer;
    bool grey = press->color == COLOR_GREY;
    bool known = !grey || sees_secrets(game, reader);
    g_autofree char *power = seat_title(game, writer);
    const char *address =
        may_know_author(game, reader, writer) && !writer->computer ? writer->address : NULL;
    g_autofree char *who =
        phrase(game->judge->templates, "seat/who", "address", address, "power", power, NULL);
    facts_set(facts, "writer", known ? who : "", "grey", FLAG(grey), "letter",
              grey ? "" : (char[]){seat_letter(game, writer), '\0'}, NULL);
}

/* Fills a heading or a subject. An answer to grey press must not name the one that it goes to. */
static char *describe(const Game *game, const char *name, const Press *press,
                      const Audience *audience, const Seat *reader)
{
    bool unnamed = press->answers && press->answers->grey && !sees_secrets(game, reader) &&
                   !(reader && reader != press->writer && reader->id == press->answers->writer_id);
    g_autofree char *names = unnamed ? NULL : audience_names(game, audience);
    g_autofree char *letters = unnamed ? g_strdup("?") : audience_letters(game, audience);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "game", game->row->name, "all", FLAG(audience->kind == AUDIENCE_ALL), "but",
              FLAG(audience->kind == AUDIENCE_ALL_BUT), "names", names, "letters", letters, NULL);
    set_writer(facts, game, press, reader);
    g_autoptr(Page) page = page_new(game->judge->templates);
    page_add_facts(page, name, facts);
    return g_strchomp(g_strdup(page->text->str));
}

static const Audience *audience_shown(const Game *game, const Press *press, const Seat *reader)
{
    return sees_true_readers(game, press, reader) ? &press->readers : &press->claimed;
}

char *press_heading(const Game *game, const Press *press, const Seat *reader)
{
    return describe(game, "press/heading", press, audience_shown(game, press, reader), reader);
}

static char *subject_for(const Game *game, const Press *press, const Seat *reader)
{
    return describe(game, "press/subject", press, audience_shown(game, press, reader), reader);
}

static Page *opening(const Game *game, const Press *press, const char *heading)
{
    Page *page = page_new(game->judge->templates);
    page_add_text(page, heading);
    page_break(page);
    page_add_text(page, press->text);
    return page;
}

/* It follows from the heading that the reader is shown, and so tells him nothing more. */
static char *conversation_of(const Game *game, const Press *press, const Seat *reader)
{
    const Audience *shown = audience_shown(game, press, reader);
    if (shown->kind == AUDIENCE_ALL)
        return g_strdup(CONVERSATION_ALL);
    if (press->color == COLOR_GREY || (press->answers && press->answers->grey))
        return g_strdup(CONVERSATION_GREY);
    bool but = shown->kind == AUDIENCE_ALL_BUT;
    SideList writer = audience_of_seat(press->writer).named, own = audience_of_seat(reader).named;
    SideSet sides = (but ? ~shown->named.sides : shown->named.sides) | writer.sides;
    bool master = (writer.master || (!but && shown->named.master)) && !own.master;
    bool observers = (writer.observers || (!but && shown->named.observers)) && !own.observers;
    g_autofree char *powers = initials_of(game->turn, sides & ~own.sides);
    g_autofree char *others = g_strconcat(powers, master ? "M" : "", observers ? "O" : "", NULL);
    return g_strdup(*others ? others : CONVERSATION_OTHER);
}

static void keep_copy(Game *game, const Press *press, const PressRow *row, const Seat *seat)
{
    g_autofree char *heading = press_heading(game, press, seat);
    g_autofree char *conversation = conversation_of(game, press, seat);
    char writer[] = {(char)(press->color == COLOR_GREY ? '\0' : seat_letter(game, press->writer)),
                     '\0'};
    db_press_copy_add(game->judge->db, &(PressCopy){.seat_id = seat->id,
                                                    .press_id = row->id,
                                                    .at = game->judge->now,
                                                    .phase = game->turn->phase,
                                                    .sent = seat == press->writer,
                                                    .unread = seat != press->writer,
                                                    .heading = heading,
                                                    .conversation = conversation,
                                                    .writer = writer});
}

static void mail_to(Game *game, const Press *press, const PressRow *row, const Seat *reader)
{
    g_autofree char *heading = press_heading(game, press, reader);
    g_autofree char *subject = subject_for(game, press, reader);
    bool exposed = press->heading == HEADING_FAKE && sees_true_readers(game, press, reader);
    g_autofree char *fake = exposed ? press_heading(game, press, NULL) : NULL;
    g_autoptr(Page) page = opening(game, press, heading);
    page_break(page);
    page_add(page, "press/foot", "fake", fake, "copy",
             FLAG(!audience_includes(&press->readers, reader)), "player",
             FLAG(reader->role == ROLE_PLAYER), "partial", FLAG(game->settings.partial_press),
             NULL);
    letter_send(game, reader,
                &(Letter){.what = subject,
                          .text = page->text->str,
                          .thread = row->thread,
                          .press_id = row->id,
                          .phase = row->thread_phase,
                          .kind = MAIL_PRESS});
}

/* "TO ALL BUT T" must not reach Turkey's player in a second seat, as an observer or a master. */
static bool is_left_out(const Game *game, const Press *press, const Seat *seat)
{
    if (press->readers.kind != AUDIENCE_ALL_BUT || seat->role == ROLE_PLAYER)
        return false;
    const Seat *player = seat_of_person(game, seat->address);
    return player && !audience_includes(&press->readers, player);
}

/* Grey press always comes, or its absence would tell who wrote it. */
static bool is_muted(const Game *game, const Press *press, const Seat *reader)
{
    return press->color != COLOR_GREY && seat_side(game, press->writer) &&
           db_muted_sides(game->judge->db, reader->id) & SIDE_BIT(press->writer->side);
}

static bool is_reader(const Game *game, const Press *press, const Seat *seat)
{
    if (seat == press->writer)
        return press->readers.kind != AUDIENCE_ALL_BUT && audience_includes(&press->readers, seat);
    if (is_left_out(game, press, seat) || is_muted(game, press, seat))
        return false;
    return audience_includes(&press->readers, seat) || is_watching(game, press, seat);
}

/* A person with two seats gets one mail, in the first of them. */
static void mail_readers(Game *game, const Press *press, const PressRow *row)
{
    g_autoptr(GHashTable) mailed = g_hash_table_new(g_str_hash, g_str_equal);
    for (Role role = ROLE_PLAYER; role <= ROLE_OBSERVER; role <<= 1)
        for_each_seat (seat, game)
            if (seat->role == role && seat->address && is_reader(game, press, seat) &&
                g_hash_table_add(mailed, seat->address))
                mail_to(game, press, row, seat);
}

/* A computer heeds only what a power signs, and addresses to it. */
static bool is_for_computer(const Game *game, const Press *press, const Seat *seat)
{
    return seat->computer && game->rules->computer_talks && seat != press->writer &&
           press->color == COLOR_WHITE && seat_side(game, press->writer) &&
           press->readers.kind == AUDIENCE_NAMED && audience_includes(&press->readers, seat);
}

static void enter_in_history(Game *game, const Press *press)
{
    g_autofree char *heading = press_heading(game, press, NULL);
    g_autofree char *subject = subject_for(game, press, NULL);
    g_autoptr(Page) page = opening(game, press, heading);
    db_history_add(game->judge->db, &(HistoryEntry){.game_id = game->row->id,
                                                    .at = game->judge->now,
                                                    .kind = HISTORY_BROADCAST,
                                                    .phase = game->turn->phase,
                                                    .subject = subject,
                                                    .text = page->text->str});
}

static void deliver(Game *game, const Press *press, const PressRow *row)
{
    mail_readers(game, press, row);
    for_each_seat (seat, game) {
        if (seat->address && (seat == press->writer || is_reader(game, press, seat)))
            keep_copy(game, press, row, seat);
        if (is_for_computer(game, press, seat))
            computer_hear(seat, press->writer->side, press->text);
    }
    if (is_public(press))
        enter_in_history(game, press);
}

/* Gmail keeps mails in one thread only while their subject stays the same. */
static char *thread_phase(const Game *game, const Press *press)
{
    if (press->answers)
        return press->answers->thread_phase;
    return press->postal ? NULL : game->turn->phase;
}

void press_send(Game *game, const Press *press)
{
    g_autofree char *thread = entropy_hex(THREAD_BYTES);
    PressRow row = {.game_id = game->row->id,
                    .writer_id = press->writer->id,
                    .writer_role = press->writer->role,
                    .writer_side = press->writer->side,
                    .writer_address = press->writer->address,
                    .grey = press->color == COLOR_GREY,
                    .answers_grey = press->answers && press->answers->grey,
                    .held = press->postal,
                    .thread = press->answers ? press->answers->thread : thread,
                    .thread_phase = thread_phase(game, press),
                    .text = (char *)press->text};
    db_press_save(game->judge->db, &row);
    if (!row.held)
        deliver(game, press, &row);
}

const Seat *press_writer(const Game *game, const PressRow *row, Seat *spare)
{
    *spare = (Seat){.id = row->writer_id,
                    .role = row->writer_role,
                    .side = row->writer_side,
                    .address = row->writer_address};
    const Seat *seat = game_seat_with_id(game, row->writer_id);
    return seat ? seat : spare;
}

void press_release(Game *game)
{
    g_autoptr(GPtrArray) held = db_press_held(game->judge->db, game->row->id);
    for (guint i = 0; i < held->len; i++) {
        PressRow *row = held->pdata[i];
        Seat spare;
        Press press = {.writer = press_writer(game, row, &spare),
                       .text = row->text,
                       .color = COLOR_WHITE,
                       .heading = HEADING_HONEST};
        row->held = false;
        db_press_save(game->judge->db, row);
        deliver(game, &press, row);
    }
}

static bool computer_may_send(const Game *game, const Seat *seat, int side, Press *press)
{
    *press = (Press){.writer = seat, .readers = audience_of_side(side), .color = COLOR_WHITE};
    if (game->settings.faking != FAKE_ALWAYS)
        press->heading = HEADING_HONEST;
    /* Whatever a stand-in wrote would show that the seat's player has gone. */
    if (!seems_a_computer(game, NULL, seat))
        return false;
    return side != seat->side && !press_settle(game, press) && !press_bar(game, press);
}

SideSet press_computer_readers(const Game *game, const Seat *seat)
{
    SideSet sides = 0;
    Press press;
    for (int side = 0; side < game->turn->side_count; side++)
        if (game->turn->sides[side].alive && computer_may_send(game, seat, side, &press))
            sides |= SIDE_BIT(side);
    return sides;
}

void press_from_computer(Game *game, const Seat *seat, int side, const char *text)
{
    Press press;
    if (!computer_may_send(game, seat, side, &press))
        return;
    press.text = text;
    press_send(game, &press);
}

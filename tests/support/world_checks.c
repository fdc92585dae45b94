/* What must hold in a simulated game, whatever happens in it. */
#include "db/picture.h"
#include "db/queue.h"
#include "db/sql.h"
#include "judge/game/seats.h"
#include "judge/game/views.h"
#include "judge/play/turns.h"
#include "judge/upkeep/audit.h"
#include "tests/support/world.h"

/* Every header and part, with the record that its map is drawn from. */
static char *everything_in(const OutboxRow *mail, const char *picture)
{
    const char *parts[] = {mail->subject,          mail->message_id, mail->in_reply_to,
                           mail->thread,           mail->reply_to,   mail->list_id,
                           mail->list_unsubscribe, mail->text,       mail->html,
                           mail->calendar,         picture};
    GString *all = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_string_append_printf(all, "%s\n", parts[i] ? parts[i] : "");
    return g_string_free(all, FALSE);
}

void world_check_identities(const World *world, const Game *game, int reader, const char *all)
{
    for (int person = 0; person < PEOPLE; person++) {
        const Somebody *somebody = &world->people[person];
        g_autofree char *name = g_strndup(somebody->address, strcspn(somebody->address, "@"));
        bool hidden = game->settings.gunboat && !world->revealed && somebody->has_played &&
                      reader != person && reader != THE_MASTER;
        world_require(world, !hidden || !strstr(all, name), "a gunboat player was named", all);
        world_require(world, !strstr(all, somebody->password), "a password was mailed", all);
    }
}

static void check_press(const World *world, int reader, const OutboxRow *mail, const char *all)
{
    if (!strstr(all, "zq"))
        return;
    for (guint i = 0; i < world->errands->len; i++) {
        const Errand *errand = world->errands->pdata[i];
        if (!*errand->marker || !strstr(all, errand->marker) ||
            (errand->is_diary && world->revealed))
            continue;
        world_require(world, errand->readers & 1U << reader, "private words reached someone else",
                      all);
        if (*errand->hidden_power && reader != errand->from && !mail->is_answer)
            world_require(world,
                          !strstr(all, errand->hidden_power) &&
                              !strstr(all, world->people[errand->from].address),
                          "grey press showed its sender", all);
    }
}

static bool is_public(const Game *game, const char *line)
{
    return sql_number(game->judge->db, "SELECT 1 FROM history WHERE instr(text, ?1)",
                      WITH(TEXT(line)));
}

static void check_pending_orders(const World *world, const Game *game, const Seat *seat,
                                 const char *all, const char *picture)
{
    g_autoptr(Page) confirmation = page_new(game->judge->templates);
    view_add_orders(game, seat, confirmation);
    g_auto(GStrv) lines = g_strsplit(confirmation->text->str, "\n", -1);
    for (char **line = lines; *line; line++)
        if ((strstr(*line, "->") || strstr(*line, "SUPPORT")) && strstr(all, *line))
            world_require(world, is_public(game, *line), "pending orders reached someone else",
                          all);

    const char *pending = picture ? strstr(picture, "\npending ") : NULL;
    g_autofree char *label = g_strdup_printf("\n%s:", seat_side(game, seat)->name);
    world_require(world, !pending || !strstr(pending, label), "a map shows another's orders", all);
}

void world_check_mail(World *world, const Game *game, const Errand *cause, const OutboxRow *mail)
{
    int reader = world_person(world, mail->recipient);
    g_autofree char *picture = db_picture_record(game->judge->db, mail->picture_id);
    g_autofree char *all = everything_in(mail, picture);
    world_require(world, reader >= 0, "mail went to a stranger, or the keeper was needed", all);
    world_check_identities(world, game, reader, all);
    check_press(world, reader, mail, all);

    bool master_asked = reader == THE_MASTER && cause &&
                        (strstr(cause->text, "PREDICT") || strstr(cause->text, "BECOME"));
    /* Whoever has just resigned may still be told the orders that he left on file. */
    bool leaving = cause && cause->from == reader && strstr(cause->text, "RESIGN");
    for_each_seat (seat, game)
        if (seat->orders && *seat->orders && g_strcmp0(seat->address, mail->recipient) != 0 &&
            !master_asked && !leaving)
            check_pending_orders(world, game, seat, all, picture);

    world->tally->mails++;
    world->results_mailed +=
        reader == THE_MASTER && !mail->is_answer && g_str_has_suffix(mail->subject, " Results");
    if (!strstr(all, "zq")) {
        g_free(world->people[reader].last_id);
        world->people[reader].last_id = g_strdup(mail->message_id);
    }
}

void world_check_orders_kept(const World *world, const Game *game, const Errand *errand)
{
    const Seat *seat = game_seat_with_id(game, errand->seat_id);
    if (!seat || errand->turn_id != game->turn_row->id || game->turn->kind == PHASE_ADJUST ||
        game->row->state == GAME_OVER)
        return;
    g_auto(GStrv) orders = g_strsplit(errand->orders, "\n", -1);
    for (char **order = orders; *order; order++)
        world_require(world, strstr(seat->orders, *order), "an order was lost", errand->text);
}

void world_check_clock(const World *world, const Game *game)
{
    const GameRow *row = game->row;
    if (row->state == GAME_OVER)
        return;
    /* Its clock may stop only for mail, or after the same notice has gone ten times running. */
    bool may_stop = row->stalled ? db_queue_holds(game->judge->db, row->id) : row->nags >= 10;
    world_require(world, row->wake_at ? row->wake_at > world_clock(world) : may_stop,
                  "the game is stuck, and nobody is being told", row->settings);
    world_require(world, row->deadline <= row->grace && row->earliest <= row->deadline,
                  "the deadline, grace and earliest time are out of order", row->settings);
    for_each_seat (seat, game)
        world_require(world, !seat->late || row->stage >= STAGE_PAST_DEADLINE,
                      "someone is late before the deadline", row->settings);
}

int world_check_turns(const World *world, const Game *game)
{
    g_autoptr(GError) error = NULL;
    bool sound = audit_game(game, &error);
    world_require(world, sound, "the game does not replay", error ? error->message : "");
    int64_t played =
        sql_number(game->judge->db, "SELECT count(*) FROM turn WHERE orders NOT NULL", NULL);
    world_require(world, played == world->results_mailed, "a turn was not reported exactly once",
                  "");
    return (int)played;
}

#include "judge/commands/request.h"

#include "db/outbox.h"
#include "judge/base/date.h"
#include "judge/base/limits.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"

/* Anyone can forge a From, so the judge repeats little of what a stranger wrote. */
enum { STRANGERS_REFUSALS = 8 };

static void copy_clear(gpointer copy)
{
    g_free(((ReplyCopy *)copy)->address);
}

Request *request_new(Judge *judge, const Inbound *mail)
{
    Request *request = g_new(Request, 1);
    *request = (Request){
        .judge = judge,
        .mail = mail,
        .from = g_strdup(mail->from),
        .reply = page_new(judge->templates),
        .attachments = g_ptr_array_new_with_free_func((GDestroyNotify)attachment_row_free),
        .copies = g_array_new(FALSE, FALSE, sizeof(ReplyCopy)),
        .resigning = g_array_new(FALSE, FALSE, sizeof(int64_t)),
        .changes = g_string_new(NULL),
        .asked = g_string_new(NULL),
    };
    request->script = script_start(mail->lines);
    g_array_set_clear_func(request->copies, copy_clear);
    return request;
}

Request *request_copy(const Request *request)
{
    Request *copy = request_new(request->judge, request->mail);
    g_free(copy->from);
    copy->from = g_strdup(request->from);
    copy->game = request->game ? game_with_id(request->judge, request->game->row->id) : NULL;
    if (copy->game) {
        request_act_as(copy, copy->game, game_seat_with_id(copy->game, request->signed_on->id));
        request_act_as(copy, copy->game, game_seat_with_id(copy->game, request->seat->id));
    }
    request_keep_secret(copy, request->password);
    copy->script = request->script;
    copy->typed = request->typed;
    copy->proof = request->proof;
    copy->advance = request->advance;
    copy->commands = request->commands;
    copy->mailings = request->mailings;
    return copy;
}

void request_free(Request *request)
{
    page_free(request->reply);
    g_ptr_array_unref(request->attachments);
    g_array_unref(request->copies);
    g_array_unref(request->resigning);
    g_clear_pointer(&request->waiting_press, g_ptr_array_unref);
    g_string_free(request->changes, TRUE);
    g_string_free(request->asked, TRUE);
    g_clear_pointer(&request->question, question_free);
    g_clear_pointer(&request->made_lines, mail_lines_free);
    turn_free(request->usual_board);
    g_free(request->password);
    g_free(request->quote);
    g_free(request->from);
    g_free(request);
}

static void fill(const Request *request, Page *page, const char *name, va_list pairs)
{
    g_autoptr(Facts) facts = facts_new();
    if (request->seat) {
        g_autofree char *power = seat_title(request->game, request->seat);
        facts_set(facts, "game", request->game->row->name, "power", power, NULL);
    }
    facts_set_valist(facts, pairs);
    page_add_wrapped_facts(page, name, facts);
}

void request_say(Request *request, const char *name, ...)
{
    page_break(request->reply);
    va_list pairs;
    va_start(pairs, name);
    fill(request, request->reply, name, pairs);
    va_end(pairs);
}

void request_refuse_with(Request *request, const Page *why)
{
    int most = request->seat ? LIMIT_REFUSALS : STRANGERS_REFUSALS;
    if (++request->refusals == most + 1)
        request_say(request, "reply/more-refusals", NULL);
    if (request->refusals > most && !request->stopped)
        return;
    page_break(request->reply);
    request->last_refusal = request->reply->text->len;
    if (request->quote)
        page_add(request->reply, "reply/refused", "line", request->quote, NULL);
    page_add_text(request->reply, why->text->str);
}

void request_refuse(Request *request, const char *name, ...)
{
    g_autoptr(Page) why = page_new(request->judge->templates);
    va_list pairs;
    va_start(pairs, name);
    fill(request, why, name, pairs);
    va_end(pairs);
    request_refuse_with(request, why);
}

bool request_try(Request *request, Refusal *refusal)
{
    if (!refusal)
        return true;
    g_autoptr(Page) why = page_new(request->judge->templates);
    refusal_write(refusal, why);
    request_refuse_with(request, why);
    refusal_free(refusal);
    return false;
}

void request_keep_secret(Request *request, const char *password)
{
    g_free(request->password);
    request->password = g_strdup(password);
}

void request_attach(Request *request, const char *name, const char *type, const char *text)
{
    AttachmentRow file = {.name = g_strdup(name), .type = g_strdup(type), .text = g_strdup(text)};
    g_ptr_array_add(request->attachments, g_memdup2(&file, sizeof file));
}

void request_note_change(Request *request)
{
    g_string_append_printf(request->changes, "  %s\n", request->quote);
    request_say(request, "reply/changed", "line", request->quote, NULL);
}

void request_act_as(Request *request, Game *game, Seat *seat)
{
    request->game = game;
    request->seat = seat;
    if (!request->signed_on)
        request->signed_on = seat;
    if (seat->address && !g_str_equal(seat->address, request->from)) {
        ReplyCopy copy = {g_strdup(seat->address), seat->id, request->reply->text->len, -1};
        g_array_append_val(request->copies, copy);
    }
}

void request_disown_sender(Request *request, const char *owner)
{
    if (g_str_equal(owner, request->from))
        return;
    request_say(request, "guard/forged-sender", "from", request->from, NULL);
    g_free(request->from);
    request->from = g_strdup(owner);
}

bool request_is_resigning(const Request *request, const Seat *seat)
{
    for (guint i = 0; i < request->resigning->len; i++)
        if (g_array_index(request->resigning, int64_t, i) == seat->id)
            return true;
    return false;
}

Game *request_game(Request *request, const char *name)
{
    Game *game = name ? game_named(request->judge, name) : request->game;
    if (!game)
        request_refuse(request, name ? "reply/no-such-game" : "reply/which-game", NULL);
    if (!request->banner_game)
        request->banner_game = game;
    return game;
}

Game *request_optional_game(Request *request, char ***words)
{
    const char *first = **words;
    if (!first || (request->game && !db_game_id(request->judge->db, first)))
        return request_game(request, NULL);
    ++*words;
    return request_game(request, first);
}

const Seat *request_reader(const Request *request, const Game *game)
{
    return game == request->game ? request->seat : NULL;
}

char *request_date(const Request *request, const Game *game, Time time)
{
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, game, request->from);
    return date_format(time, zone);
}

bool request_read_date(Request *request, const Game *game, const char *text, int minute,
                       bool backward, Time *time)
{
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, game, request->from);
    DateContext context = {request->judge->now, zone, backward, minute};
    DateProblem problem = date_parse(text, &context, time);
    if (problem != DATE_OK)
        request_refuse(request, date_problem_template(problem), "text", text, NULL);
    return problem == DATE_OK;
}

void request_read_end(const Request *request, const Game *game, const char *text, Time start,
                      Time *end)
{
    g_autoptr(GTimeZone) zone = reader_zone(request->judge, game, request->from);
    date_parse(text, &(DateContext){start, zone, false, LAST_MINUTE}, end);
}

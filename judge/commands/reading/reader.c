#include "judge/commands/reading/reader.h"

#include "judge/base/boards.h"
#include "judge/base/limits.h"
#include "judge/commands/reading/mask.h"
#include "judge/game/views.h"
#include "judge/mail/shape.h"
#include "judge/mail/typed.h"

void reading_free(Reading *reading)
{
    parsed_clear(&reading->parsed);
    g_strfreev(reading->pieces);
    g_free(reading->text);
    g_free(reading->typed);
    g_free(reading);
}

static Turn *standard_start(const Judge *judge)
{
    g_autofree char *board = boards_text(judge->config->home, "standard", NULL);
    TurnSetup setup = {.number = 1, .board = board};
    return board ? ruleset_named("diplomacy")->open(&setup, NULL) : NULL;
}

/* The board as the sender sees it. Before a sign-on, the usual one serves to tell orders by. */
static View *senders_view(Request *request)
{
    if (request->game)
        return view_now(request->game, request->seat);
    if (!request->usual_board)
        request->usual_board = standard_start(request->judge);
    return request->usual_board ? view_new(request->usual_board, NULL, (Viewpoint){.side = NO_SIDE})
                                : NULL;
}

static TextKind order_kind(const View *view, const char *text, Page *why)
{
    return view->turn->rules->kind_of(view->turn, MAX(view->reader.side, 0), text, why);
}

void reading_explain_order(Request *request, const char *text, Page *why)
{
    g_autoptr(View) view = senders_view(request);
    if (view)
        order_kind(view, text, why);
}

static bool read_as_orders(Request *request, Reading *reading)
{
    g_autoptr(View) view = senders_view(request);
    if (!view)
        return false;
    int orders = 0;
    reading->pieces = view->turn->rules->split_orders(view->turn, reading->text);
    for (char **piece = reading->pieces; *piece; piece++) {
        TextKind kind = order_kind(view, *piece, NULL);
        orders += kind >= TEXT_FOREIGN_ORDER;
        reading->own_orders += kind == TEXT_ORDER;
        reading->is_botched_order |= kind == TEXT_BOTCHED;
    }
    reading->faults = MAX((int)g_strv_length(reading->pieces) - orders, !orders);
    return orders > 0;
}

/* "Falpha secret", or "SIGNONFalpha secret". */
static const Command *sign_on_without_keyword(Request *request, GStrv words)
{
    g_autofree char *first = g_ascii_strdown(words[0], -1);
    const char *seat = first + (g_str_has_prefix(first, "signon") ? strlen("signon") : 0);
    if (g_strv_length(words) != 2 || !*seat || !db_game_id(request->judge->db, seat + 1))
        return NULL;
    g_auto(Parsed) sign_on = syntax_parse(request, "SIGNON");
    return sign_on.args.command;
}

static bool read_as_near_miss(Request *request, Reading *reading)
{
    enum { MOST_WORDS_OF_A_SETTING = 4, SHORTEST_KEYWORD = 3 };
    const char *text = reading->text;
    g_auto(GStrv) words = g_strsplit(text, " ", MOST_WORDS_OF_A_SETTING + 1);
    if (reading->is_botched_order || !*words)
        return reading->is_botched_order;
    reading->meant = syntax_nearest(request, text);
    if (!reading->meant)
        reading->meant = sign_on_without_keyword(request, words);
    size_t capitals = strspn(text, G_CSET_A_2_Z);
    bool shouts = capitals >= SHORTEST_KEYWORD && !words[0][capitals];
    bool sets = g_ascii_strcasecmp(words[0], "SET") == 0 &&
                (shouts || g_strv_length(words) <= MOST_WORDS_OF_A_SETTING);
    /* A player's near miss holds up the turn, and "GOOD LUCK" must not. */
    bool is_player = request->seat && request->seat->role == ROLE_PLAYER;
    return reading->meant || sets || (shouts && !is_player);
}

Reading *read_text(Request *request, const char *text)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){.text = g_strdup(text), .parsed = syntax_parse(request, text)};
    reading->faults = !reading->parsed.well_formed;
    reading->kind = reading->parsed.args.command          ? READ_COMMAND
                    : read_as_orders(request, reading)    ? READ_ORDERS
                    : read_as_near_miss(request, reading) ? READ_NEAR_MISS
                                                          : READ_PROSE;
    return reading;
}

unsigned reading_traits(const Reading *reading)
{
    const Command *command = reading->meant ? reading->meant : reading->parsed.args.command;
    return command ? command->traits : 0;
}

/* The two lines as one, if they read better so; else NULL. */
static Reading *join(Request *request, const Reading *above, int width, const ScriptLine *next)
{
    enum { WIDEST_WRAP = 80 };
    unsigned traits = reading_traits(above);
    if (above->kind == READ_PROSE || next->too_long || traits & (TAKES_BLOCK | HAS_PASSWORD) ||
        mask_may_hold_a_secret(request, next->text))
        return NULL;
    g_autoptr(Reading) below = read_text(request, next->text);
    /* Any words at all would fit a text: orders, a note to someone else, or the sender's name. */
    bool goes_on =
        below->kind == READ_PROSE && !reading_is_courtesy(below) && !shape_is_labeled(below->text);
    if (traits & TAKES_TEXT && (width > WIDEST_WRAP || !goes_on))
        return NULL;
    g_autofree char *typed = g_strjoin(" ", above->typed, next->raw, NULL);
    g_autofree char *text = typed_clean(typed);
    g_autoptr(Reading) whole = read_text(request, text);
    whole->typed = g_steal_pointer(&typed);
    return whole->kind <= READ_ORDERS && whole->faults < above->faults + below->faults
               ? g_steal_pointer(&whole)
               : NULL;
}

Reading *read_next(Request *request, Script *script)
{
    g_autoptr(ScriptLine) line = script_next(script);
    if (!line)
        return NULL;
    Reading *reading = read_text(request, line->text);
    reading->typed = g_strdup(line->raw);
    reading->too_long = line->too_long;
    for (int width = line->width;
         width >= SCRIPT_WRAP_COLUMNS && strlen(reading->typed) < LIMIT_LINE_BYTES;) {
        g_autoptr(ScriptLine) next = script_peek(script);
        Reading *whole = next ? join(request, reading, width, next) : NULL;
        if (!whole)
            break;
        reading_free(reading);
        reading = whole;
        width = next->width;
        script_line_free(script_next(script));
    }
    return reading;
}

bool reading_is_courtesy(const Reading *reading)
{
    enum { MOST_WORDS = 8, MOST_WORDS_OF_A_SALUTE = 4, MOST_WORDS_OF_A_HEADING = 12 };
    static const char *const openings[] = {
        "hi",          "hello",        "hey",       "dear",     "good",      "thank",  "thx",
        "many thanks", "cheers",       "best",      "kind",     "regards",   "yours",  "bye",
        "see you",     "all the best", "sent from", "here are", "my orders", "orders", NULL};
    const char *text = reading->text;
    g_auto(GStrv) words = g_strsplit(text, " ", MOST_WORDS_OF_A_HEADING + 1);
    guint count = g_strv_length(words);
    guint most = strstr(text, "my orders") ? MOST_WORDS_OF_A_HEADING : MOST_WORDS;
    if (reading->kind != READ_PROSE || count > most || strchr(text, '?'))
        return false;
    for (const char *const *opening = openings; *opening; opening++)
        if (g_ascii_strncasecmp(text, *opening, strlen(*opening)) == 0 &&
            (strlen(*opening) > strlen("hey") || shape_opens_with(text, *opening)))
            return true;
    bool is_name = true;
    for (guint i = 0; i < count; i++) {
        bool may_be_small =
            count == 3 && i == 1 && strlen(words[i]) <= strlen("van") && strlen(words[0]) > 1;
        is_name &= may_be_small || !g_unichar_islower(g_utf8_get_char(words[i]));
    }
    return is_name || count == 1 ||
           (count <= MOST_WORDS_OF_A_SALUTE && g_str_has_suffix(text, ","));
}

bool reading_is_speech(const Reading *reading)
{
    const char *text = reading->text;
    bool is_heading = shape_opens_with(text, "my orders") || shape_opens_with(text, "my moves");
    return shape_opens_with(text, "i") || shape_opens_with(text, "we") ||
           (shape_opens_with(text, "my") && !is_heading) || strchr(text, '?');
}

bool reading_is_a_note(const Reading *reading)
{
    const Args *args = &reading->parsed.args;
    return args->command && reading_traits(reading) & ADDRESSES_TEXT &&
           (*reading->text == '@' || strchr(args->text, ':'));
}

char *reading_as_typed(const Request *request, const char *plain_part)
{
    /* The "x" keeps a first dash or number from being dropped as a bullet. */
    g_autofree char *wanted = g_strchomp(g_strconcat("x ", plain_part, NULL));
    const char *part = plain_part;
    for (const char *at = request->typed; *plain_part && at && *at; at = g_utf8_next_char(at)) {
        if (at == request->typed || !strchr(" \t:,", at[-1]))
            continue;
        g_autofree char *tail = g_strconcat("x ", at, NULL);
        g_autofree char *plain = typed_clean(tail);
        if (g_str_equal(plain, wanted))
            part = at;
        if (strlen(plain) <= strlen(wanted))
            break;
    }
    return g_strstrip(mask_secrets(request->judge, part));
}

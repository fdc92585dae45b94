/* The master's settings that are simply on or off, or one of a few words. */
#include "judge/commands/master/settings.h"

#include "judge/commands/reading/reader.h"
#include "judge/commands/reading/syntax.h"
#include "judge/post/mailing.h"

enum { LONGEST_COMMENT = 200 };

void setting_switch(Request *request, const Args *args)
{
    const Switch *which = args->command->data;
    G_STRUCT_MEMBER(bool, &request->game->settings, which->offset) = args->on == which->value;
    request_note_change(request);
}

void setting_note_discreetly(Request *request, const Args *args)
{
    g_autofree char *keywords = syntax_keywords(args->command);
    g_string_append_printf(request->changes, "  %s ...\n", keywords);
    request_say(request, "reply/changed", "line", request->quote, NULL);
}

void setting_note_effect(Request *request, const char *name)
{
    g_autofree char *effect = phrase(request->judge->templates, name, NULL);
    g_string_append_printf(request->changes, "    %s\n", effect);
    page_add_text(request->reply, effect);
}

void announce_act(Request *request, Notice notice)
{
    notice.to = ROLE_ANY;
    notice.about = request->signed_on;
    notice_send(request->game, &notice, NULL);

    g_autoptr(Facts) facts = notice_facts(request->game, &notice, notice.about);
    g_autoptr(Page) page = page_new(request->judge->templates);
    page_add_wrapped_facts(page, notice.name, facts);
    page_break(request->reply);
    page_add_text(request->reply, letter_split(page->text->str));
}

/* A vote cast under one rule would mean something else under the other. */
static void set_dias(Request *request, const Args *args)
{
    Game *game = request->game;
    bool changes = game->settings.dias != args->on;
    game->settings.dias = args->on;
    request_note_change(request);
    if (!changes || !game_has_started(game))
        return;
    for_each_seat (seat, game)
        seat->draw = seat->concede = 0;
    setting_note_effect(request, "settings/votes-lapse");
}

static void set_dealing(Request *request, const Args *args)
{
    request->game->settings.dealing = *(const DealRule *)args->command->data;
    request_note_change(request);
}

static void replace_comment(char **comment, const char *text)
{
    g_free(*comment);
    *comment = *text ? g_strdup(text) : NULL;
}

static void set_comment(Request *request, const Args *args)
{
    if (g_utf8_strlen(args->text, -1) > LONGEST_COMMENT) {
        request_refuse(request, "settings/long-comment", "most", DIGITS(LONGEST_COMMENT), NULL);
        return;
    }
    g_autofree char *typed = reading_as_typed(request, args->text);
    replace_comment(&request->game->row->comment, typed);
    request_note_change(request);
}

static void set_long_comment(Request *request, const Args *args)
{
    replace_comment(&request->game->row->long_comment, args->block);
    request_note_change(request);
    setting_note_effect(request, *args->block ? "settings/comment-set" : "settings/comment-gone");
}

/* "SET COMMENT Begin by reading the rules" is a comment of one line. */
static bool stands_alone(Request *request G_GNUC_UNUSED, const Args *args)
{
    return !args->count;
}

#define DEALS(rule)                                                                                \
    .run = set_dealing, .data = &(const DealRule)                                                  \
    {                                                                                              \
        rule                                                                                       \
    }

const Command setting_commands[] = {
    {SETTING("[NO] NMR", "nmr"), .aliases = "SET [NO] CD", SWITCHES(nmr, true)},
    {SETTING("[NO] DIAS", "dias"), .traits = DIPLOMACY_ONLY, .run = set_dias},
    {SETTING("[NO] CONCESSIONS", "concessions"), .traits = DIPLOMACY_ONLY,
     SWITCHES(concessions, true)},
    {SETTING("[NO] LIST", "list"), .aliases = "SET [NOT] LISTED|SET [NOT] PUBLIC",
     SWITCHES(listed, true)},
    {SETTING("PRIVATE", "list"), .aliases = "SET UNLIST|SET UNLISTED", SWITCHES(listed, false)},
    {SETTING("MODERATED", "moderated"), .aliases = "SET [NOT] MODERATED|SET [NO] MODERATE",
     SWITCHES(moderated, true)},
    {SETTING("UNMODERATED", "moderated"), .aliases = "SET UNMODERATE", SWITCHES(moderated, false)},
    {SETTING("[NO] RESUME", "resume"), SWITCHES(players_resume, true)},
    {EARLY_SETTING("AUTO START", "start-by"), SWITCHES(manual_start, false)},
    {EARLY_SETTING("MANUAL START", "start-by"), SWITCHES(manual_start, true)},
    {SETTING("AUTO PROCESS", "process-by"), SWITCHES(manual_process, false)},
    {SETTING("MANUAL PROCESS", "process-by"), SWITCHES(manual_process, true)},
    {EARLY_SETTING("PRFLIST", "prflist"), DEALS(DEAL_BY_LIST)},
    {EARLY_SETTING("PRFBOTH", "prfboth"), DEALS(DEAL_BOTH)},
    {EARLY_SETTING("PRFRAND", "prfrand"), DEALS(DEAL_RANDOM)},
    {EARLY_SETTING("[NOT] VARIANT GUNBOAT", "gunboat"), .aliases = "SET [NO] GUNBOAT",
     SWITCHES(gunboat, true)},
    {SETTING("[NO] REVEAL", "reveal"), SWITCHES(reveal, true)},
    {SETTING("[NO] QUIET", "quiet"), SWITCHES(quiet, true)},
    {SETTING("RATED", "rated"), .aliases = "SET [NOT] RATED", SWITCHES(rated, true)},
    {SETTING("UNRATED", "rated"), SWITCHES(rated, false)},
    {SETTING("[NO] LATE COUNT", "late-count"), SWITCHES(late_count, true)},
    {SETTING("[NO] STRICT GRACE", "strict-grace"), .traits = UNMODERATED,
     SWITCHES(strict_grace, true)},
    {SETTING("[NO] STRICT WAIT", "strict-wait"), SWITCHES(strict_wait, true)},
    {SETTING("COMMENT [text...]", "comment"), .traits = TAKES_TEXT, .run = set_comment},
    {SETTING("COMMENT BEGIN", "comment-begin"), .traits = TAKES_BLOCK, .run = set_long_comment,
     .is_meant = stands_alone},
    {0},
};

/* Getting the zine, and writing to it. */
#include "judge/club/zine/issue.h"
#include "judge/club/zine/letters.h"
#include "judge/club/zine/publish.h"
#include "judge/commands/command.h"
#include "judge/game/names.h"
#include "judge/post/mailing.h"

enum { LETTERS_A_DAY = 3, BACK_ISSUES_A_DAY = 10 };

/* A code proves an address, so it goes to nobody who is copied on the reply. */
static void say_privately(Request *request, const char *name, const Facts *facts)
{
    g_autoptr(Page) page = page_new(request->judge->templates);
    page_add_wrapped_facts(page, name, facts);
    if (request->copies->len) {
        letter_to_address(request->judge, request->from, "zine/aside", "text", page->text->str,
                          NULL);
    } else {
        page_break(request->reply);
        page_add_text(request->reply, page->text->str);
    }
}

static void subscribe(Request *request, const Args *args)
{
    Judge *judge = request->judge;
    g_autoptr(Subscriber) known = db_subscriber(judge->db, request->from);
    const char *code = args->words[0];
    if (code && (!known || (known->code && g_ascii_strcasecmp(code, known->code) != 0))) {
        request_refuse(request, "zine/wrong-code", NULL);
        return;
    }
    g_autoptr(Subscriber) subscriber = zine_subscribe(judge, request->from, code != NULL);
    g_autofree char *title = zine_title(judge);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "zine", title, "gets", FLAG(subscriber_gets_issues(subscriber)), "days",
              judge->config->zine_days ? DIGITS(judge->config->zine_days) : "", "code",
              subscriber->code, "most", DIGITS(UNCONFIRMED_ISSUES), NULL);
    say_privately(request, "zine/subscribed", facts);
}

static void unsubscribe(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autofree char *title = zine_title(request->judge);
    request_say(request, "zine/unsubscribed", "zine", title, "was",
                FLAG(zine_unsubscribe(request->judge, request->from)), NULL);
}

static void get_issue(Request *request, const char *text)
{
    Judge *judge = request->judge;
    gint64 number = 0;
    bool named = g_ascii_strcasecmp(text, "LATEST") == 0 ||
                 g_ascii_string_to_signed(text + (*text == '#'), 10, 1, G_MAXINT, &number, NULL);
    g_autoptr(Issue) issue = named ? db_issue(judge->db, number) : NULL;
    if (!issue) {
        request_refuse(request, "zine/no-such-issue", NULL);
    } else if (!judge_allows(judge, "back issue", request->from, BACK_ISSUES_A_DAY, DAY)) {
        request_refuse(request, "zine/too-many-copies", "most", DIGITS(BACK_ISSUES_A_DAY), NULL);
    } else {
        zine_send_copy(judge, issue, request->from);
        request_say(request, "zine/copy-sent", "number", DIGITS(issue->id), NULL);
    }
}

static void get_zine(Request *request, const Args *args)
{
    if (args->count) {
        get_issue(request, args->text);
        return;
    }
    g_autoptr(Facts) facts = facts_new();
    issues_add_facts(request->judge, facts);
    page_break(request->reply);
    page_add_wrapped_facts(request->reply, "zine/back-issues", facts);
}

static void letter(Request *request, const Args *args)
{
    Judge *judge = request->judge;
    int longest = is_the_keeper(judge, request->from) ? LONGEST_COLUMN : LONGEST_LETTER;
    if (!*args->block) {
        request_refuse(request, "zine/letter-empty", NULL);
    } else if (g_utf8_strlen(args->block, -1) > longest) {
        request_refuse(request, "zine/letter-long", "most", DIGITS(longest), NULL);
    } else if (!judge_allows(judge, "letter", request->from, LETTERS_A_DAY, DAY)) {
        request_refuse(request, "zine/too-many-letters", "most", DIGITS(LETTERS_A_DAY), NULL);
    } else {
        g_autofree char *code = zine_letter_take(judge, request->from, args->block);
        g_autofree char *name = name_of_person(judge->db, request->from);
        g_autoptr(Facts) facts = facts_new();
        facts_set(facts, "name", name, "code", code, NULL);
        say_privately(request, "zine/letter-taken", facts);
    }
}

static ZineLetter *letter_awaiting(Request *request, const char *code, LetterStage stage)
{
    g_autoptr(ZineLetter) found = db_zine_letter_with_code(request->judge->db, code);
    if (found && found->stage == stage)
        return g_steal_pointer(&found);
    request_refuse(request, "zine/no-such-letter", NULL);
    return NULL;
}

static void sign_letter(Request *request, const Args *args)
{
    g_autoptr(ZineLetter) found = letter_awaiting(request, args->text, LETTER_UNSIGNED);
    if (!found)
        return;
    zine_letter_sign(request->judge, found);
    request_say(request, "zine/letter-signed", "column", FLAG(!found->address), NULL);
}

static void print_letter(Request *request, const Args *args)
{
    g_autoptr(ZineLetter) found = letter_awaiting(request, args->text, LETTER_WAITING);
    if (!found)
        return;
    zine_letter_approve(request->judge, found);
    request_say(request, "zine/letter-approved", NULL);
}

const Command zine_commands[] = {
    {.syntax = "SUBSCRIBE [code]", .help = "zine/help-subscribe", .run = subscribe},
    {.syntax = "UNSUBSCRIBE", .help = "zine/help-unsubscribe", .run = unsubscribe},
    {.syntax = "GET ZINE [number/LATEST]",
     .help = "zine/help-get",
     .traits = COSTLY,
     .run = get_zine},
    {.syntax = "LETTER", .help = "zine/help-letter", .traits = TAKES_BLOCK, .run = letter},
    {.syntax = "SIGN LETTER code", .help = "zine/help-sign", .traits = COSTLY, .run = sign_letter},
    {.syntax = "PRINT LETTER code", .help = "zine/help-print", .run = print_letter},
    {0},
};

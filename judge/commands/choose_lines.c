#include "judge/commands/choose_lines.h"

#include "judge/club/zine/publish.h"
#include "judge/commands/dispatch.h"
#include "judge/commands/reading/syntax.h"
#include "judge/mail/typed.h"

/* Files are never joined: open press in one would send the orders in the next. */
static void choose_file(Request *request)
{
    const GPtrArray *files = request->mail->files;
    const MailLines *chosen = NULL;
    for (guint i = 0; i < files->len; i++) {
        if (files->len > 1 && !lines_have_command(request, files->pdata[i], 0))
            continue;
        if (chosen) {
            request_say(request, "reply/one-file", NULL);
            break;
        }
        chosen = files->pdata[i];
    }
    request->script = script_start(chosen ? chosen : files->pdata[0]);
}

/* A subject such as "Press release" must not send the body to anyone. */
static bool subject_is_a_command(Request *request)
{
    g_autofree char *subject = typed_clean(request->mail->subject);
    g_auto(Parsed) parsed = syntax_parse(request, subject);
    return parsed.well_formed && !(parsed.args.command->traits & TAKES_BLOCK);
}

static char *lines_for_subject(Request *request)
{
    const Inbound *mail = request->mail;
    if (g_strcmp0(mail->unsubscribe, ZINE_LIST) == 0)
        return g_strdup("UNSUBSCRIBE\n");
    if (mail->unsubscribe && db_game_id(request->judge->db, mail->unsubscribe))
        return g_strdup_printf("OBSERVE %s\nRESIGN\n", mail->unsubscribe);
    if (!subject_is_a_command(request))
        return NULL;
    g_autofree char *body = script_whole_text(mail->lines);
    return g_strconcat(mail->subject, "\n\n", body, NULL);
}

void choose_lines(Request *request)
{
    const Inbound *mail = request->mail;
    if (lines_have_command(request, mail->lines, 0))
        return;
    g_autofree char *text = mail->files->len ? NULL : lines_for_subject(request);
    if (mail->files->len) {
        choose_file(request);
    } else if (text) {
        request->made_lines = mail_lines_new(text);
        request->script = script_start(request->made_lines);
    }
}

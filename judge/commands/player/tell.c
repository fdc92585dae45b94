/* Press on one line: "tell Germany: hello" and "@Germany hello". */
#include "judge/actions/press.h"
#include "judge/base/text.h"
#include "judge/commands/player/press.h"
#include "judge/commands/reading/reader.h"

/* Reads whom the line is for, and returns its message; or NULL if it has not both. The readers end
 * at a colon or, with none, after the first word. That must then be a whole name, or "Tell me more"
 * would go to the Master and England. */
static const char *read_readers(const Request *request, const char *text, Audience *readers)
{
    enum { LONGEST_LIST = 60 };
    size_t colon = strcspn(text, ":"), word = strcspn(text, " ,:");
    for (size_t length = text[colon] && colon <= LONGEST_LIST ? colon : word;; length = word) {
        g_autofree char *names = g_strstrip(g_strndup(text, length));
        const char *message = text + length + strspn(text + length, " ,:-");
        *readers = (Audience){.kind = AUDIENCE_ALL};
        if (*message &&
            text_is_one_of(names, (const char *[]){"all", "everyone", "everybody", NULL}))
            return message;
        SideList *named = &readers->named;
        readers->kind = AUDIENCE_NAMED;
        const char *list =
            names + (g_ascii_strncasecmp(names, "the ", strlen("the ")) == 0 ? strlen("the ") : 0);
        bool read = side_list_read(request->game->turn, list, SIDE_LIST_MASTER, named);
        size_t count = (size_t)named->count + named->master;
        bool are_initials = strlen(list) == count;
        if (*message && read &&
            (!are_initials || (length == colon && (count == 1 || !strpbrk(list, G_CSET_a_2_z)))))
            return message;
        if (length == word)
            return NULL;
    }
}

static void tell(Request *request, const Args *args)
{
    Press press = {0};
    const char *message = read_readers(request, args->text, &press.readers);
    if (!message || (press.readers.named.sides && !game_has_started(request->game))) {
        request_refuse(request, message ? "press/not-dealt" : "everyday/tell-whom", NULL);
        return;
    }
    g_autofree char *typed = reading_as_typed(request, message);
    g_autofree char *text = g_strconcat(typed, "\n", NULL);
    press.text = text;
    press_submit(request, &press);
}

/* With a colon it is meant even for a reader who is misspelled, so that it is refused and not lost.
 */
static bool names_readers(Request *request, const Args *args)
{
    Audience readers;
    return request->game && args->count &&
           (read_readers(request, args->text, &readers) || g_str_has_suffix(args->words[0], ":")) &&
           args->count > 1;
}

const Command tell_commands[] = {
    {.syntax = "TELL power: text...",
     .aliases = "@|MESSAGE [TO]|WRITE TO|SAY TO",
     .help = "everyday/help-tell",
     .permit = &permit_press,
     .traits = EVERYDAY | TAKES_TEXT | COSTLY,
     .run = tell,
     .is_meant = names_readers},
    {0},
};

#include "judge/commands/player/tell.h"

#include "judge/actions/press.h"
#include "judge/base/text.h"
#include "judge/commands/player/press.h"
#include "judge/commands/reading/reader.h"
#include "judge/mail/shape.h"

/* The readers end at a colon or, with none, after the first word. That must then be a whole name,
 * or "Tell me more" would go to the Master and England. */
const char *tell_read_readers(const Request *request, const char *text, Audience *readers)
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
        bool goes_on = length != colon && (shape_opens_with(message, "and") || *message == '&');
        bool are_initials = strlen(list) == count;
        if (read && !goes_on &&
            (!are_initials || (length == colon && (count == 1 || !strpbrk(list, G_CSET_a_2_z)))))
            return message;
        if (length == word)
            return NULL;
    }
}

static void tell(Request *request, const Args *args)
{
    Press press = {0};
    const char *message = tell_read_readers(request, args->text, &press.readers);
    if (!message || (press.readers.named.sides && !game_has_started(request->game))) {
        request_refuse(request, message ? "press/not-dealt" : "everyday/tell-whom", NULL);
        return;
    }
    if (!*message) {
        request_refuse(request, "everyday/tell-what", NULL);
        g_free(script_take_block(&request->script));
        page_add(request->reply, "reply/block-dropped", NULL);
        request->order_refused = true;
        return;
    }
    request->after_a_note = true;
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
           (tell_read_readers(request, args->text, &readers) ||
            g_str_has_suffix(args->words[0], ":"));
}

const Command tell_commands[] = {
    {.syntax = "TELL power: [text...]",
     .aliases = "@|MESSAGE [TO]|WRITE TO|SAY TO",
     .help = "everyday/help-tell",
     .permit = &permit_press,
     .traits = EVERYDAY | TAKES_TEXT | ADDRESSES_TEXT | COSTLY,
     .run = tell,
     .is_meant = names_readers},
    {0},
};

/* What a person sets for himself, in all his games. */
#include "db/person.h"
#include "judge/base/zone.h"
#include "judge/commands/command.h"
#include "judge/commands/values.h"

/* After a sign-on it is the seat's holder who reads the game's mail. */
static Person *reader(const Request *request)
{
    const Seat *seat = request->signed_on;
    return db_person(request->judge->db, seat && seat->address ? seat->address : request->from);
}

static void set_timezone(Request *request, const Args *args)
{
    g_autoptr(GTimeZone) zone = args->count ? zone_find(args->text) : NULL;
    if (args->count && !zone) {
        request_refuse(request, "register/bad-zone", NULL);
        return;
    }
    g_autoptr(Person) person = reader(request);
    g_free(person->timezone);
    person->timezone = zone ? g_strdup(zone_name(zone)) : NULL;
    db_person_save(request->judge->db, person);
    g_autofree char *now = request_date(request, request->game, request->judge->now);
    request_say(request, "register/zone", "zone", person->timezone, "now", now, NULL);
}

static void set_text(Request *request, const Args *args)
{
    g_autoptr(Person) person = reader(request);
    person->text_only = args->on;
    db_person_save(request->judge->db, person);
    request_say(request, args->on ? "register/text-only" : "register/with-pictures", NULL);
}

static void set_appetite(Request *request, const Args *args)
{
    static const char *const replies[] = {[APPETITE_ALL] = "register/mail-all",
                                          [APPETITE_LESS] = "register/mail-less",
                                          [APPETITE_LEAST] = "register/mail-least"};
    int choice = value_choice(request, args->text, "ALL LESS LEAST");
    if (choice < 0)
        return;
    /* Anyone can make a seat, and its password, under another's From line. */
    if (choice != APPETITE_ALL &&
        (request->proof == PROOF_NONE || request->proof == PROOF_PASSWORD)) {
        request_refuse(request, "register/mail-by-reply", NULL);
        return;
    }
    g_autoptr(Person) person = reader(request);
    person->appetite = (Appetite)choice;
    db_person_save(request->judge->db, person);
    request_say(request, replies[choice], NULL);
}

static void standby(Request *request, const Args *args)
{
    g_autoptr(Person) person = db_person(request->judge->db, request->from);
    person->standby = args->on;
    db_person_save(request->judge->db, person);
    request_say(request, args->on ? "register/standby" : "register/no-standby", NULL);
}

const Command personal_commands[] = {
    {.syntax = "SET TIMEZONE [zone...]", .help = "register/help-zone", .run = set_timezone},
    {.syntax = "SET [NO] TEXT", .help = "register/help-text", .run = set_text},
    {.syntax = "SET MAIL all/less/least", .help = "register/help-mail", .run = set_appetite},
    {.syntax = "[NO] STANDBY",
     .aliases = "SET [NO] STANDBY",
     .help = "register/help-standby",
     .run = standby},
    {0},
};

/* REGISTER and I AM ALSO: who a person is. */
#include "db/person.h"
#include "judge/base/limits.h"
#include "judge/commands/account/confirm.h"
#include "judge/commands/reading/keywords.h"
#include "judge/game/admission.h"
#include "judge/mail/address.h"

enum { MOST_FORM_LINES = 40, LONGEST_FIELD = 200 };

static bool is_keyword(const char *line, const char *word)
{
    g_autofree char *canonical = keywords_canonical(line);
    return keywords_match(word, canonical).length == strlen(line);
}

static bool has_end(Script script)
{
    for (int count = 0; count < MOST_FORM_LINES; count++) {
        g_autoptr(ScriptLine) line = script_next(&script);
        if (!line || is_keyword(line->text, "END"))
            return line != NULL;
    }
    return false;
}

/* The "Key: value" lines down to END. With no END, the first other line ends the form. */
static GPtrArray *take_form(Request *request)
{
    GPtrArray *fields = g_ptr_array_new_with_free_func(g_free);
    bool closed = has_end(request->script);
    for (int count = 0; count < MOST_FORM_LINES; count++) {
        Script before = request->script;
        g_autoptr(ScriptLine) line = script_next(&request->script);
        if (!line || is_keyword(line->text, "END"))
            break;
        bool is_field = strchr(line->text, ':') != NULL;
        if (!is_field && !closed) {
            request->script = before;
            break;
        }
        if (is_field && g_ascii_strncasecmp(line->text, "pass", strlen("pass")) != 0)
            g_ptr_array_add(
                fields,
                g_utf8_substring(line->text, 0, MIN(g_utf8_strlen(line->text, -1), LONGEST_FIELD)));
    }
    return fields;
}

static char *field_value(const GPtrArray *fields, const char *key)
{
    for (guint i = 0; i < fields->len; i++) {
        g_auto(GStrv) pair = g_strsplit(fields->pdata[i], ":", 2);
        if (pair[1] && is_keyword(g_strstrip(pair[0]), key) && *g_strstrip(pair[1]))
            return g_strdup(pair[1]);
    }
    return NULL;
}

static void ask_to_link(Request *request, const Person *person, const char *addresses)
{
    g_auto(GStrv) each = g_strsplit_set(addresses, ",;", LIMIT_CONFIRMATIONS + 1);
    for (int i = 0; each[i] && i < LIMIT_CONFIRMATIONS; i++) {
        g_autofree char *address = address_normalize(g_strstrip(each[i]));
        g_autoptr(Person) other = address ? db_person(request->judge->db, address) : NULL;
        if (other && other->id != person->id)
            confirm_ask(request, CODE_JOIN_ASKER, address, NULL, NULL);
    }
}

static void replace(char **field, char *value)
{
    g_free(*field);
    *field = value;
}

static void register_person(Request *request, const Args *args G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) fields = take_form(request);
    g_autoptr(Person) person = db_person(request->judge->db, request->from);
    replace(&person->name, field_value(fields, "NAME"));
    replace(&person->site, field_value(fields, "SITE"));
    replace(&person->level, field_value(fields, "LEVEL"));
    if (!person->name) {
        request_refuse(request, "register/no-name", NULL);
        return;
    }
    g_autofree char *emails = field_value(fields, "EMAIL");
    g_ptr_array_add(fields, NULL);
    replace(&person->form, g_strjoinv("\n", (char **)fields->pdata));
    db_person_save(request->judge->db, person);
    request_say(request, "register/done", "address", request->from, "odd-level",
                FLAG(person->level && level_named(person->level) == LEVEL_ANY), NULL);
    if (emails)
        ask_to_link(request, person, emails);
}

static void i_am_also(Request *request, const Args *args)
{
    g_autofree char *address = address_normalize(args->text);
    if (!address || g_str_equal(address, request->from))
        request_refuse(request, "account/bad-address", NULL);
    else
        confirm_ask(request, CODE_ADOPT_ASKER, address, NULL, NULL);
}

const Command register_commands[] = {
    {.syntax = "REGISTER", .help = "register/help", .traits = COSTLY, .run = register_person},
    {.syntax = "I AM ALSO address...",
     .help = "register/help-also",
     .traits = COSTLY,
     .run = i_am_also},
    {0},
};

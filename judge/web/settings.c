/* A person's own settings. Each is changed by the command that a mail would use. */
#include "db/person.h"
#include "judge/web/acting.h"

static void show_settings(Visit *visit)
{
    g_autoptr(Person) person = db_person(visit->judge->db, visit->address);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "zone", person->timezone, "text_only", FLAG(person->text_only), "standby",
              FLAG(person->standby), "all", FLAG(person->appetite == APPETITE_ALL), "less",
              FLAG(person->appetite == APPETITE_LESS), "least",
              FLAG(person->appetite == APPETITE_LEAST), NULL);
    visit_page(visit, "web/settings/page", facts);
}

static void save_settings(Visit *visit)
{
    g_autofree char *amount = g_strdelimit(g_strdup(visit_field(visit, "mail")), "\n", ' ');
    g_autofree char *zone = g_strdelimit(g_strdup(visit_field(visit, "zone")), "\n", ' ');
    g_autofree char *commands =
        g_strdup_printf("SET MAIL %s\nSET %s TEXT\nSET %s STANDBY\nSET TIMEZONE %s\n", amount,
                        *visit_field(visit, "text_only") ? "" : "NO",
                        *visit_field(visit, "standby") ? "" : "NO", zone);
    acting_type_in(visit, NULL, commands);
    if (visit->response->status == HTTP_OK) {
        g_string_truncate(visit->notice->text, 0);
        page_add(visit->notice, "web/words/saved", NULL);
    }
    visit_then(visit, "/settings");
}

static void type_in(Visit *visit)
{
    if (!acting_may_mail(visit))
        return;
    acting_type_in(visit, NULL, visit_field(visit, "text"));
    visit_then(visit, "/settings");
}

const Route settings_routes[] = {
    {"/settings", FOR_PERSON, .get = show_settings, .post = save_settings},
    {"/commands", FOR_PERSON, .post = type_in},
    {0},
};

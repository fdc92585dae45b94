#include "judge/game/names.h"

#include "db/person.h"

char *name_of_person(Db *db, const char *address)
{
    g_autoptr(Person) person = db_person(db, address);
    const char *name = person->name && strcspn(person->name, "@") ? person->name : address;
    return g_strndup(name, strcspn(name, "@"));
}

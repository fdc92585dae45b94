#include "db/person.h"

#include "db/sql.h"

static const SqlColumn person_columns[] = {
    COLUMN(Person, address),       COLUMN(Person, name),           COLUMN(Person, site),
    COLUMN(Person, level),         COLUMN(Person, form),           COLUMN(Person, timezone),
    COLUMN(Person, text_only),     COLUMN(Person, standby),        COLUMN(Person, dedication),
    COLUMN(Person, phases_owed),   COLUMN(Person, phases_on_time), COLUMN(Person, games),
    COLUMN(Person, graces_missed), COLUMN(Person, appetite),       {0},
};
static const SqlTable people = {"person", sizeof(Person), (GDestroyNotify)person_free,
                                person_columns};

void person_free(Person *row)
{
    sql_free_row(&people, row);
}

Person *db_person(Db *db, const char *address)
{
    Person *person = sql_select_one(
        db, &people, "WHERE address = ?1 OR id = (SELECT person_id FROM alias WHERE address = ?1)",
        WITH(TEXT(address)));
    if (!person) {
        person = g_new0(Person, 1);
        person->address = g_strdup(address);
    }
    return person;
}

void db_person_save(Db *db, Person *row)
{
    sql_save(db, &people, row);
}

/* The record follows the address, so that linking cannot shed a bad one. */
static void merge(Db *db, int64_t id, const Person *other)
{
    sql_run(db,
            "UPDATE person SET dedication = dedication + ?2, phases_owed = phases_owed + ?3,"
            " phases_on_time = phases_on_time + ?4, games = games + ?5,"
            " graces_missed = graces_missed + ?6 WHERE id = ?1",
            WITH(INT(id), INT(other->dedication), INT(other->phases_owed),
                 INT(other->phases_on_time), INT(other->games), INT(other->graces_missed)));
    sql_run(db, "UPDATE alias SET person_id = ?1 WHERE person_id = ?2",
            WITH(INT(id), INT(other->id)));
    sql_run(db, "DELETE FROM person WHERE id = ?1", WITH(INT(other->id)));
}

void db_person_link(Db *db, int64_t id, const char *address)
{
    g_autoptr(Person) other = db_person(db, address);
    if (other->id == id)
        return;
    merge(db, id, other);
    sql_run(db, "INSERT INTO alias VALUES (?1, ?2)", WITH(TEXT(other->address), INT(id)));
}

GPtrArray *db_person_addresses(Db *db, const char *address)
{
    g_autoptr(Person) person = db_person(db, address);
    return sql_texts(db, "SELECT ?1 UNION SELECT address FROM alias WHERE person_id = ?2",
                     WITH(TEXT(person->address), INT(person->id)));
}

GPtrArray *db_standby_addresses(Db *db)
{
    return sql_texts(db, "SELECT address FROM person WHERE standby", NULL);
}

bool db_block(Db *db, const char *pattern, bool blocked)
{
    return sql_run(db,
                   blocked ? "INSERT OR IGNORE INTO blocked VALUES (?1)"
                           : "DELETE FROM blocked WHERE pattern = ?1",
                   WITH(TEXT(pattern))) > 0;
}

bool db_is_blocked(Db *db, const char *address)
{
    return sql_number(db,
                      "SELECT 1 FROM blocked WHERE pattern IN"
                      " (?1, ?2, substr(?1, 1, instr(?1 || '+', '+') - 1) || ?2)",
                      WITH(TEXT(address), TEXT(strrchr(address, '@'))));
}

GPtrArray *db_blocked(Db *db)
{
    return sql_texts(db, "SELECT pattern FROM blocked ORDER BY pattern", NULL);
}

char *db_memory(Db *db, const char *ruleset, const char *address)
{
    return sql_text(db, "SELECT text FROM memory WHERE ruleset = ?1 AND address = ?2",
                    WITH(TEXT(ruleset), TEXT(address)));
}

void db_memory_save(Db *db, const char *ruleset, const char *address, const char *text)
{
    sql_run(db, "INSERT OR REPLACE INTO memory VALUES (?1, ?2, ?3)",
            WITH(TEXT(ruleset), TEXT(address), TEXT(text)));
}

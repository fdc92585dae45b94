/* People, known by one or more addresses. */
#pragma once
#include "db/db.h"

/* How much of his games' mail someone wants. The numbers are stored. */
typedef enum {
    APPETITE_ALL,
    APPETITE_LESS,  /* no press or notices */
    APPETITE_LEAST, /* nor results: only answers, and warnings that his orders are missing */
} Appetite;

/* Every text but the address may be NULL. */
typedef struct {
    int64_t id; /* 0 until saved */
    char *address;
    char *name;
    char *site;
    char *level;
    char *form; /* the REGISTER form's lines */
    char *timezone;
    bool text_only;
    bool standby;
    Appetite appetite;

    /* The public record: game/dedication.h says what it leaves out. */
    int dedication;
    int phases_owed;
    int phases_on_time;
    int games; /* started or taken over */
    int graces_missed;
} Person;

void person_free(Person *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Person, person_free)

/* The person with this address, first or further; else a new, unsaved one. Never NULL. */
Person *db_person(Db *db, const char *address);
void db_person_save(Db *db, Person *row);

/* Makes `address`, and any that were linked to it, further addresses of a person. */
void db_person_link(Db *db, int64_t id, const char *address);

/* All the addresses of the person who has this one, itself included. */
GPtrArray *db_person_addresses(Db *db, const char *address);

GPtrArray *db_standby_addresses(Db *db);

/* A pattern is "@domain", or an address, which covers its forms with a "+tag".
 * The first returns whether anything changed. */
bool db_block(Db *db, const char *pattern, bool blocked);
bool db_is_blocked(Db *db, const char *address);
GPtrArray *db_blocked(Db *db);

/* What a small game's computer remembers of an opponent, or NULL. */
char *db_memory(Db *db, const char *ruleset, const char *address);
void db_memory_save(Db *db, const char *ruleset, const char *address, const char *text);

/* Someone at the site, with no socket between him and its pages. */
#pragma once
#include "judge/web/web.h"
#include "tests/support/judge.h"

#define TEST_SITE "http://judge.example"
#define TEST_SITE_CONFIG "[web]\nlisten=127.0.0.1:1\nurl=" TEST_SITE "\n"

typedef struct {
    Judge *judge;
    Web *web;
    bool owns_judge;
    char *session;      /* or NULL */
    const char *origin; /* TEST_SITE at first */
    const char *accept;
    guint most_pages; /* that a crawl reads, nearest first */
    WebResponse *last;
    char *text; /* its body */
} Visitor;

/* He is signed in, unless `address` is NULL. The second form opens the judge for him, and gives it
 * a site. */
Visitor *visitor_of(Judge *judge, const char *address);
Visitor *visitor_new(const TestJudge *home, const char *address);
void visitor_free(Visitor *visitor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visitor, visitor_free)

/* These return the status, keep any cookie, and follow no redirect. */
int visitor_ask(Visitor *visitor, const char *method, const char *target, const char *body);
int visitor_post(Visitor *visitor, const char *path, ...) G_GNUC_NULL_TERMINATED;

/* The text of a page, which must exist. It lasts until his next request. */
const char *visitor_read(Visitor *visitor, const char *target);

/* Takes the mail that his requests have caused, as "To: ADDRESS", a subject and a text each. The
 * caller frees it. */
char *visitor_take_mail(Visitor *visitor);

/* Reads every page and picture whose address starts with `within` and that links lead to from
 * there, each of which must exist, and calls `look` with each. Returns how many there were. */
int visitor_crawl(Visitor *visitor, const char *within, bool pictures,
                  void (*look)(const char *target, const char *text, void *data), void *data);

/* Writing an issue of the zine. */
#pragma once
#include "db/zine.h"
#include "judge/game/judge.h"

/* Gmail clips a mail at 102 KB of HTML. This much, once encoded, leaves room for its frame. */
enum { MOST_ISSUE_BYTES = 90 * 1000 };

typedef struct {
    Issue *issue;     /* unsaved, but with its number */
    GArray *pictures; /* int64_t ids of its maps */
    GArray *printed;  /* int64_t ids of its letters */
    bool has_news;
} Galley;

/* Sets the next issue, from what is public. On a busy judge it tells less, until it fits. */
Galley galley_set(Judge *judge);
void galley_clear(Galley *galley);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Galley, galley_clear)

/* The keeper's name for the zine, or else the built-in one. The caller frees it. */
char *zine_title(const Judge *judge);

/* An issue's HTML for the web, with map N at `prefix` + "N.png". The caller frees it. */
char *issue_article(const Issue *issue, const char *prefix);

/* The list "issues", newest first, each with its "number", "day" and "headline"; and "zine". */
void issues_add_facts(Judge *judge, Facts *facts);

/* A PNG. It is slow, so never draw under the write lock. */
GBytes *issue_map_draw(Judge *judge, const IssueMap *map, GError **error);

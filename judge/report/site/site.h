/* The pages of a static site about games (docs/archives.md). The caller frees each. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

typedef enum { POST_RESULTS, POST_PRESS, POST_NOTICE } SitePostKind;

/* One public mail. */
typedef struct {
    SitePostKind kind;
    DipPhase phase; /* in which it was sent */
    char *date;
    char *text;
} SitePost;

typedef struct {
    Templates *templates;
    const DipRecord *record;
    const GArray *posts;  /* SitePost, oldest first */
    bool over;            /* even if the record has no result */
    const char *epilogue; /* HTML that leads a game's own page; may be NULL */
} Site;

/* A template inside site/page. `root` leads from the page to the top of the site. */
char *site_page(Templates *templates, const char *name, Facts *facts, const char *title,
                const char *root);

/* A game's own index.html: its result, its chart of centers and its turns. */
char *site_game_page(const Site *site, const char *last_picture);

/* PHASE.html, for one of the record's steps. */
char *site_turn_page(const Site *site, guint step, const char *picture);

/* Parts of those two, for the live site: the chart and the turns, which need no posts; and the
 * press and notices that were sent from one phase until another. A NULL phase sets no bound. */
char *site_overview(const Site *site);
char *site_posts(Templates *templates, const GArray *posts, const DipPhase *from,
                 const DipPhase *until);

/* Enters the game in a list of games, and makes the index of that list. With no zine,
 * `zine_folder` is NULL. */
void site_list_game(const Site *site, GKeyFile *games);
char *site_index_page(Templates *templates, GKeyFile *games, const char *zine_folder);

char *site_style_sheet(Templates *templates);

/* The text with the domain of each mail address left out, against harvesters. */
char *site_mask_addresses(const char *text);

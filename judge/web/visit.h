/* One request while it is being answered, and the rows that say which function answers it. */
#pragma once
#include "judge/game/game.h"
#include "judge/web/assets.h"
#include "judge/web/http.h"
#include "judge/web/shelf.h"
#include "judge/web/throttle.h"

struct Web {
    Assets *assets;
    Shelf *shelf;
    Throttle *throttle;
};

enum { MOST_STARS = 3 };

typedef struct {
    struct Web *web;
    Judge *judge;
    const WebRequest *request;
    WebResponse *response;
    const char *path;
    GHashTable *fields;      /* see form.h */
    char *stars[MOST_STARS]; /* what each * of the route stood for */
    char *address;           /* of whoever is signed in, or NULL */
    GStringChunk *copies;    /* texts that must last as long as the visit */

    /* With FOR_GAME. The seat is the reader's first, counting a player's before a master's before
     * an observer's. Either seat may be NULL. */
    Game *game;
    Seat *seat, *master;

    Page *notice;    /* what a POST has to tell, as plain text; it heads the page that follows */
    char *then;      /* the path of that page */
    bool locked;     /* whether this is a transaction that may write */
    bool wants_lock; /* a GET sets this to be run again in one */
} Visit;

typedef enum {
    FOR_GAME = 1,   /* the first * names a game */
    FOR_PERSON = 2, /* only for someone who is signed in */
    FOR_SEAT = 4,   /* only for someone with a seat in that game */
    FOR_BOARD = 8,  /* only in a game of Diplomacy */
} RouteNeeds;

/* Define a `const Route name[]`, ended by {0}, beside its handlers; tools/index.sh finds it.
 * A `get` runs as in judge_look, and a `post` as in judge_transact. */
typedef struct {
    const char *path; /* a * stands for letters, digits, "_" and "-" */
    unsigned needs;
    void (*get)(Visit *visit);
    void (*post)(Visit *visit);
} Route;

extern const Route *const all_route_tables[];

/* A field of the form or the query; "" if there is none. */
const char *visit_field(const Visit *visit, const char *name);

/* A time as the reader's mail would give it, but shorter. The caller frees it. */
char *visit_date(const Visit *visit, const Game *game, Time time);

/* A filled template. The caller frees it. */
char *visit_fill(const Visit *visit, const char *name, const Facts *facts);

/* Answers with a template inside web/layout/page. Its first line is the page's title. To `facts`
 * this adds {{address}}, {{path}}, {{code}} and {{judge}}, the judge's own address. */
void visit_page(Visit *visit, const char *name, Facts *facts);

/* Answers with the page that explains a status, or with a template of web/problems.txt. */
void visit_fail(Visit *visit, HttpStatus status);
void visit_fail_as(Visit *visit, HttpStatus status, const char *name);

/* Answers with bytes, or a text, that the response then owns. */
void visit_send(Visit *visit, const char *type, GBytes *body);
void visit_send_text(Visit *visit, const char *type, char *text);

/* Ends a POST by leading to a page: by a redirect or, if there is a notice, at once. */
void visit_then(Visit *visit, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether a text is a path on this site, and safe to lead to. */
bool visit_is_path(const char *text);

bool visit_wants_json(const Visit *visit);

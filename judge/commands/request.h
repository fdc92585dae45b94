/* One mail being carried out: who sent it, who he has signed on as, and the reply so far. */
#pragma once
#include "db/question.h"
#include "judge/actions/actor.h"
#include "judge/commands/reading/script.h"
#include "judge/game/game.h"
#include "judge/mail/inbound.h"
#include "judge/play/branches.h"

/* Where a mail's PHASE and IF lines have led. The lines below a refused PHASE or IF are refused
 * too: they were not meant for every case. */
typedef struct {
    enum { UNSAID, THIS_PHASE, LATER_PHASE, BAD_PHASE } mode;
    char phase[PHASE_NAME_SIZE];
    bool headed; /* its PHASE line has been held */
    Branches branches;
    int bad_ifs;     /* open IFs that are not in `branches`: a refused one and those inside it */
    bool bad_branch; /* an ELSE of the innermost IF in `branches` was refused */
} Advance;

typedef struct {
    Judge *judge;
    const Inbound *mail;
    char *from;
    Script script;
    const char *typed; /* the line being carried out, as it was written */
    Turn *usual_board; /* for the reader, until a sign-on; or NULL */
    bool throttled; /* the From is forged, or past its limit: only a proven seat's commands count */

    /* NULL until a sign-on. `seat` is the one being acted as: `signed_on`, except after BECOME. */
    Game *game;
    Seat *seat;
    Seat *signed_on;
    Proof proof;
    int64_t press_id; /* the press that the mail answers, or 0 */
    char *password;   /* the last one seen, to keep out of the reply */

    bool is_from_a_seat;   /* its token is good, whether or not it signs on otherwise */
    Question *question;    /* that it answers, or NULL */
    GString *asked;        /* the lines that the reply asks him to confirm */
    MailLines *made_lines; /* read in place of the body; or NULL */

    Page *reply;
    const char *buttons; /* the template of those in its HTML, or NULL for no HTML */
    char *quote;         /* the current line, as far as the reply may repeat it */
    Game *banner_game;   /* for the "::" lines, if there is no sign-on */
    int64_t picture;
    GPtrArray *attachments; /* AttachmentRow */
    GArray *copies;         /* ReplyCopy */

    int commands;
    int looks_ahead; /* lines read out of turn */
    int mailings;
    int turns_run;
    int refusals;
    gsize last_refusal; /* where its words begin in the reply */
    int prose;          /* lines that were not read */
    bool prose_spoke;   /* one of them was more than a courtesy */
    bool understood;    /* any command or order */
    bool advised;       /* by SUGGEST */
    bool after_a_note;  /* no plain order has come since press of one line */
    bool order_refused;
    bool stopped;
    GArray *resigning;        /* int64_t ids of the seats that leave at the end */
    GPtrArray *waiting_press; /* that later orders may allow; or NULL */
    GString *changes;         /* to the settings, announced at the end */
    Advance advance;
} Request;

/* A part of the reply that also goes to a seat's own address. */
typedef struct {
    char *address;
    int64_t seat_id;
    gsize start;
    gssize length; /* -1 for all the rest */
} ReplyCopy;

/* The sender, for an action. It lasts until the end of the enclosing block. */
#define ACTOR(request)                                                                             \
    (&(Actor){(request)->judge, (request)->from, (request)->mail->dmarc_failed,                    \
              (request)->throttled, (request)->game, (request)->seat, (request)->signed_on,        \
              (request)->proof})

Request *request_new(Judge *judge, const Inbound *mail);
/* For judge_rehearse: the same sender at the same seat, with an empty reply. */
Request *request_copy(const Request *request);
void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* Adds a paragraph to the reply: a template filled from pairs, as by page_add_wrapped. It can
 * also use {{game}} and {{power}} after a sign-on. */
void request_say(Request *request, const char *name, ...) G_GNUC_NULL_TERMINATED;

/* Quotes the current line, says why it was refused, and sets the error flag. */
void request_refuse(Request *request, const char *name, ...) G_GNUC_NULL_TERMINATED;
void request_refuse_with(Request *request, const Page *why);

/* Takes what an action returned, and says whether it was done. If not, refuses the line. */
bool request_try(Request *request, Refusal *refusal);

/* Notes a password, which may be NULL, so that the reply never repeats it. */
void request_keep_secret(Request *request, const char *password);

/* Adds a text file to the reply. */
void request_attach(Request *request, const char *name, const char *type, const char *text);

/* Notes the current line as a change of the game's settings: says so, and has it announced. */
void request_note_change(Request *request);

/* Signs on as a seat or, after a sign-on, acts as it for the rest of the mail. If the seat's
 * address is not the sender's, it gets a copy of the reply from here on. */
void request_act_as(Request *request, Game *game, Seat *seat);

/* For forged mail that has a seat's password: from here on it counts as coming from that seat's own
 * address, so that nothing is done in, or sent to, the name on its From line. */
void request_disown_sender(Request *request, const char *owner);

bool request_is_resigning(const Request *request, const Seat *seat);

/* The game that `name` names, or with a NULL name the one signed on to. Otherwise it refuses the
 * line and returns NULL. */
Game *request_game(Request *request, const char *name);

/* For a command whose first argument is an optional game: moves *words past it, if it is there. */
Game *request_optional_game(Request *request, char ***words);

/* Who is reading, for secrecy.h: the seat being acted as if it is in this game, else NULL. */
const Seat *request_reader(const Request *request, const Game *game);

/* A time in the sender's zone. `game` may be NULL. The caller frees it. */
char *request_date(const Request *request, const Game *game, Time time);

enum { LAST_MINUTE = 24 * 60 - 1 };

/* Reads a date in the sender's zone, or refuses the line. `minute` is the default time of day. */
bool request_read_date(Request *request, const Game *game, const char *text, int minute,
                       bool backward, Time *time);

/* Reads the end of a range again, counting from its start: "Fri TO Mon" means the Monday after that
 * Friday. It refuses nothing. */
void request_read_end(const Request *request, const Game *game, const char *text, Time start,
                      Time *end);

/* A scratch judge, driven from outside through the real binary. */
#pragma once
#include "judge/base/clock.h"
#include "tests/support/program.h"

#define MASTER "master@gm.example"
#define STRANGER "stranger@elsewhere.example"
#define AUSTRIA "austria@player.example"
#define ENGLAND "england@player.example"
#define FRANCE "france@player.example"
#define GERMANY "germany@player.example"
#define ITALY "italy@player.example"
#define RUSSIA "russia@player.example"
#define TURKEY "turkey@player.example"

/* A mail that the judge has sent. */
typedef struct {
    char *to;
    char *subject;
    char *text;    /* the plain part, decoded */
    char *headers; /* unfolded, a line each */
    char *message_id;
    char *types; /* of its parts: "text/plain text/html image/png" */
    char *parts; /* the decoded text of its other parts */
} SentMail;

typedef struct {
    Scratch *home;
    Time now;          /* starts at Mon Jan 4 2027 12:00 UTC */
    GPtrArray *mails;  /* SentMail: what the last action caused */
    GPtrArray *memory; /* keeps every mail and text handed out alive until the judge is freed */
} TestJudge;

/* Its code is TEST, and senders have no limits. `more_config` is added to judge.conf; may be NULL.
 */
TestJudge *test_judge_new(const char *more_config);
TestJudge *test_judge_copy(const TestJudge *judge);
void test_judge_free(TestJudge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestJudge, test_judge_free)

/* Game "alpha" with MASTER (password "chief") and, once started, the seven players above (password
 * "secret"). `settings` are the master's lines before they join; may be NULL. Everyone has SET
 * TEXT, so that no time goes on maps. */
TestJudge *test_judge_forming(const char *settings);
TestJudge *test_judge_started(const char *settings);

/* Each of these runs `judge filter`, sets judge->mails, and returns what the sender got. */
const char *test_deliver(TestJudge *judge, const char *from, const char *whole_mail);
const char *test_mail(TestJudge *judge, const char *from, const char *body);
const char *test_reply(TestJudge *judge, const SentMail *to, const char *from, const char *body);

/* The same, below a sign-on to "alpha". */
const char *test_player(TestJudge *judge, const char *address, const char *body);
const char *test_master(TestJudge *judge, const char *body);

/* Gives every standard power but those whose letters are in `but` orders to hold, in S1901M. */
void test_hold_all(TestJudge *judge, const char *but);

/* The RESET PASSWORD line that a mail offers, with a password filled in. */
char *test_reset_line(const SentMail *invitation, const char *password);

/* Moves the clock on, ticking often enough to be no outage, and sets judge->mails. */
void test_wait(TestJudge *judge, double hours);
void test_wait_until(TestJudge *judge, const char *iso_time);

/* Runs `judge ARGUMENTS`, which must succeed, sets judge->mails, and returns its output. */
const char *test_run(TestJudge *judge, const char *arguments);
Run *test_try(TestJudge *judge, const char *input, const char *arguments);

/* From judge->mails: the subjects and texts of all to one address ("" if none), and the first of
 * them whose subject has some text, which must exist. */
const char *test_sent_to(TestJudge *judge, const char *address);
const SentMail *test_find(const TestJudge *judge, const char *address, const char *in_subject);

/* From `judge status alpha --json`: a member such as "phase", and one of a power's seat. */
const char *test_status(TestJudge *judge, const char *member);
const char *test_seat(TestJudge *judge, const char *power, const char *member);

/* The orders on file in "alpha", as "France: A par - bur" lines. */
const char *test_pending(TestJudge *judge);

/* Whether a text has a part, with any run of white space counted as one space. */
#define assert_says(text, part) assert_words(text, part, G_STRLOC)
void assert_words(const char *text, const char *part, const char *where);

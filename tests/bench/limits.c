/* Costly mails at a quarter of their limit, at the limit and at twice the limit. */
#include <stdio.h>

#include "judge/base/limits.h"
#include "tests/support/crowd.h"

enum { LEAST, QUARTER, LIMIT, TWICE, SIZES };
enum { RUNS = 5, NOISE_MS = 4, FULL_TEXT = LIMIT_TEXT_BYTES - 4096 };

#define SIGNON "\nSIGNON Fg0 secret\n"
#define AS_MASTER "\nSIGNON Mg0 secret\n"
#define HTML "Content-Type: text/html\n\n"
#define MIXED "Content-Type: multipart/mixed; boundary=b\n\n--b\n" SIGNON

/* A mail is its head and then `lines` lines, each of them `lead` and `pieces` times `piece`.
 * The number of lines varies, or of pieces if there is only one line. */
typedef struct {
    const char *name, *head, *lead, *piece;
    int pieces, lines;
} Shape;

static const Shape shapes[] = {
    {"many headers", "", "", "Received: by a.example\n", LIMIT_HEADER_BYTES / 24, 1},
    {"one folded header", "", "References:", " <a@b.example>\n", LIMIT_HEADER_BYTES / 16, 1},
    {"addresses", "", "Cc: a@b.example", ", a@b.example", LIMIT_HEADER_BYTES / 14, 1},
    {"encoded words", "", "Subject:", " =?utf-8?q?=C3=A9?=", LIMIT_HEADER_BYTES / 20, 1},
    {"MIME parts", MIXED, "--b\n\n", "A par - bur\n", 9, LIMIT_MIME_PARTS - 2},
    {"blank lines", SIGNON, "", "\n", FULL_TEXT, 1},
    {"quoted lines", SIGNON, "", "> A par - bur\n", FULL_TEXT / 14, 1},
    {"quote marks", SIGNON, "", "> ", FULL_TEXT / 2, 1},
    {"attributions", SIGNON, "", "On Monday, a@b.example wrote:\n> x\n", FULL_TEXT / 34, 1},
    {"header blocks", SIGNON, "", "From: a\nSent: b\nTo: c\n\n", FULL_TEXT / 23, 1},
    {"accents", SIGNON, "", "é–\u00a0\n", FULL_TEXT / 8, 1},
    {"flowed text", "Content-Type: text/plain; format=flowed\n" SIGNON, "", "so \n", FULL_TEXT / 4,
     1},
    {"HTML elements", HTML, "", "<div><b>x</b>&amp;<br></div>", FULL_TEXT / 28, 1},
    {"HTML quotes", HTML, "", "<blockquote><p>x</p></blockquote>", FULL_TEXT / 33, 1},
    {"HTML errors", HTML, "", "</i><&#x; ", FULL_TEXT / 10, 1},
    {"orders", SIGNON, "", "A mar S A par - bur", 1, LIMIT_COMMANDS - 2},
    {"orders, many to a line", SIGNON, "", "A par - bur ", 40, LIMIT_COMMANDS / 40 - 1},
    {"long lines of orders", SIGNON, "", "A par - bur ", 330, LIMIT_REFUSED_LINES},
    {"long lines in TRY", SIGNON "TRY\n", "", "A par - bur ", 330, LIMIT_REFUSED_LINES},
    {"long lines in advance", SIGNON "PHASE F1901M\n", "", "A par - bur ", 330,
     LIMIT_REFUSED_LINES},
    {"misspelled orders", SIGNON, "", "A Marsailles - Burgandy", 1, LIMIT_REFUSED_LINES},
    {"long lines of near-orders", SIGNON, "", "a st pete s north sea - gulf of ", 124,
     LIMIT_REFUSED_LINES},
    {"long lines of prose", SIGNON, "", "Marsailles Burgandy ", 199, LIMIT_REFUSED_LINES},
    {"long lines from a stranger", "\n", "", "Marsailles Burgandy ", 199, LIMIT_REFUSED_LINES},
    {"advance orders", SIGNON "PHASE F1901M\n", "", "IF par OR NOT bur\nA par - bur\nENDIF", 1,
     LIMIT_HELD_LINES / 3 - 1},
    {"long conditions", SIGNON "PHASE F1901M\nIF par\n", "ELSE IF par", " OR French Army bur", 209,
     LIMIT_HELD_BYTES / LIMIT_LINE_BYTES - 1},
    {"orders in TRY", SIGNON "TRY\n", "", "A mar S A par - bur", 1, LIMIT_COMMANDS - 3},
    {"TRY", SIGNON, "", "TRY A par - bur\nEND", 1, LIMIT_MAILINGS},
    {"diary entries", SIGNON, "DIARY\n", "a note\nENDPRESS", 1, LIMIT_DIARY_ENTRIES},
    {"SET WAIT", SIGNON, "", "SET WAIT\nSET NO WAIT", 1, LIMIT_COMMANDS / 2 - 1},
    {"the master's settings", AS_MASTER, "", "SET NMR\nSET NO NMR", 1, LIMIT_COMMANDS / 2 - 1},
    {"deadlines", AS_MASTER, "", "SET DEADLINE 1 Feb 2027\nSET DEADLINE 2 Feb 2027", 1,
     LIMIT_COMMANDS / 2 - 1},
    {"one broadcast", SIGNON "BROADCAST\n", "", "Peace. <&>\n", LIMIT_PRESS_BYTES / 11 - 1, 1},
    {"broadcasts", SIGNON, "ENDPRESS\nBROADCAST\n", "Peace. <&>\n", 3700, LIMIT_MAILINGS},
    {"LIST", SIGNON, "", "LIST", 1, LIMIT_MAILINGS},
    {"HISTORY", SIGNON, "", "HISTORY", 1, LIMIT_MAILINGS},
    {"SUMMARY", SIGNON, "", "SUMMARY", 1, LIMIT_MAILINGS},
    {"ARCHIVE", SIGNON, "", "ARCHIVE", 1, LIMIT_MAILINGS},
    {"GET package", "\n", "", "GET package", 1, LIMIT_MAILINGS},
    {"MAP", SIGNON, "", "MAP", 1, LIMIT_MAILINGS},
    {"PROCESS", AS_MASTER, "", "PROCESS", 1, LIMIT_TURNS_RUN},
    {"PLAY DIPLOMACY", "\n", "", "PLAY DIPLOMACY chaos", 1, LIMIT_MAILINGS},
    {"PLAY GOPS", "\n", "", "PLAY GOPS", 1, LIMIT_MAILINGS},
    {"a forwarded mail's headers", MIXED "--b\nContent-Type: message/rfc822\n\n", "", "X: y\n",
     LIMIT_MAIL_BYTES / 5 - 64, 1},
    {"an attachment", MIXED "--b\nContent-Type: image/png\n\n", "", "xxxxxxxxxxxxxxx\n",
     LIMIT_MAIL_BYTES / 16 - 64, 1},
};

static char *compose(const Shape *shape, int quarters)
{
    int lines = shape->lines == 1 ? 1 : MAX(1, shape->lines * quarters / 4);
    int pieces = shape->lines == 1 ? shape->pieces * quarters / 4 : shape->pieces;
    GString *mail = g_string_new("From: " FRANCE "\nTo: judge@judge.example\n");
    g_string_append(mail, shape->head);
    for (int line = 0; line < lines; line++) {
        g_string_append(mail, shape->lead);
        for (int piece = 0; piece < pieces; piece++)
            g_string_append(mail, shape->piece);
        g_string_append_c(mail, '\n');
    }
    return g_string_free(mail, FALSE);
}

typedef struct {
    double bytes, cpu_ms, resident_mb;
} Reading;

/* The quickest of some runs, each on a new judge. The sizes take turns, so that drift cancels. */
static void measure(const Shape *shape, Reading readings[SIZES])
{
    static const int quarters[SIZES] = {0, 1, 4, 8};
    for (int run = 0; run < RUNS; run++)
        for (int size = 0; size < SIZES; size++) {
            g_autofree char *mail = compose(shape, quarters[size]);
            g_autoptr(Crowd) crowd = crowd_new(1, false);
            Cost cost = crowd_measure(crowd, program_path(), "filter", mail);
            if (run == 0 || cost.cpu_ms < readings[size].cpu_ms)
                readings[size] = (Reading){(double)strlen(mail), cost.cpu_ms, cost.resident_mb};
        }
}

static double cost_of_a_byte(const Reading readings[SIZES], int size)
{
    return (readings[size].cpu_ms - readings[LEAST].cpu_ms) /
           (readings[size].bytes - readings[LEAST].bytes);
}

/* 1 if the cost is linear, and 4 if it is quadratic. */
static char *growth_of(const Reading readings[SIZES])
{
    if (readings[QUARTER].cpu_ms - readings[LEAST].cpu_ms < NOISE_MS)
        return g_strdup("-");
    return g_strdup_printf("%.1f",
                           cost_of_a_byte(readings, LIMIT) / cost_of_a_byte(readings, QUARTER));
}

int main(int argc, char **argv)
{
    printf("%-28s %8s %8s %8s %8s %7s %6s\n", "limits: ms of CPU at", "least", "quarter", "limit",
           "twice", "growth", "MB");
    for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS(shapes); shape++) {
        if (argc > 1 && !strstr(shape->name, argv[1]))
            continue;
        Reading at[SIZES];
        measure(shape, at);
        g_autofree char *growth = growth_of(at);
        printf("%-28s %8.0f %8.0f %8.0f %8.0f %7s %6.0f\n", shape->name, at[LEAST].cpu_ms,
               at[QUARTER].cpu_ms, at[LIMIT].cpu_ms, at[TWICE].cpu_ms, growth,
               MAX(at[LIMIT].resident_mb, at[TWICE].resident_mb));
        fflush(stdout);
    }
    return 0;
}

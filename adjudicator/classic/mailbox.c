#include "adjudicator/classic/mailbox.h"

#include "adjudicator/classic/lines.h"

/* A mail that may be a judge's. */
typedef struct {
    const ClassicMail *mail;
    char *text; /* without the marks of a forward */
    char *game; /* in lower case; "" if it names none */
    int phase;  /* the index of the one that it is about */
    ClassicTrust trust;
} Sorted;

static void sorted_clear(void *data)
{
    Sorted *sorted = data;
    g_free(sorted->text);
    g_free(sorted->game);
}

static char *text_of(const ClassicMail *mail)
{
    if (!classic_matches("^\\W*Fwd?:", mail->subject))
        return g_strdup(mail->text);
    g_autoptr(GRegex) marks = g_regex_new("^> ?", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(marks, mail->text, -1, 0, "", 0, NULL);
}

static int phase_of(const char *subject, const char *text)
{
    g_auto(GStrv) in_subject = classic_match("\\b([SFW]\\d{1,4}[MRBA])X?\\b", subject);
    g_auto(GStrv) in_banner = classic_match("(?m)^::\\h*Deadline:\\h*([SFW]\\d+[MRBA])", text);
    GStrv found = in_subject ? in_subject : in_banner;
    DipPhase phase;
    return found && dip_phase_parse(found[1], &phase) ? dip_phase_index(phase) : G_MAXINT;
}

/* The answer to a reply keeps the word "Results" in its Subject, and may hold a player's orders or
 * a trial of them. */
static ClassicTrust trust_of(const char *subject)
{
    if (classic_matches("(^|\\s)Re:\\s", subject))
        return CLASSIC_TRUST_NOTICES;
    if (classic_matches(" - \\S+ Results\\b|Diplomacy results", subject))
        return CLASSIC_TRUST_SUBJECT;
    return classic_matches("Diplomacy notice|\\w:\\w+ - ", subject) ? CLASSIC_TRUST_NOTICES
                                                                    : CLASSIC_TRUST_HEADINGS;
}

/* Among other mail, a judge's is known by its "::" line or by its Subject. */
static void take_if_a_judges(GArray *taken, const ClassicMail *mail, bool alone)
{
    if (classic_is_press_subject(mail->subject))
        return;
    g_autofree char *text = text_of(mail);
    g_auto(GStrv) banner = classic_match("(?m)^\\h*::.*\\bGame:\\h*(\\w+)", text);
    g_auto(GStrv) subject = classic_match(
        "^(?:\\W*Fwd?: *|\\[[^]]*\\] *)*(?|\\w+:(\\w+) - |Diplomacy (?:results|notice):? '?(\\w+))",
        mail->subject);
    GStrv named = banner ? banner : subject;
    if (!named && !alone)
        return;
    Sorted sorted = {.mail = mail,
                     .game = g_ascii_strdown(named ? named[1] : "", -1),
                     .phase = phase_of(mail->subject, text),
                     .trust = trust_of(mail->subject)};
    sorted.text = g_steal_pointer(&text);
    g_array_append_val(taken, sorted);
}

static int compare(const void *first, const void *second)
{
    const Sorted *a = first, *b = second;
    int by_game = g_strcmp0(a->game, b->game);
    if (by_game)
        return by_game;
    if (a->mail->date != b->mail->date)
        return a->mail->date < b->mail->date ? -1 : 1;
    return (a->phase > b->phase) - (a->phase < b->phase);
}

GPtrArray *classic_mailbox_read(const ClassicMail *mails, size_t count)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Sorted));
    g_array_set_clear_func(taken, sorted_clear);
    for (size_t i = 0; i < count; i++)
        take_if_a_judges(taken, &mails[i], count == 1);
    g_array_sort(taken, compare);

    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)classic_history_free);
    const Sorted *sorted = (const Sorted *)(void *)taken->data;
    for (guint i = 0; i < taken->len;) {
        const char *game = sorted[i].game;
        g_autoptr(ClassicHistory) history = classic_history_new();
        history->game = *game ? g_strdup(game) : NULL;
        for (; i < taken->len && g_str_equal(sorted[i].game, game); i++)
            classic_history_add_mail(history, sorted[i].text, sorted[i].mail->offset,
                                     sorted[i].trust);
        if (classic_history_has_game(history))
            g_ptr_array_add(games, g_steal_pointer(&history));
    }
    return games;
}

#include "judge/mail/wording.h"

#include "judge/mail/marker.h"
#include "judge/mail/shape.h"

enum { WIDEST_LEAD_IN = 30, LONGEST_SEARCH = 4000, MOST_STEMS = 10 };

/* Every list of words ends with NULL. */
static bool opens_with_any(const char *text, const char *const *words)
{
    for (text = shape_skip_blanks(text); *words; words++)
        if (shape_opens_with(text, *words))
            return true;
    return false;
}

static bool has_any(const char *text, const char *const *words)
{
    for (; *words; words++)
        if (strstr(text, *words))
            return true;
    return false;
}

bool wording_is_command(const char *text)
{
    static const char *const words[] = {"set",     "create",  "observe",   "watch",   "list",
                                        "summary", "status",  "history",   "whois",   "whogame",
                                        "eject",   "promote", "i am also", "archive", "map",
                                        "phase",   NULL};
    return marker_of(text) == MARKER_SIGNON || opens_with_any(text, words);
}

bool wording_opens_order(const char *text)
{
    static const char *const words[] = {"a",    "f",     "army",    "fleet",    "build", "remove",
                                        "hold", "holds", "support", "supports", "waive", NULL};
    bool is_header = opens_with_any(text, (const char *[]){"Subject:", "From:", NULL});
    const char *colon = is_header ? NULL : strchr(text, ':');
    return opens_with_any(text + strspn(text, " *-.)" G_CSET_DIGITS), words) ||
           (colon && opens_with_any(colon + 1, words));
}

bool wording_may_be_order(const char *text)
{
    static const char *const signs[] = {" - ", " – ", "->", "→", " to ", " hold", " support", NULL};
    return wording_opens_order(text) || has_any(text, signs);
}

/* Only a person types "You wrote:". */
bool wording_says_wrote(const char *text)
{
    static const char *const verbs[] = {
        " wrote:",     " writes:",     "ded message:", " schrieb:", " a écrit",
        " escribió:",  " ha scritto:", " escreveu:",   " schreef:", " skrev:",
        " kirjoitti:", " pisze:",      " napisał",     " napsal",   " írta:",
        " пишет:",     " написал",     "写道",         "寫道",      "書きました",
        NULL};
    return shape_ends_in_colon(text) && has_any(text, verbs) && !strstr(text, "ou wrote:");
}

bool wording_is_lead_in(const char *text)
{
    return shape_width(text) <= WIDEST_LEAD_IN &&
           (wording_says_wrote(text) || shape_opens_with(text, "Original Message"));
}

bool wording_names_earlier_mail(const char *text)
{
    static const char *const words[] = {"riginal", "origine", "Ursprüngliche", "Oorspronkelijk",
                                        NULL};
    static const char *const mails[] = {"essag", "ensa", "Nachricht", "bericht", "mail", NULL};
    return shape_is_title(text) && has_any(text, words) && has_any(text, mails);
}

bool wording_is_sent_label(const char *text)
{
    static const char *const labels[] = {
        "Sent",       "Gesendet", "Envoyé",    "Enviado",   "Enviada", "Inviato",  "Verzonden",
        "Skickat",    "Sendt",    "Lähetetty", "Wysłano",   "Wysłane", "Odesláno", "Elküldve",
        "Отправлено", "送信日時", "发送时间",  "보낸 날짜", NULL};
    return opens_with_any(text + strspn(text, "*"), labels);
}

/* Capitals count, so that "the outlook is grim" is not one. */
bool wording_names_mail_program(const char *text)
{
    static const char *const names[] = {
        "iPhone",       "iphone",        "iPad",         "ipad",         "iOS",
        "Android",      "Galaxy",        "Samsung",      "Huawei",       "HUAWEI",
        "Xiaomi",       "Xperia",        "BlackBerry",   "T-Mobile",     "Outlook",
        "Yahoo",        "Proton",        "AOL",          "Gmail Mobile", "Thunderbird",
        "for Windows",  "für Windows",   "pour Windows", "para Windows", "per Windows",
        "voor Windows", "www.avast.com", "www.avg.com"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *found = strstr(text, names[i]);
        if (found && (found == text || !g_ascii_isalnum(found[-1])))
            return true;
    }
    return false;
}

bool wording_is_tagline(const char *text)
{
    static const char *const openings[] = {"Sent from",  "Sent via",  "Sent with",  "Get Outlook",
                                           "Von meinem", "Gesendet",  "Envoyé",     "Enviado",
                                           "Inviato",    "Verstuurd", "Verzonden",  "Skickat",
                                           "Sendt",      "Wysłane",   "Отправлено", NULL};
    return opens_with_any(text, openings) || strstr(text, "www.av");
}

/* The stems are English, French, German, Spanish, Italian and Dutch. */
unsigned wording_notice_themes(const char *text)
{
    static const char *const stems[][MOST_STEMS] = {
        {"confidenti", "confidenci", "privileged", "vertraulich", "riservat", "vertrouwelijk"},
        {"recipient", "addressee", "is addressed", "are addressed", "destinata", "adressat",
         "empfänger", "geadresseerde"},
        {"in error", "by mistake", "prohibited", "par erreur", "irrtümlich", "por error",
         "per errore", "abusievelijk"},
    };
    g_autofree char *lower = g_ascii_strdown(text, (gssize)strnlen(text, LONGEST_SEARCH));
    unsigned found = 0;
    for (unsigned theme = 0; theme < G_N_ELEMENTS(stems); theme++)
        found |= has_any(lower, stems[theme]) ? 1U << theme : 0;
    return found;
}

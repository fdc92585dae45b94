#include "judge/mail/wording.h"

#include "judge/mail/marker.h"
#include "judge/mail/shape.h"

enum { WIDEST_LEAD_IN = 30, WIDEST_TITLE = 100, WIDEST_TAGLINE = 60, WIDEST_NAMING_MAIL = 80 };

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
    static const char *const words[] = {"set",     "history",   "whois", "eject",
                                        "promote", "i am also", NULL};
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

/* "You wrote:" does not count: only a person types that. */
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
    static const char *const titles[] = {"original message",
                                         "original mail",
                                         "original email",
                                         "forwarded message",
                                         "reply message",
                                         "message d'origine",
                                         "message d’origine",
                                         "message original",
                                         "message transféré",
                                         "ursprüngliche nachricht",
                                         "original-nachricht",
                                         "originalnachricht",
                                         "weitergeleitete nachricht",
                                         "mensaje original",
                                         "mensaje reenviado",
                                         "mensagem original",
                                         "messaggio originale",
                                         "oorspronkelijk bericht",
                                         "исходное сообщение",
                                         "原始邮件",
                                         "元のメッセージ",
                                         "원본 메일",
                                         NULL};
    if (!shape_is_title(text) || shape_width(text) > WIDEST_TITLE)
        return false;
    g_autofree char *lower = g_utf8_strdown(text, -1);
    g_auto(GStrv) around = g_regex_split_simple("^[\\W_]++|[\\W_]++$", lower, 0, 0);
    g_autofree char *words = g_strjoinv("", around);
    return g_strv_contains(titles, words);
}

bool wording_says_reacted(const char *text)
{
    return shape_ends_in_colon(text) && strstr(text, " reacted to your message:");
}

bool wording_is_sent_label(const char *text)
{
    static const char *const labels[] = {
        "Sent",       "Gesendet", "Envoyé",    "Enviado",   "Enviada", "Inviato",  "Verzonden",
        "Skickat",    "Sendt",    "Lähetetty", "Wysłano",   "Wysłane", "Odesláno", "Elküldve",
        "Отправлено", "送信日時", "发送时间",  "보낸 날짜", NULL};
    return opens_with_any(text + strspn(text, "*"), labels);
}

/* Links do not count, since plain text spells them out. */
static int width_without_links(const char *text)
{
    int width = shape_width(text);
    for (const char *at = text; (at = strstr(at, "http")); at += strcspn(at, " >)"))
        width -= (int)strcspn(at, " >)");
    return width;
}

bool wording_is_tagline(const char *text)
{
    static const char *const openings[] = {"Sent from", "Sent via",   "Sent with", "Von meinem",
                                           "Gesendet",  "Envoyé",     "Enviado",   "Inviato",
                                           "Verstuurd", "Verzonden",  "Skickat",   "Sendt",
                                           "Wysłane",   "Отправлено", NULL};
    static const char *const verbs[] = {" gönderildi", "から送信", "发自我的", "에서 보냄", NULL};
    static const char *const programs[] = {
        "iPhone", "iphone", "iPad",   "ipad",         "Android",     "Galaxy",   "Samsung",
        "Huawei", "HUAWEI", "Xiaomi", "Xperia",       "BlackBerry",  "T-Mobile", "Outlook",
        "Yahoo",  "Proton", "AOL",    "Gmail Mobile", "Thunderbird", "Windows",  NULL};
    static const char *const slogans[] = {"Get Outlook for", "Yahoo Mail: ", "www.avast.com",
                                          "www.avg.com", NULL};
    bool says_sent = opens_with_any(text, openings) || has_any(text, verbs);
    return ((says_sent && has_any(text, programs)) || has_any(text, slogans)) &&
           width_without_links(text) <=
               (strstr(text, " Mail") ? WIDEST_NAMING_MAIL : WIDEST_TAGLINE);
}

/* Signing in by a mailed link, and out again. */
#include "db/answered.h"
#include "db/person.h"
#include "judge/base/limits.h"
#include "judge/mail/address.h"
#include "judge/post/mailing.h"
#include "judge/web/limits.h"
#include "judge/web/passes.h"
#include "judge/web/visit.h"

static const char *destination(const Visit *visit)
{
    const char *path = visit_field(visit, "then");
    return visit_is_path(path) && !g_str_has_prefix(path, "/signin") ? path : "/";
}

static void show_form(Visit *visit)
{
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "then", destination(visit), NULL);
    visit_page(visit, "web/sign_in/form", facts);
}

static bool may_mail_link(Judge *judge, const char *address)
{
    if (address_is_robot(address) || address_is_judge(address, judge->config->address) ||
        db_is_blocked(judge->db, address))
        return false;
    return !judge->config->mails_per_hour ||
           db_links_unused(judge->db, address, judge->now - DAY) < LIMIT_CONFIRMATIONS;
}

/* The answer does not tell whether the address is known, or whether a mail went. */
static void mail_link(Visit *visit)
{
    Judge *judge = visit->judge;
    g_autofree char *address = address_normalize(visit_field(visit, "address"));
    if (!address) {
        visit->response->status = HTTP_REFUSED;
        page_add(visit->notice, "web/words/bad-address", NULL);
        visit_then(visit, "/signin");
        return;
    }
    const char *client = visit->request->client;
    if (!judge_allows(judge, "links", client ? client : "", WEB_LINKS_AN_HOUR, HOUR)) {
        visit_fail_as(visit, HTTP_TOO_MANY, "too-many-links");
        return;
    }
    if (may_mail_link(judge, address)) {
        g_autofree char *link = passes_issue_link(judge, address, destination(visit));
        letter_to_address(judge, address, "web/words/link-letter", "link", link, "site",
                          judge->config->web_url, NULL);
    }
    visit_then(visit, "/signin-sent");
}

static void show_sent(Visit *visit)
{
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "most", DIGITS(LIMIT_CONFIRMATIONS), NULL);
    visit_page(visit, "web/sign_in/sent", facts);
}

static Pass *link_in_path(Visit *visit)
{
    Pass *link = passes_find(visit->judge, PASS_LINK, visit->stars[0]);
    if (!link)
        visit_fail_as(visit, HTTP_UNAUTHORIZED, "spent-link");
    return link;
}

/* Mail scanners open links, so only the button on this page uses one up. */
static void show_button(Visit *visit)
{
    g_autoptr(Pass) link = link_in_path(visit);
    if (!link)
        return;
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "owner", link->address, NULL);
    visit_page(visit, "web/sign_in/button", facts);
}

static void set_cookie(Visit *visit, const char *secret, int seconds)
{
    bool secure = g_str_has_prefix(visit->judge->config->web_url, "https:");
    visit->response->cookie =
        g_strdup_printf(SESSION_COOKIE "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s", secret,
                        seconds, secure ? "; Secure" : "");
}

static void end_session(Visit *visit)
{
    g_autoptr(Pass) session = passes_find(visit->judge, PASS_SESSION, visit->request->session);
    if (session)
        db_pass_delete(visit->judge->db, session->id);
}

static void use_link(Visit *visit)
{
    g_autoptr(Pass) link = link_in_path(visit);
    if (!link)
        return;
    db_pass_delete(visit->judge->db, link->id);
    db_note_answer(visit->judge->db, link->address);
    end_session(visit);
    g_autofree char *secret = passes_open_session(visit->judge, link->address);
    set_cookie(visit, secret, SESSION_LIFE);
    visit_then(visit, "%s", link->destination ? link->destination : "/");
}

static void sign_out(Visit *visit)
{
    end_session(visit);
    if (*visit_field(visit, "everywhere")) {
        g_autoptr(GPtrArray) addresses = db_person_addresses(visit->judge->db, visit->address);
        for (guint i = 0; i < addresses->len; i++)
            db_passes_revoke(visit->judge->db, addresses->pdata[i]);
    }
    set_cookie(visit, "", 0);
    visit_then(visit, "/");
}

const Route sign_in_routes[] = {
    {"/signin", .get = show_form, .post = mail_link},
    {"/signin-sent", .get = show_sent},
    {"/signin/*", .get = show_button, .post = use_link},
    {"/signout", FOR_PERSON, .post = sign_out},
    {0},
};

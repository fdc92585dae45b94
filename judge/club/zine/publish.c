#include "judge/club/zine/publish.h"

#include "db/answered.h"
#include "db/figure.h"
#include "db/person.h"
#include "judge/base/entropy.h"
#include "judge/club/zine/issue.h"
#include "judge/mail/address.h"
#include "judge/post/mailing.h"
#include "judge/post/pictures.h"

enum { CODE_BYTES = 6 };

Subscriber *zine_subscribe(Judge *judge, const char *address, bool proven)
{
    Subscriber *subscriber = db_subscriber(judge->db, address);
    if (!subscriber) {
        subscriber = g_new(Subscriber, 1);
        *subscriber = (Subscriber){.address = g_strdup(address), .code = entropy_hex(CODE_BYTES)};
    }
    if (proven) {
        g_clear_pointer(&subscriber->code, g_free);
        db_note_answer(judge->db, address);
    }
    subscriber->active = true;
    db_subscriber_save(judge->db, subscriber);
    if (!db_zine_clock(judge->db))
        db_zine_clock_set(judge->db, judge->now);
    return subscriber;
}

bool zine_unsubscribe(Judge *judge, const char *address)
{
    g_autoptr(Subscriber) subscriber = db_subscriber(judge->db, address);
    if (!subscriber || !subscriber->active)
        return false;
    subscriber->active = false;
    db_subscriber_save(judge->db, subscriber);
    return true;
}

bool subscriber_gets_issues(const Subscriber *subscriber)
{
    return subscriber->active && (!subscriber->code || subscriber->issues < UNCONFIRMED_ISSUES);
}

/* `subscriber` is NULL for a back issue that was asked for. */
static void mail_issue(Judge *judge, const Issue *issue, const GArray *pictures,
                       const char *address, const Subscriber *subscriber)
{
    const char *own_address = judge->config->address;
    g_autofree char *title = zine_title(judge);
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "zine", title, "number", DIGITS(issue->id), "headline", issue->headline,
              "text", issue->text, "html", issue->html, "judge", own_address, "subscriber",
              FLAG(subscriber), "code", subscriber ? subscriber->code : "", "most",
              DIGITS(UNCONFIRMED_ISSUES), NULL);
    g_autofree char *style = phrase(judge->templates, "zine_style", NULL);
    facts_set(facts, "style", style, NULL);
    g_autoptr(Page) text = page_new(judge->templates);
    g_autoptr(Page) html = page_new(judge->templates);
    g_autoptr(Person) reader = db_person(judge->db, address);
    page_add_facts(text, "zine/mail", facts);
    page_add_facts(html, "zine_page/mail", facts);
    g_autofree char *list = g_strconcat(ZINE_LIST ".", address_domain(own_address), NULL);
    g_autofree char *way_out = g_strdup_printf(
        "mailto:%s?subject=unsubscribe%%20" ZINE_LIST "&body=UNSUBSCRIBE", own_address);
    char *body = letter_split(text->text->str);
    int64_t id = letter_queue(judge, NULL, NULL, 0,
                              &(OutboxRow){.kind = MAIL_BULK,
                                           .recipient = (char *)address,
                                           .subject = text->text->str,
                                           .list_id = subscriber ? list : NULL,
                                           .list_unsubscribe = subscriber ? way_out : NULL,
                                           .text = body,
                                           .html = reader->text_only ? NULL : html->text->str});
    for (guint i = 0; id && !reader->text_only && i < pictures->len; i++)
        db_figure_add(judge->db, id, g_array_index(pictures, int64_t, i));
}

static GPtrArray *readers_of(Judge *judge)
{
    GPtrArray *readers = db_subscribers(judge->db);
    for (guint i = readers->len; i-- > 0;) {
        const Subscriber *reader = readers->pdata[i];
        if (!subscriber_gets_issues(reader) || db_is_blocked(judge->db, reader->address))
            g_ptr_array_remove_index(readers, i);
    }
    return readers;
}

static void keep(Judge *judge, const Galley *galley)
{
    db_issue_add(judge->db, galley->issue);
    for (guint i = 0; i < galley->pictures->len; i++)
        db_issue_map_add(judge->db, galley->issue->id, g_array_index(galley->pictures, int64_t, i));
    for (guint i = 0; i < galley->printed->len; i++)
        db_zine_letter_delete(judge->db, g_array_index(galley->printed, int64_t, i));
}

void zine_put_off(Judge *judge)
{
    db_zine_clock_set(judge->db, judge->now - (Time)(judge->config->zine_days - 1) * DAY);
}

Published zine_publish(Judge *judge, bool only_with_news)
{
    g_autoptr(GPtrArray) readers = readers_of(judge);
    if (only_with_news && !readers->len) {
        db_zine_clock_set(judge->db, 0);
        return (Published){0};
    }
    g_auto(Galley) galley = galley_set(judge);
    if (only_with_news && !galley.has_news) {
        zine_put_off(judge);
        return (Published){0};
    }
    db_zine_clock_set(judge->db, readers->len ? judge->now : 0);
    keep(judge, &galley);
    for (guint i = 0; i < readers->len; i++) {
        Subscriber *reader = readers->pdata[i];
        mail_issue(judge, galley.issue, galley.pictures, reader->address, reader);
        reader->issues++;
        db_subscriber_save(judge->db, reader);
    }
    return (Published){galley.issue->id, (int)readers->len};
}

void zine_send_copy(Judge *judge, const Issue *issue, const char *address)
{
    g_autoptr(GPtrArray) maps = db_issue_maps(judge->db, issue->id);
    g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(int64_t));
    for (guint i = 0; i < maps->len; i++) {
        const IssueMap *map = maps->pdata[i];
        int64_t picture = pictures_keep(judge, map->board_id, map->record);
        g_array_append_val(pictures, picture);
    }
    mail_issue(judge, issue, pictures, address, NULL);
}

Time zine_next_due(const Judge *judge)
{
    Time began = judge->config->zine_days ? db_zine_clock(judge->db) : 0;
    return began ? began + (Time)judge->config->zine_days * DAY : 0;
}

/* libcurl's fetch marks a mail as seen, so only its absence can mean that it is done. */
#include "judge/transport/imap.h"

#include "judge/base/error.h"
#include "judge/base/limits.h"
#include "judge/transport/connection.h"

/* libcurl silently loses part of a SEARCH reply that is over 16 KB. */
enum { MAILS_PER_SEARCH = 500 };

typedef struct {
    const Config *config;
    Connection *connection;
    char *server_url;
    char *folder;
    char *folder_url;  /* pins the UIDVALIDITY, so a UID cannot come to mean another mail */
    char *destination; /* the quoted folder that finished mail is copied to, or NULL */
    guint64 count;
    ImapMissed missed;
    GString *answer;
} Mailbox;

static void mailbox_clear(Mailbox *box)
{
    g_clear_pointer(&box->connection, connection_free);
    g_free(box->server_url);
    g_free(box->folder);
    g_free(box->folder_url);
    g_free(box->destination);
    if (box->answer)
        g_string_free(box->answer, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mailbox, mailbox_clear)

static size_t keep_answer(char *bytes, size_t size, size_t count, void *data)
{
    GString *answer = data;
    size_t room = LIMIT_MAIL_BYTES + 1 - answer->len;
    g_string_append_len(answer, bytes, (gssize)MIN(size * count, room));
    return size * count;
}

/* With no command, fetches the mail at the URL. */
static CURLcode request(Mailbox *box, const char *url, const char *command, GError **error)
{
    /* libcurl unescapes a custom request. */
    g_autofree char *escaped = command ? g_uri_escape_string(command, NULL, FALSE) : NULL;
    g_string_truncate(box->answer, 0);
    curl_easy_setopt(box->connection->curl, CURLOPT_URL, url);
    curl_easy_setopt(box->connection->curl, CURLOPT_CUSTOMREQUEST, escaped);
    return connection_perform(box->connection, error);
}

G_GNUC_PRINTF(3, 4)
static bool ask(Mailbox *box, GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *command = g_strdup_vprintf(format, values);
    va_end(values);
    const char *url = box->folder_url ? box->folder_url : box->server_url;
    return request(box, url, command, error) == CURLE_OK;
}

static char *quoted(const char *folder)
{
    GString *text = g_string_new(folder);
    g_string_replace(text, "\\", "\\\\", 0);
    g_string_replace(text, "\"", "\\\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(text, '"'), '"'), FALSE);
}

static bool ask_status(Mailbox *box, const char *folder, GError **error)
{
    g_autofree char *name = quoted(folder);
    return ask(box, error, "STATUS %s (MESSAGES UIDVALIDITY)", name);
}

static bool status_number(const Mailbox *box, const char *label, guint64 *number, GError **error)
{
    g_autofree char *upper = g_ascii_strup(box->answer->str, -1);
    const char *found = g_strrstr(upper, label);
    if (found)
        *number = g_ascii_strtoull(found + strlen(label), NULL, 10);
    return found || fail(error, JUDGE_ERROR_TEMPORARY, "%s: the server gave no %s for the folder",
                         box->config->imap.url, label);
}

static bool log_in(Mailbox *box, GCancellable *stop, GError **error)
{
    const Account *account = &box->config->imap;
    g_autoptr(GUri) uri = g_uri_parse(account->url, G_URI_FLAGS_NONE, NULL);
    const char *path = g_uri_get_path(uri);
    box->server_url = g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(uri), NULL, g_uri_get_host(uri),
                                 g_uri_get_port(uri), "/", NULL, NULL);
    box->folder = strlen(path) > 1
                      ? g_strndup(path + 1, strlen(path) - (g_str_has_suffix(path, "/") ? 2 : 1))
                      : g_strdup("INBOX");
    box->answer = g_string_new(NULL);
    box->connection = connection_new(account, stop, error);
    if (!box->connection)
        return false;
    curl_easy_setopt(box->connection->curl, CURLOPT_WRITEFUNCTION, keep_answer);
    curl_easy_setopt(box->connection->curl, CURLOPT_WRITEDATA, box->answer);
    return !box->config->move_to || ask_status(box, box->config->move_to, error);
}

static bool mailbox_open(Mailbox *box, GCancellable *stop, GError **error)
{
    guint64 validity = 0;
    if (!log_in(box, stop, error) || !ask_status(box, box->folder, error) ||
        !status_number(box, "MESSAGES", &box->count, error) ||
        !status_number(box, "UIDVALIDITY", &validity, error))
        return false;
    if (box->config->move_to && g_ascii_strcasecmp(box->config->move_to, box->folder) == 0)
        return fail(error, JUDGE_ERROR_CONFIG, "move_to names the folder that the judge reads");
    g_autofree char *path = g_uri_escape_string(box->folder, "/", FALSE);
    box->folder_url =
        g_strdup_printf("%s%s;UIDVALIDITY=%" G_GUINT64_FORMAT, box->server_url, path, validity);
    return true;
}

static void add_uids(const char *answer, GArray *uids)
{
    g_auto(GStrv) lines = g_strsplit(answer, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (g_ascii_strncasecmp(*line, "* SEARCH", strlen("* SEARCH")) != 0)
            continue;
        char *next = *line + strlen("* SEARCH");
        for (guint uid; (uid = (guint)g_ascii_strtoull(next, &next, 10)) != 0;)
            g_array_append_val(uids, uid);
    }
}

static gint compare_uids(gconstpointer a, gconstpointer b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

static bool list_mail(Mailbox *box, GArray *uids, GError **error)
{
    for (guint64 first = 1; first <= box->count; first += MAILS_PER_SEARCH) {
        if (!ask(box, error, "UID SEARCH %" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT " UNDELETED",
                 first, MIN(first + MAILS_PER_SEARCH - 1, box->count)))
            return false;
        add_uids(box->answer->str, uids);
    }
    g_array_sort(uids, compare_uids);
    return true;
}

/* Gmail only archives a mail that is deleted, passwords and all, so there it goes to the trash.
 * That folder's name depends on the account's language. */
static bool choose_destination(Mailbox *box, GError **error)
{
    if (box->config->move_to) {
        box->destination = quoted(box->config->move_to);
        return true;
    }
    if (!ask(box, error, "CAPABILITY"))
        return false;
    if (!strstr(box->answer->str, "X-GM-EXT-1"))
        return true;
    if (!ask(box, error, "LIST \"\" *"))
        return false;
    g_auto(GStrv) around = g_regex_split_simple("\\\\Trash\\b[^)]*\\) \"/\" ([^\r\n]+)",
                                                box->answer->str, G_REGEX_RAW, 0);
    if (g_strv_length(around) > 1)
        box->destination = g_strdup(around[1]);
    else
        g_warning("Gmail keeps players' passwords in All Mail: show its Trash label in IMAP");
    return true;
}

static bool release(Mailbox *box, guint uid, GError **error)
{
    const char *folder = box->destination;
    return (!folder || ask(box, error, "UID COPY %u %s", uid, folder)) &&
           ask(box, error, "UID STORE %u +FLAGS.SILENT (\\Deleted)", uid);
}

/* Trouble with one mail is logged and passed over, as long as the server still answers. */
static bool collect_one(Mailbox *box, guint uid, Receiver receiver, GError **error)
{
    g_autofree char *url = g_strdup_printf("%s/;UID=%u", box->folder_url, uid);
    g_autoptr(GError) problem = NULL;
    bool fetched = request(box, url, NULL, &problem) == CURLE_OK;
    Arrival arrival = {.bytes = box->answer->str, .size = box->answer->len};
    bool taken = fetched && receiver.take(&arrival, receiver.data);
    if (!taken && box->missed)
        box->missed(uid, receiver.data);
    if (taken ? release(box, uid, &problem) : fetched)
        return true;
    if (!ask(box, error, "NOOP"))
        return false;
    g_warning("mail %u stays in the mailbox: %s", uid, problem->message);
    return true;
}

bool imap_collect(const Config *config, Receiver receiver, ImapMissed missed, GCancellable *stop,
                  GError **error)
{
    g_auto(Mailbox) box = {.config = config, .missed = missed};
    g_autoptr(GArray) uids = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!mailbox_open(&box, stop, error) || !list_mail(&box, uids, error) ||
        (uids->len > 0 && !choose_destination(&box, error)))
        return false;
    for (guint i = 0; i < uids->len; i++)
        if (g_cancellable_set_error_if_cancelled(stop, error) ||
            !collect_one(&box, g_array_index(uids, guint, i), receiver, error))
            return false;
    return box.count == 0 || ask(&box, error, "CLOSE"); /* which expunges */
}

bool imap_probe(const Config *config, GError **error)
{
    g_auto(Mailbox) box = {.config = config};
    return mailbox_open(&box, NULL, error) && ask(&box, error, "NOOP");
}

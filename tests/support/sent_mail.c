#include "tests/support/sent_mail.h"

#include <glib/gstdio.h>
#include <gmime/gmime.h>

typedef struct {
    GString *text, *types, *parts;
} Contents;

static void sent_mail_free(gpointer data)
{
    SentMail *mail = data;
    g_free(mail->to);
    g_free(mail->subject);
    g_free(mail->text);
    g_free(mail->headers);
    g_free(mail->message_id);
    g_free(mail->types);
    g_free(mail->parts);
    g_free(mail);
}

static void read_part(GMimeObject *parent G_GNUC_UNUSED, GMimeObject *part, gpointer data)
{
    Contents *contents = data;
    if (!GMIME_IS_PART(part))
        return;
    bool first = contents->types->len == 0;
    g_autofree char *type = g_mime_content_type_get_mime_type(g_mime_object_get_content_type(part));
    g_string_append_printf(contents->types, "%s%s", first ? "" : " ", type);
    if (GMIME_IS_TEXT_PART(part)) {
        g_autofree char *text = g_mime_text_part_get_text(GMIME_TEXT_PART(part));
        g_string_append(first ? contents->text : contents->parts, text ? text : "");
    } else if (g_str_equal(type, "application/mbox")) {
        GMimeStream *stream = g_mime_stream_mem_new();
        g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(GMIME_PART(part)), stream);
        GByteArray *bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
        g_string_append_len(contents->parts, (const char *)bytes->data, bytes->len);
        g_object_unref(stream);
    }
}

static char *header_lines(GMimeObject *message)
{
    GString *lines = g_string_new(NULL);
    GMimeHeaderList *headers = g_mime_object_get_header_list(message);
    for (int i = 0; i < g_mime_header_list_get_count(headers); i++) {
        GMimeHeader *header = g_mime_header_list_get_header_at(headers, i);
        g_string_append_printf(lines, "%s: %s\n", g_mime_header_get_name(header),
                               g_mime_header_get_value(header));
    }
    return g_string_free(lines, FALSE);
}

static SentMail *read_mail(const char *path)
{
    GMimeStream *stream = g_mime_stream_file_open(path, "r", NULL);
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    GMimeMessage *message = g_mime_parser_construct_message(parser, NULL);
    g_assert_nonnull(message);
    Contents contents = {g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)};
    g_mime_message_foreach(message, read_part, &contents);

    SentMail *mail = g_new(SentMail, 1);
    *mail = (SentMail){.to = g_strdup(g_mime_object_get_header(GMIME_OBJECT(message), "To")),
                       .subject = g_strdup(g_mime_message_get_subject(message)),
                       .text = g_string_free(contents.text, FALSE),
                       .headers = header_lines(GMIME_OBJECT(message)),
                       .message_id = g_strdup(g_mime_message_get_message_id(message)),
                       .types = g_string_free(contents.types, FALSE),
                       .parts = g_string_free(contents.parts, FALSE)};
    g_object_unref(message);
    g_object_unref(parser);
    g_object_unref(stream);
    return mail;
}

static gint compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *sent_mails_take(const char *home)
{
    g_mime_init();
    g_autofree char *folder = g_build_filename(home, "outbox", "new", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);

    GPtrArray *mails = g_ptr_array_new_with_free_func(sent_mail_free);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(mails, read_mail(paths->pdata[i]));
        g_assert_cmpint(g_unlink(paths->pdata[i]), ==, 0);
    }
    return mails;
}

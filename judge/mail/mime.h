/* GMime, with the scope cleanups that it lacks. */
#pragma once
#include <gmime/gmime.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeContentDisposition, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InternetAddressList, g_object_unref)

/* Call before any GMime function, as often as you like. */
void mime_start(void);

/* Valid UTF-8 of at most `limit` characters, with a space for each control character. */
char *mime_one_line(const char *text, long limit);

/* The last `limit` well-formed "<id@host>" in a header, separated by spaces; or NULL. */
char *mime_last_ids(const char *header, unsigned limit);

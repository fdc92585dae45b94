/* The least that a mail filter can do: parse the mail with GMime, and commit one row durably. */
#include <gmime/gmime.h>
#include <sqlite3.h>

int main(void)
{
    g_mime_init();
    GMimeStream *input = g_mime_stream_pipe_new(0);
    GMimeMessage *message =
        g_mime_parser_construct_message(g_mime_parser_new_with_stream(input), NULL);
    char *text = g_mime_text_part_get_text(GMIME_TEXT_PART(g_mime_message_get_body(message)));

    sqlite3 *db = NULL;
    sqlite3_stmt *insert = NULL;
    sqlite3_open(g_build_filename(g_getenv("JUDGE_HOME"), "minimal.db", NULL), &db);
    sqlite3_exec(db,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                 "CREATE TABLE IF NOT EXISTS mail (text TEXT)",
                 NULL, NULL, NULL);
    sqlite3_prepare_v2(db, "INSERT INTO mail VALUES (?1)", -1, &insert, NULL);
    sqlite3_bind_text(insert, 1, text, -1, g_free);
    int result = sqlite3_step(insert);
    sqlite3_finalize(insert);
    sqlite3_close(db);
    return result != SQLITE_DONE;
}

#include "judge/cli/keeper/game_files.h"

#include "adjudicator/classic/mailbox.h"
#include "adjudicator/classic/replay.h"
#include "adjudicator/saved_game/read.h"
#include "judge/base/boards.h"
#include "judge/base/decode.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/mail/saved.h"

typedef struct {
    const GameFile *file;
    GPtrArray *records;
    GHashTable *boards; /* by the name that the file gives */
    GString *others;    /* the names of the games that were not asked for */
} Reader;

/* Judges spell one board "Fleet_Rome", "fleet-rome" and "Fleet Rome". */
static bool same_name(const char *a, const char *b)
{
    for (;; a++, b++) {
        while (*a && !g_ascii_isalnum(*a))
            a++;
        while (*b && !g_ascii_isalnum(*b))
            b++;
        if (!*a || g_ascii_tolower(*a) != g_ascii_tolower(*b))
            return !*a && !*b;
    }
}

static DipVariant *find_board(const char *home, const char *wanted, GError **error)
{
    g_auto(GStrv) names = boards_names(home);
    for (char **name = names; *name; name++)
        if (same_name(*name, wanted))
            return boards_load(home, *name, error);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) variant = boards_load(home, *name, NULL);
        if (variant && same_name(variant->title, wanted))
            return g_steal_pointer(&variant);
    }
    fail(error, JUDGE_ERROR_MISSING,
         "there is no variant '%s' here; add it with 'judge import variant', or name another with "
         "--variant",
         wanted);
    return NULL;
}

/* The reader keeps the board. */
static DipVariant *board_for(Reader *reader, const char *in_file, GError **error)
{
    const char *name = reader->file->variant ? reader->file->variant : in_file;
    DipVariant *variant = g_hash_table_lookup(reader->boards, name);
    if (!variant && (variant = find_board(reader->file->home, name, error)))
        g_hash_table_insert(reader->boards, g_strdup(name), variant);
    return variant;
}

static bool is_wanted(Reader *reader, const char *name)
{
    if (!reader->file->game || (name && g_ascii_strcasecmp(name, reader->file->game) == 0))
        return true;
    g_string_append_printf(reader->others, "%s%s", reader->others->len ? ", " : "",
                           name ? name : "one with no name");
    return false;
}

static bool refuse(const Reader *reader, const char *cause, GError **error)
{
    return fail(error, JUDGE_ERROR_DATA, "%s: %s", reader->file->path, cause);
}

/* What came of one game. `label` names it, if the file has several. */
typedef struct {
    const char *label;
    DipRecord *record;
    const GString *notes;
    const GError *fault;
} Replayed;

static bool keep(Reader *reader, Replayed game, GError **error)
{
    if (game.label && game.notes->len)
        g_string_append_printf(reader->file->notes, "game %s:\n", game.label);
    g_string_append(reader->file->notes, game.notes->str);
    if (game.record)
        g_ptr_array_add(reader->records, game.record);
    else if (game.label)
        return fail(error, JUDGE_ERROR_DATA, "%s: game %s: %s (--game NAME reads just one game)",
                    reader->file->path, game.label, game.fault->message);
    return game.record || refuse(reader, game.fault->message, error);
}

static bool read_history(Reader *reader, const ClassicHistory *history, bool several,
                         GError **error)
{
    if (!is_wanted(reader, history->game))
        return true;
    DipVariant *board = board_for(reader, history->variant ? history->variant : "standard", error);
    if (!board)
        return false;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) fault = NULL;
    DipRecord *record = classic_replay(history, board, notes, &fault);
    return keep(reader, (Replayed){several ? history->game : NULL, record, notes, fault}, error);
}

static bool read_mailbox(Reader *reader, const GArray *saved, GError **error)
{
    g_autofree ClassicMail *mails = g_new(ClassicMail, saved->len);
    for (guint i = 0; i < saved->len; i++) {
        const SavedMail *mail = &g_array_index(saved, SavedMail, i);
        mails[i] = (ClassicMail){mail->subject, mail->text, mail->date, mail->offset};
    }
    g_autoptr(GPtrArray) games = classic_mailbox_read(mails, saved->len);
    for (guint i = 0; i < games->len; i++)
        if (!read_history(reader, games->pdata[i], games->len > 1, error))
            return false;
    return true;
}

static bool read_saved_game(Reader *reader, JsonNode *game, const char *label, GError **error)
{
    if (!is_wanted(reader, saved_game_name(game)))
        return true;
    g_autofree char *name = saved_game_variant(game);
    DipVariant *board = board_for(reader, name, error);
    if (!board)
        return false;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) fault = NULL;
    DipRecord *record = saved_game_read(game, board, notes, &fault);
    if (record && !record->name)
        record->name = g_strdup(label);
    return keep(reader, (Replayed){label, record, notes, fault}, error);
}

static bool read_json(Reader *reader, const char *text, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GPtrArray) games = saved_json_values(text, &fault);
    if (!games)
        return refuse(reader, fault->message, error);
    for (guint i = 0; i < games->len; i++) {
        const char *id = saved_game_name(games->pdata[i]);
        g_autofree char *label = id ? g_strdup(id) : g_strdup_printf("%u", i + 1);
        if (!read_saved_game(reader, games->pdata[i], games->len > 1 ? label : NULL, error))
            return false;
    }
    return true;
}

static DipVariant *find_for_record(const char *name, void *data, GError **error)
{
    const GameFile *file = data;
    return boards_load(file->home, file->variant ? file->variant : name, error);
}

static bool read_records(Reader *reader, const char *text, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GPtrArray) records =
        dip_records_parse(text, find_for_record, (void *)reader->file, &fault);
    if (!records)
        return refuse(reader, fault->message, error);
    while (records->len) {
        g_autoptr(DipRecord) record = g_ptr_array_steal_index(records, 0);
        if (is_wanted(reader, record->name))
            g_ptr_array_add(reader->records, g_steal_pointer(&record));
    }
    return true;
}

static bool is_json(const char *text)
{
    return g_regex_match_simple("^\\s*(\\{|\\[\\s*[{\\]])", text, 0, 0);
}

/* Mail is read from the bytes, since each part has its own character set; but an editor may have
 * saved the whole file again, as UTF-16 or with other line ends. */
static bool read_any(Reader *reader, const char *bytes, size_t size, GError **error)
{
    g_autofree char *text = decode_text(bytes, size, NULL);
    if (is_json(text))
        return read_json(reader, text, error);
    bool as_sent = size > 0 && g_ascii_isalpha(*bytes) && memchr(bytes, '\n', size);
    g_autoptr(GArray) mails = as_sent ? saved_mail_read((Span){bytes, bytes + size}) : NULL;
    if (mails || (mails = saved_mail_read((Span){text, text + strlen(text)})))
        return read_mailbox(reader, mails, error);
    g_autoptr(ClassicHistory) history = classic_history_read(text);
    if (classic_history_has_game(history))
        return read_history(reader, history, false, error);
    return history->variant || !reader->file->may_be_record || read_records(reader, text, error);
}

GPtrArray *game_file_parse(const GameFile *file, const char *bytes, size_t size, GError **error)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)dip_record_free);
    g_autoptr(GHashTable) boards =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)dip_variant_unref);
    g_autoptr(GString) others = g_string_new(NULL);
    if (!read_any(&(Reader){file, records, boards, others}, bytes, size, error))
        return NULL;
    if (records->len)
        return g_steal_pointer(&records);
    if (others->len)
        fail(error, JUDGE_ERROR_DATA, "%s has no game '%s'; it has %s", file->path, file->game,
             others->str);
    else
        fail(error, JUDGE_ERROR_DATA,
             "%s has no game: no results and no position. Give a judge's HISTORY, LIST or results, "
             "as text, saved mail or an mbox; or a saved game of the diplomacy package",
             file->path);
    return NULL;
}

GPtrArray *game_file_read(const GameFile *file, GError **error)
{
    g_autoptr(GString) bytes = text_read_bytes(file->path, error);
    return bytes ? game_file_parse(file, bytes->str, bytes->len, error) : NULL;
}

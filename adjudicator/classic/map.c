/* Reads a classic map file: provinces, a line "-1", and their links. */
#include "adjudicator/classic/board.h"
#include "adjudicator/classic/lines.h"
#include "adjudicator/diplomacy/names.h"

#include <string.h>

enum { MOST_LINKS = 6 * DIP_MAX_NEIGHBORS };

static void province_free(void *data)
{
    ClassicProvince *province = data;
    g_free(province->name);
    g_ptr_array_unref(province->abbreviations);
    g_array_unref(province->links);
    g_free(province);
}

void classic_board_free(ClassicBoard *board)
{
    g_ptr_array_unref(board->provinces);
    g_hash_table_unref(board->names);
    g_string_free(board->warnings, TRUE);
    g_array_unref(board->units);
    g_string_free(board->letters, TRUE);
    g_free(board);
}

static char *key_of(const char *name)
{
    return g_strdup(dip_key(name, strlen(name)).text);
}

ClassicProvince *classic_province(const ClassicBoard *board, const char *name)
{
    return g_hash_table_lookup(board->names, dip_key(name, strlen(name)).text);
}

unsigned classic_coasts(const ClassicProvince *province)
{
    unsigned coasts = 0;
    for (guint i = 0; i < province->links->len; i++)
        coasts |= 1U << g_array_index(province->links, ClassicLink, i).from_coast;
    return coasts & ~(1U << DIP_NO_COAST);
}

static bool claim_name(ClassicBoard *board, ClassicProvince *province, const char *name,
                       GError **error)
{
    const ClassicProvince *holder = classic_province(board, name);
    if (holder && holder != province)
        return classic_fault(error, province->line,
                             "clashing abbreviation: '%s' already means %s, on line %d", name,
                             holder->name, holder->line);
    g_hash_table_insert(board->names, key_of(name), province);
    return true;
}

static void warn_of_type(ClassicBoard *board, const ClassicProvince *province, const char *marks)
{
    const char *what = NULL;
    if (classic_is_left_out(province))
        what = "is left out: there are no gateways or railways here";
    else if (province->type == 'h')
        what = "becomes an ordinary sea: there are no high seas here";
    else if (marks[strspn(marks, "wW")])
        what = "loses its mark for a gateway, a railway or another special rule";
    if (what)
        g_string_append_printf(board->warnings, "line %d: %s %s.\n", province->line, province->name,
                               what);
}

static bool read_province(ClassicBoard *board, const char *text, int line, GError **error)
{
    g_auto(GStrv) parts = classic_match("^([^,]+?) ?, ?([a-z0-9])([wgrh]{0,2})(?: (.*))?$", text);
    if (!parts || (g_ascii_islower(*parts[2]) && !strchr("lwvxgrh", *parts[2])))
        return classic_fault(error, line,
                             "a province is 'Full Name, TYPE abbreviation...', where TYPE is l, w, "
                             "v, x or a power's capital letter; a line '-1' ends the provinces");
    if (board->provinces->len == DIP_MAX_PROVINCES)
        return classic_fault(error, line, "over %d provinces", DIP_MAX_PROVINCES);
    ClassicProvince *province = g_new(ClassicProvince, 1);
    *province = (ClassicProvince){.line = line,
                                  .name = g_strdup(parts[1]),
                                  .abbreviations = g_ptr_array_new_with_free_func(g_free),
                                  .type = *parts[2],
                                  .convoys = strpbrk(parts[3], "wW") != NULL,
                                  .links = g_array_new(FALSE, FALSE, sizeof(ClassicLink))};
    g_ptr_array_add(board->provinces, province);
    g_auto(GStrv) words = g_strsplit_set(parts[4], " ,", -1);
    for (char **word = words; *word; word++)
        if (*dip_key(*word, strlen(*word)).text)
            g_ptr_array_add(province->abbreviations, key_of(*word));
    if (province->abbreviations->len == 0 && *dip_key(parts[1], strlen(parts[1])).text)
        g_ptr_array_add(province->abbreviations, key_of(parts[1]));
    if (province->abbreviations->len == 0)
        return classic_fault(error, line, "%s needs a short abbreviation", province->name);
    warn_of_type(board, province, parts[3]);
    return claim_name(board, province, province->abbreviations->pdata[0], error) &&
           claim_name(board, province, province->name, error);
}

/* Old maps often give two provinces the same spare abbreviation. The first to claim it keeps it. */
static void claim_spare_names(ClassicBoard *board, ClassicProvince *province)
{
    for (guint i = 1; i < province->abbreviations->len;) {
        const char *name = province->abbreviations->pdata[i];
        const ClassicProvince *holder = classic_province(board, name);
        if (!holder) {
            g_hash_table_insert(board->names, g_strdup(name), province);
            i++;
            continue;
        }
        if (holder != province)
            g_string_append_printf(board->warnings,
                                   "line %d: clashing abbreviation: '%s' means %s, and not %s.\n",
                                   province->line, name, holder->name, province->name);
        g_ptr_array_remove_index(province->abbreviations, i);
    }
}

static bool read_neighbor(const ClassicBoard *board, const char *word, ClassicLink *link,
                          GError **error)
{
    g_auto(GStrv) parts = g_strsplit(word, "/", 2);
    const char *suffix = parts[1] ? parts[1] : "xc";
    link->to = classic_province(board, parts[0]);
    link->to_coast = link->type == DIP_FLEET ? dip_find_coast(suffix) : DIP_NO_COAST;
    link->weak = link->type == DIP_ARMY && g_ascii_strcasecmp(suffix, "mx") == 0;
    if (!link->to)
        return classic_fault(error, link->line,
                             "unknown neighbor '%s'; no province has that abbreviation", parts[0]);
    if (parts[1] && !classic_matches("^([nsewx]c|m[vx])$", suffix))
        return classic_fault(error, link->line,
                             "'%s' has an unknown coast; use nc, sc, ec or wc, or mx for a weak "
                             "move",
                             word);
    return true;
}

/* The classic judge lets no army enter a sea, whatever the map says. */
static bool can_be_used(const ClassicProvince *from, const ClassicLink *link)
{
    bool is_wet = classic_is_sea(from) || classic_is_sea(link->to);
    return link->to != from && !classic_is_left_out(link->to) &&
           !(link->type == DIP_ARMY && is_wet);
}

static bool read_links(ClassicBoard *board, const char *text, int line, GError **error)
{
    g_auto(GStrv) parts = classic_match("^([^:]+?) ?[-/] ?(m[vx]|[nsewx]c)\\b ?[:;]* ?(.*)$", text);
    if (!parts)
        return classic_fault(error, line,
                             "links are 'abbreviation-KIND: neighbor...', where KIND is mv, xc, "
                             "nc, sc, ec or wc; a line '-1' ends the links");
    ClassicProvince *from = classic_province(board, parts[1]);
    if (!from)
        return classic_fault(error, line, "unknown province '%s'", parts[1]);
    ClassicLink link = {.line = line,
                        .type = g_ascii_tolower(*parts[2]) == 'm' ? DIP_ARMY : DIP_FLEET,
                        .from_coast = dip_find_coast(parts[2])};
    g_auto(GStrv) words = g_strsplit_set(parts[3], " ,", -1);
    for (char **word = words; *word; word++) {
        if (!(*word)[strspn(*word, ".:;")])
            continue;
        if (!read_neighbor(board, *word, &link, error))
            return false;
        link.weak |= g_ascii_strcasecmp(parts[2], "mx") == 0;
        if (from->links->len == MOST_LINKS)
            return classic_fault(error, line, "%s has over %d links", from->name, MOST_LINKS);
        if (can_be_used(from, &link))
            g_array_append_val(from->links, link);
    }
    return true;
}

static bool links_back(const ClassicLink *link, const ClassicProvince *from, DipCoast coast)
{
    for (guint i = 0; i < link->to->links->len; i++) {
        const ClassicLink *back = &g_array_index(link->to->links, ClassicLink, i);
        if (back->to == from && back->from_coast == coast)
            return true;
    }
    return false;
}

/* A link may name a coast where there is only one, or leave out the only one that it reaches. */
static void settle_coast(const ClassicProvince *from, ClassicLink *link)
{
    if (!classic_coasts(link->to))
        link->to_coast = DIP_NO_COAST;
    if (link->type != DIP_FLEET || link->to_coast)
        return;
    int found = 0;
    for (DipCoast coast = DIP_NORTH; coast <= DIP_WEST; coast++)
        if (links_back(link, from, coast))
            link->to_coast = found++ ? DIP_NO_COAST : coast;
}

static void settle_links(ClassicProvince *province)
{
    for (guint i = 0; i < province->links->len; i++)
        settle_coast(province, &g_array_index(province->links, ClassicLink, i));
    province->impassable = province->links->len == 0 && !classic_is_center(province);
}

typedef bool (*LineReader)(ClassicBoard *board, const char *text, int line, GError **error);

/* Reads from *at up to a line "-1" or the end, and leaves *at after it. */
static bool read_part(ClassicBoard *board, GStrv lines, int *at, LineReader read, GError **error)
{
    while (lines[*at]) {
        const char *line = classic_uncomment(lines[(*at)++]);
        if (g_str_has_prefix(line, "-1"))
            break;
        if (*line && !read(board, line, *at, error))
            return false;
    }
    return true;
}

ClassicBoard *classic_map_read(const char *text, GError **error)
{
    g_autoptr(ClassicBoard) board = g_new(ClassicBoard, 1);
    *board = (ClassicBoard){.provinces = g_ptr_array_new_with_free_func(province_free),
                            .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                            .warnings = g_string_new(NULL),
                            .units = g_array_new(FALSE, FALSE, sizeof(ClassicUnit)),
                            .letters = g_string_new(NULL)};
    g_auto(GStrv) lines = classic_lines(text);
    int at = 0;
    if (!read_part(board, lines, &at, read_province, error))
        return NULL;
    if (!lines[at] || board->provinces->len == 0) {
        classic_fault(error, MAX(at, 1), "a map has provinces, a line '-1', and then their links");
        return NULL;
    }
    for (guint i = 0; i < board->provinces->len; i++)
        claim_spare_names(board, board->provinces->pdata[i]);
    if (!read_part(board, lines, &at, read_links, error))
        return NULL;
    for (guint i = 0; i < board->provinces->len; i++)
        settle_links(board->provinces->pdata[i]);
    return g_steal_pointer(&board);
}

/* Reads a classic seed file: the first phase, the units, a line "-1", and perhaps the owners. */
#include "adjudicator/classic/board.h"
#include "adjudicator/classic/lines.h"

#include <string.h>

static void add_power(ClassicBoard *board, char letter)
{
    if (!strchr(board->letters->str, letter))
        g_string_append_c(board->letters, letter);
}

static bool read_start(ClassicBoard *board, const char *text, int line, GError **error)
{
    g_autofree char *word = g_strndup(text, strcspn(text, " "));
    if (dip_phase_parse(word, &board->start) && board->start.kind != DIP_RETREAT)
        return true;
    return classic_fault(error, line, "a seed begins with its first phase, such as S1901M");
}

/* A fleet need not name a province's only coast, and a coast that does not exist is ignored. */
static DipCoast coast_of(const ClassicProvince *province, const char *written)
{
    unsigned coasts = classic_coasts(province);
    for (DipCoast coast = DIP_NORTH; !*written && coast <= DIP_WEST; coast++)
        if (coasts == 1U << coast)
            return coast;
    return coasts ? dip_find_coast(written) : DIP_NO_COAST;
}

static bool read_unit(ClassicBoard *board, const char *text, int line, GError **error)
{
    g_auto(GStrv) parts =
        classic_match("^([a-z0-9])(?: ?: ?| )(A|F)(?:rmy|leet)? (.+?)"
                      "(?: ?[/(] ?([nsewx]c|north|south|east|west)(?: coast)?\\)?)?\\.?$",
                      text);
    if (!parts && classic_matches("^\\w ?: ?W(ing)? ", text))
        return classic_fault(error, line, "this board has wings, and there are no wings here");
    if (!parts)
        return classic_fault(error, line,
                             "a unit is 'LETTER: A Province' or 'LETTER: F Province/nc'; a line "
                             "'-1' ends the units");
    ClassicProvince *province = classic_province(board, parts[3]);
    if (!province || classic_is_left_out(province))
        return classic_fault(error, line, "the map has no province '%s'", parts[3]);
    ClassicUnit unit = {line, g_ascii_toupper(*parts[1]), g_ascii_toupper(*parts[2]), province,
                        DIP_NO_COAST};
    if (unit.type == 'F')
        unit.coast = coast_of(province, parts[4]);
    province->impassable = false;
    g_array_append_val(board->units, unit);
    add_power(board, unit.power);
    return true;
}

static bool set_owners(ClassicBoard *board, const GString *owners, int line, GError **error)
{
    for (guint i = 0; i < board->provinces->len; i++) {
        ClassicProvince *province = board->provinces->pdata[i];
        char owner = *(owners->len ? &owners->str[MIN(i, owners->len)] : &province->type);
        if (!owner && classic_is_home(province))
            g_string_append_printf(
                board->warnings, "the seed's line of owners stops before %s, so nobody owns it.\n",
                province->name);
        if (classic_is_home(province))
            add_power(board, province->type);
        if (classic_is_center(province) && (g_ascii_isupper(owner) || g_ascii_isdigit(owner))) {
            province->owner = owner;
            add_power(board, owner);
        }
    }
    return board->letters->len ||
           classic_fault(error, line, "there are no powers: no units, and no home centers");
}

bool classic_seed_read(ClassicBoard *board, const char *text, GError **error)
{
    enum { START, UNITS, OWNERS, DONE } part = START;
    g_auto(GStrv) lines = classic_lines(text);
    g_autoptr(GString) owners = g_string_new(NULL);
    int owners_line = 1;
    for (int at = 0; lines[at] && part != DONE; at++) {
        const char *line = classic_uncomment(lines[at]);
        if (!*line)
            continue;
        if (part == START || g_str_has_prefix(line, "-1")) {
            if (part++ == START && !read_start(board, line, at + 1, error))
                return false;
        } else if (part == OWNERS) {
            g_string_append(owners, line);
            owners_line = at + 1;
        } else if (!read_unit(board, line, at + 1, error)) {
            return false;
        }
    }
    g_string_replace(owners, " ", "", 0);
    return part == START ? read_start(board, "", 1, error)
                         : set_owners(board, owners, owners_line, error);
}

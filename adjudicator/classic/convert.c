#include "adjudicator/classic/convert.h"

#include <string.h>

typedef struct {
    ClassicSource source;
    int line;
} Origin;

/* Our own reader judges the result, so each line written remembers where it came from. */
typedef struct {
    const ClassicBoard *board;
    GString *text;
    GArray *origins;
} Writer;

static void write_line(Writer *writer, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void write_line(Writer *writer, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(writer->text, "%s\n", g_strdelimit(line, "\r\n", ' '));
    g_array_append_val(writer->origins, origin);
}

static const Origin chosen = {CLASSIC_CHOICES, 0};

static const ClassicProvince *province_at(const Writer *writer, guint index)
{
    return writer->board->provinces->pdata[index];
}

static void add_spot(GString *list, const ClassicProvince *province, DipCoast coast)
{
    g_string_append_printf(list, " %s%s%s", (char *)province->abbreviations->pdata[0],
                           coast ? "/" : "", dip_coast_abbreviation(coast));
}

static void write_heading(Writer *writer, const ClassicChoices *choices)
{
    write_line(writer, chosen, "# Imported from the classic judge's map and seed files.");
    write_line(writer, chosen, "variant %s", choices->name);
    write_line(writer, chosen, "title %c%s", g_ascii_toupper(*choices->name), choices->name + 1);
    write_line(writer, chosen, "start %s", DIP_PHASE_NAME(writer->board->start));
    if (choices->centers_to_win)
        write_line(writer, chosen, "win %d", choices->centers_to_win);
    write_line(writer, chosen, "builds %s", dip_build_rule_name(choices->builds));
    for (guint i = 0; i < writer->board->provinces->len; i++) {
        const ClassicProvince *province = province_at(writer, i);
        if (province->impassable && !classic_is_left_out(province))
            write_line(writer, (Origin){CLASSIC_MAP, province->line}, "impassable %s",
                       province->name);
    }
}

static void write_centers(Writer *writer, char letter)
{
    g_autoptr(GString) owned = g_string_new(NULL);
    g_autoptr(GString) homes = g_string_new(NULL);
    for (guint i = 0; i < writer->board->provinces->len; i++) {
        const ClassicProvince *province = province_at(writer, i);
        if (province->owner == letter)
            add_spot(owned, province, DIP_NO_COAST);
        if (province->type == letter)
            add_spot(homes, province, DIP_NO_COAST);
    }
    if (owned->len)
        write_line(writer, chosen, "  centers%s", owned->str);
    if (!g_string_equal(owned, homes))
        write_line(writer, chosen, "  home%s", homes->str);
}

static void write_power(Writer *writer, char letter, const char *name)
{
    write_line(writer, chosen, "power %c %s", letter, name ? name : (char[]){letter, '\0'});
    for (guint i = 0; i < writer->board->units->len; i++) {
        const ClassicUnit *unit = &g_array_index(writer->board->units, ClassicUnit, i);
        if (unit->power != letter)
            continue;
        g_autoptr(GString) spot = g_string_new(NULL);
        add_spot(spot, unit->province, unit->coast);
        write_line(writer, (Origin){CLASSIC_SEED, unit->line}, "  units %c%s", unit->type,
                   spot->str);
    }
    write_centers(writer, letter);
}

static bool is_same_kind(const ClassicLink *a, const ClassicLink *b)
{
    return a->type == b->type && a->from_coast == b->from_coast && a->weak == b->weak;
}

static bool is_repeated(const ClassicLink *links, guint index)
{
    for (guint i = 0; i < index; i++)
        if (is_same_kind(&links[i], &links[index]) && links[i].to == links[index].to &&
            links[i].to_coast == links[index].to_coast)
            return true;
    return false;
}

static void write_links(Writer *writer, const ClassicProvince *province, ClassicLink kind)
{
    const ClassicLink *links = (const ClassicLink *)(void *)province->links->data;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < province->links->len; i++) {
        if (is_same_kind(&links[i], &kind) && !links[i].to->impassable && !is_repeated(links, i)) {
            add_spot(list, links[i].to, links[i].to_coast);
            kind.line = links[i].line;
        }
    }
    const char *key = kind.type == DIP_FLEET ? "fleet" : "army";
    if (list->len)
        write_line(writer, (Origin){CLASSIC_MAP, kind.line}, "  %s%s%s%s", kind.weak ? "weak" : key,
                   kind.from_coast ? "/" : "", dip_coast_abbreviation(kind.from_coast), list->str);
}

static void write_province(Writer *writer, const ClassicProvince *province, bool duality)
{
    Origin origin = {CLASSIC_MAP, province->line};
    write_line(writer, origin, "%s %s: %s", classic_is_sea(province) ? "sea" : "land",
               (char *)province->abbreviations->pdata[0], province->name);
    g_autoptr(GString) others = g_string_new(NULL);
    for (guint i = 1; i < province->abbreviations->len; i++)
        g_string_append_printf(others, " %s", (char *)province->abbreviations->pdata[i]);
    if (others->len)
        write_line(writer, origin, "  also%s", others->str);
    if (classic_is_center(province))
        write_line(writer, origin, "  center");
    if (duality && province->convoys && !classic_is_sea(province))
        write_line(writer, origin, "  convoys");
    if (province->type == 'v')
        write_line(writer, origin, "  frozen-in-fall");
    write_links(writer, province, (ClassicLink){.type = DIP_ARMY});
    write_links(writer, province, (ClassicLink){.type = DIP_ARMY, .weak = true});
    for (DipCoast coast = DIP_NO_COAST; coast <= DIP_WEST; coast++)
        write_links(writer, province, (ClassicLink){.type = DIP_FLEET, .from_coast = coast});
}

/* Moves a fault in the text that we wrote to the line that it came from. */
static ClassicSource blame(const Writer *writer, const GError *fault, GError **error)
{
    char *cause = NULL;
    guint64 line = g_ascii_strtoull(fault->message + strlen("line "), &cause, 10);
    cause += strspn(cause, ": ");
    bool about_totals = g_str_has_prefix(cause, "nobody could win");
    Origin origin = line >= 1 && line <= writer->origins->len && !about_totals
                        ? g_array_index(writer->origins, Origin, line - 1)
                        : chosen;
    if (origin.source == CLASSIC_CHOICES)
        g_set_error_literal(error, fault->domain, fault->code, cause);
    else
        g_set_error(error, fault->domain, fault->code, "line %d: %s", origin.line, cause);
    return origin.source;
}

char *classic_convert(const ClassicBoard *board, const ClassicChoices *choices,
                      ClassicSource *blamed, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(Origin));
    Writer writer = {board, text, origins};
    write_heading(&writer, choices);
    write_line(&writer, chosen, "%s", "");
    for (const char *letter = board->letters->str; *letter; letter++)
        write_power(&writer, *letter, choices->powers[(int)*letter]);
    write_line(&writer, chosen, "%s", "");
    for (guint i = 0; i < board->provinces->len; i++)
        if (!province_at(&writer, i)->impassable && !classic_is_left_out(province_at(&writer, i)))
            write_province(&writer, province_at(&writer, i), choices->duality);

    g_autoptr(GError) fault = NULL;
    g_autoptr(DipVariant) variant = dip_variant_parse(text->str, &fault);
    if (variant)
        return g_strdup(text->str);
    *blamed = blame(&writer, fault, error);
    return NULL;
}

#include "judge/report/map/geography.h"
#include "judge/base/resource.h"
#include <stdlib.h>
#include <string.h>

#define FOLDER "judge/report/map"

enum { LINE_PRECISION = 4, WORD_BYTES = 16 };

typedef struct {
    const DipVariant *board;
    Geography *map;
    const char *at;
    char word[WORD_BYTES];
    Region *region; /* the one being read */
    bool placed[DIP_MAX_SPOTS];
    GString *faults;
} Reader;

static const char *next_word(Reader *reader)
{
    reader->at += strspn(reader->at, " ");
    size_t length = strcspn(reader->at, " \n");
    size_t kept = MIN(length, sizeof reader->word - 1);
    memcpy(reader->word, reader->at, kept);
    reader->word[kept] = 0;
    reader->at += length;
    return reader->word;
}

static bool has_more(const Reader *reader)
{
    return *reader->at == ' ';
}

static int next_number(Reader *reader)
{
    return (int)strtol(next_word(reader), NULL, 10);
}

static Point next_point(Reader *reader)
{
    double x = next_number(reader);
    return (Point){x, next_number(reader)};
}

static DipProvince next_province(Reader *reader)
{
    return dip_find_province(reader->board, next_word(reader));
}

static void read_size(Reader *reader)
{
    reader->map->layout.width = next_number(reader);
    reader->map->layout.height = next_number(reader);
}

static void read_steps(Reader *reader, GPtrArray *lines)
{
    Line *line = g_new0(Line, 1);
    line->points = g_array_new(false, false, sizeof(Point));
    for (Point at = {0}; has_more(reader);) {
        Point step = next_point(reader);
        at = point_plus(at, step.x / LINE_PRECISION, step.y / LINE_PRECISION);
        g_array_append_val(line->points, at);
    }
    g_ptr_array_add(lines, line);
}

static void read_line(Reader *reader)
{
    read_steps(reader, reader->map->lines);
}

static void read_canal(Reader *reader)
{
    read_steps(reader, reader->map->canals);
}

static void read_region(Reader *reader)
{
    static const char *const kinds[] = {"land", "sea", "lake", "island", "waste"};
    Region *region = reader->region = g_new0(Region, 1);
    g_ptr_array_add(reader->map->regions, region);
    next_word(reader);
    while (region->kind < REGION_WASTE && !g_str_equal(kinds[region->kind], reader->word))
        region->kind++;
    region->outline = g_array_new(false, false, sizeof(int));
    region->realm = DIP_NONE;
    region->province = next_province(reader);
    region->box = has_more(reader);
    if (region->kind > REGION_SEA)
        return;
    if (region->province == DIP_NONE ||
        reader->board->provinces[region->province].sea != (region->kind == REGION_SEA))
        g_string_append_printf(reader->faults, "the board has no %s %s\n", kinds[region->kind],
                               reader->word);
}

static void read_ring(Reader *reader)
{
    int number = 0;
    do {
        number = has_more(reader) ? next_number(reader) : 0;
        g_array_append_val(reader->region->outline, number);
        if (number) {
            Line *line = g_ptr_array_index(reader->map->lines, abs(number) - 1);
            line->sides[line->sides[0] != NULL] = reader->region;
        }
    } while (number);
}

static void read_realm(Reader *reader)
{
    reader->region->realm = next_province(reader);
}

static void place_unit(Reader *reader, DipSpot spot)
{
    if (spot == DIP_NONE)
        return;
    reader->map->layout.units[spot] = next_point(reader);
    reader->placed[spot] = true;
}

static void read_unit(Reader *reader)
{
    place_unit(reader, reader->region->province);
}

static void read_coast(Reader *reader)
{
    next_word(reader);
    for (DipCoast coast = DIP_NORTH; coast <= DIP_WEST; coast++)
        if (g_str_equal(reader->word, dip_coast_abbreviation(coast)))
            place_unit(reader, dip_coast_spot(reader->board, reader->region->province, coast));
}

static void read_name(Reader *reader)
{
    Marks *marks = &reader->map->layout.marks[reader->region->province];
    marks->name = next_point(reader);
    marks->fixed = reader->region->box;
}

static void read_center(Reader *reader)
{
    reader->map->layout.marks[reader->region->province].center = next_point(reader);
}

static void read_link(Reader *reader)
{
    Link link = {.from = next_province(reader)};
    link.to = next_province(reader);
    link.drawn = has_more(reader);
    for (int end = 0; link.drawn && end < 2; end++)
        link.ends[end] = next_point(reader);
    g_array_append_val(reader->map->links, link);
}

/* The files are built in and tested, so a fault here is always a board that differs. */
static void read_map(Reader *reader)
{
    static const struct {
        const char *keyword;
        void (*read)(Reader *reader);
    } rows[] = {
        {"line", read_line},   {"ring", read_ring},   {"region", read_region},
        {"unit", read_unit},   {"name", read_name},   {"center", read_center},
        {"coast", read_coast}, {"realm", read_realm}, {"canal", read_canal},
        {"link", read_link},   {"size", read_size},
    };
    while (*reader->at && !reader->faults->len) {
        next_word(reader);
        for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
            if (g_str_equal(reader->word, rows[i].keyword)) {
                rows[i].read(reader);
                break;
            }
        reader->at = strchr(reader->at, '\n') + 1;
    }
}

static void check_spots(Reader *reader)
{
    const DipVariant *board = reader->board;
    for (int spot = 0; spot < board->spot_count; spot++)
        if (!reader->placed[spot])
            g_string_append_printf(reader->faults, "the map lacks %s\n", board->spots[spot].name);
    for (int at = 0; at < board->province_count; at++)
        if (board->provinces[at].sea && board->provinces[at].center)
            g_string_append_printf(reader->faults, "%s has no center\n", board->spots[at].name);
}

static void check_neighbors(Reader *reader)
{
    const DipVariant *board = reader->board;
    int count = board->province_count;
    g_autofree bool *shown = g_new0(bool, (size_t)(count * count));
    for (guint i = 0; i < reader->map->lines->len; i++) {
        const Region *const *sides = ((Line *)reader->map->lines->pdata[i])->sides;
        if (sides[1] && sides[0]->province != DIP_NONE && sides[1]->province != DIP_NONE)
            shown[sides[0]->province * count + sides[1]->province] = true;
    }
    for (guint i = 0; i < reader->map->links->len; i++) {
        const Link *link = &g_array_index(reader->map->links, Link, i);
        shown[link->from * count + link->to] = true;
    }
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++) {
            bool touch = shown[a * count + b] || shown[b * count + a];
            if (touch != dip_spots_have(board->provinces[a].borders, (DipSpot)b))
                g_string_append_printf(reader->faults, "%s borders %s only on the %s\n",
                                       board->spots[a].name, board->spots[b].name,
                                       touch ? "map" : "board");
        }
}

static void line_free(void *line)
{
    g_array_unref(((Line *)line)->points);
    g_free(line);
}

static void region_free(void *region)
{
    g_array_unref(((Region *)region)->outline);
    g_free(region);
}

static Geography *geography_new(void)
{
    Geography *map = g_new0(Geography, 1);
    map->regions = g_ptr_array_new_with_free_func(region_free);
    map->lines = g_ptr_array_new_with_free_func(line_free);
    map->canals = g_ptr_array_new_with_free_func(line_free);
    map->links = g_array_new(false, false, sizeof(Link));
    return map;
}

static Geography *fit(const DipVariant *board, const char *file, GString *why_not)
{
    g_autofree char *path = g_strconcat(FOLDER "/", file, NULL);
    g_autoptr(Geography) map = geography_new();
    g_autoptr(GString) faults = g_string_new(NULL);
    Reader reader = {.board = board, .map = map, .faults = faults};
    reader.at = resource_text(path);
    if (reader.at)
        read_map(&reader);
    else
        g_string_append(faults, "the board names no built-in map\n");
    if (!faults->len)
        check_spots(&reader);
    if (!faults->len)
        check_neighbors(&reader);
    if (why_not)
        g_string_append(why_not, faults->str);
    return faults->len ? NULL : g_steal_pointer(&map);
}

Geography *geography_of(const DipVariant *board, GString *why_not)
{
    if (board->map) {
        g_autofree char *file = g_strconcat(board->map, ".map", NULL);
        return fit(board, file, why_not);
    }
    /* A running game's copy of its board may be older than the board's map. */
    g_auto(GStrv) files = resource_names(FOLDER);
    for (char **file = files; *file; file++) {
        Geography *map = fit(board, *file, NULL);
        if (map)
            return map;
    }
    if (why_not)
        g_string_append(why_not, "no built-in map fits the board\n");
    return NULL;
}

void geography_free(Geography *geography)
{
    g_ptr_array_unref(geography->regions);
    g_ptr_array_unref(geography->lines);
    g_ptr_array_unref(geography->canals);
    g_array_unref(geography->links);
    g_free(geography);
}

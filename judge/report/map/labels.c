#include "judge/report/map/labels.h"
#include "judge/report/map/free_space.h"
#include <string.h>

enum { SMALLEST_SIZE = 16, BOX_SIZE = 28, AIR = 4 };
static const double line_height = 1.12;

typedef enum { ONE_LINE, TWO_LINES, ABBREVIATION } Form;

/* A way to write a name. It is chosen if it saves more than its `cost` in the place that it finds.
 */
typedef struct {
    Form form;
    double size, cost;
} Wording;

/* Both lists are in the order of their costs, and end with a size of 0. */
static const Wording on_maps[] = {
    {ONE_LINE, 20, 0},      {TWO_LINES, 20, 1},     {ABBREVIATION, 21, 14},
    {ABBREVIATION, 18, 26}, {ABBREVIATION, 16, 42}, {0},
};
static const Wording on_diagrams[] = {
    {ABBREVIATION, 25, 0}, {ABBREVIATION, 21, 16}, {ABBREVIATION, 17, 45}, {0}};

static void set_font(cairo_t *cr, const DipProvinceInfo *info, double size, bool foggy)
{
    Color color = info->sea ? color_mix(COLOR_SEA_INK, COLOR_INK, 0.2) : COLOR_INK;
    ink_font(cr, info->sea ? FONT_SEA : FONT_BOLD, size, foggy ? COLOR_FOG_INK : color);
}

/* Breaks a text at the space nearest to its middle, if it has one. */
static bool break_in_two(char *text)
{
    char *middle = text + strlen(text) / 2;
    char *best = strchr(text, ' ');
    for (char *gap = best; gap; gap = strchr(gap + 1, ' '))
        best = ABS(gap - middle) < ABS(best - middle) ? gap : best;
    if (best)
        *best = '\n';
    return best != NULL;
}

/* Seas are abbreviated in capitals. Returns false if the name has no such form. */
static bool spell(char text[LABEL_BYTES], const DipProvinceInfo *info, Form form)
{
    if (form != ABBREVIATION)
        return g_strlcpy(text, info->name, LABEL_BYTES) < LABEL_BYTES &&
               (form == ONE_LINE || break_in_two(text));
    g_strlcpy(text, info->abbreviation, LABEL_BYTES);
    for (char *letter = text; *letter && (info->sea || letter == text); letter++)
        *letter = g_ascii_toupper(*letter);
    return true;
}

static void measure(cairo_t *cr, const DipProvinceInfo *info, Label *label)
{
    set_font(cr, info, label->size, false);
    g_auto(GStrv) lines = g_strsplit(label->text, "\n", 2);
    label->half = (Point){0, label->size * (lines[1] ? 0.45 + line_height / 2 : 0.45)};
    for (char **line = lines; *line; line++)
        label->half.x = MAX(label->half.x, ink_text_width(cr, *line) / 2 + 1);
}

/* A wide map is shown smaller, so its names start larger. */
static double size_of(const Scene *scene, const Wording *wording)
{
    double growth = scene->map ? sqrt(scene->layout->width / USUAL_WIDTH) : 1;
    return wording->size > SMALLEST_SIZE ? wording->size * growth : wording->size;
}

static void place_name(cairo_t *cr, const Scene *scene, FreeSpace *space, DipProvince province,
                       Label *label)
{
    const DipProvinceInfo *info = &scene->board->provinces[province];
    Point wish = point_plus(scene->layout->units[province], 0, 1); /* sooner below than above */
    double least = INFINITY;
    for (const Wording *wording = scene->map ? on_maps : on_diagrams;
         wording->size > 0 && wording->cost < least; wording++) {
        Label trial = {.size = size_of(scene, wording), .center = label->center};
        if (!spell(trial.text, info, wording->form))
            continue;
        measure(cr, info, &trial);
        Place place = free_space_find(space, province, wish, point_plus(trial.half, AIR, 2));
        trial.at = place.at;
        trial.crowded = place.crowded;
        if (place.cost + wording->cost < least) {
            least = place.cost + wording->cost;
            *label = trial;
        }
    }
    free_space_take(space, label->at, label->half);
}

/* Any name can fall back on this. */
static Label plain_label(const Scene *scene, DipProvince province)
{
    const Marks *marks = &scene->layout->marks[province];
    Label label = {.size = marks->fixed ? BOX_SIZE : SMALLEST_SIZE,
                   .at = marks->name,
                   .half = {NAME_HALF_WIDTH, NAME_HALF_HEIGHT},
                   .center = marks->center};
    spell(label.text, &scene->board->provinces[province], ABBREVIATION);
    return label;
}

static void place_center(const Scene *scene, FreeSpace *space, DipProvince province, Label *label)
{
    const Point half = {CENTER_RADIUS + 2, CENTER_RADIUS + 2};
    if (scene->board->provinces[province].center) {
        label->center = free_space_find(space, province, label->center, half).at;
        free_space_take(space, label->center, half);
    }
}

Label *labels_place(const Scene *scene)
{
    int count = scene->board->province_count;
    Label *labels = g_new(Label, (size_t)count);
    g_autoptr(FreeSpace) space = free_space_survey(scene);
    g_autoptr(cairo_t) ruler = ink_on_nothing();
    for (int at = 0; at < count; at++) {
        labels[at] = plain_label(scene, (DipProvince)at);
        if (!scene->layout->marks[at].fixed)
            place_center(scene, space, (DipProvince)at, &labels[at]);
    }
    for (int at = 0; at < count; at++)
        if (!scene->layout->marks[at].fixed)
            place_name(ruler, scene, space, (DipProvince)at, &labels[at]);
    return labels;
}

void labels_draw_centers(cairo_t *cr, const Scene *scene, const Label *labels)
{
    for (int at = 0; at < scene->board->province_count; at++) {
        const DipCell *cell = &scene->position->cells[at];
        if (!scene->board->provinces[at].center)
            continue;
        if (cell->sight == DIP_IN_FOG)
            symbol_unknown_center(cr, labels[at].center);
        else
            symbol_center(cr, labels[at].center, scene_livery(scene, cell->owner), 1);
    }
}

static void draw_name(cairo_t *cr, const Scene *scene, DipProvince province, const Label *label)
{
    bool foggy = scene->position->cells[province].sight != DIP_IN_SIGHT;
    Color ground = scene_ground_color(scene, province, DIP_NONE);
    Color halo = foggy ? ground : color_mix(ground, COLOR_WHITE, 0.35);
    g_auto(GStrv) lines = g_strsplit(label->text, "\n", 2);
    Point at = point_plus(label->at, 0, lines[1] ? -label->size * line_height / 2 : 0);
    set_font(cr, &scene->board->provinces[province], label->size, foggy);
    for (char **line = lines; *line; line++, at.y += label->size * line_height) {
        if (label->crowded)
            ink_halo(cr, at, halo, *line);
        ink_text(cr, at, 0.5, INFINITY, *line);
    }
}

void labels_draw_names(cairo_t *cr, const Scene *scene, const Label *labels)
{
    for (int at = 0; at < scene->board->province_count; at++)
        draw_name(cr, scene, (DipProvince)at, &labels[at]);
}

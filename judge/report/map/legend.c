/* The title above a picture, and the powers and the key below it. They are scaled with the board's
 * width, so that they can be read on a phone. */
#include "judge/report/map/scene.h"
#include <stdlib.h>

enum {
    PAGE = 1500,
    MARGIN = 28,
    TITLE_HEIGHT = 76,
    ROW = 46,
    KEY_HEIGHT = 104,
    LEAST_COLUMN = 210
};
enum { COLOR_BANNER = 0x23323f, COLOR_SAMPLE = 0x77808a };

static double scale_of(const Scene *scene)
{
    return MIN(scene->layout->width / PAGE, 1.3);
}

static double page_of(const Scene *scene)
{
    return scene->layout->width / scale_of(scene);
}

static int power_rows(const Scene *scene)
{
    int columns = (int)(page_of(scene) / LEAST_COLUMN);
    return (scene->board->power_count + columns - 1) / columns;
}

double legend_title_height(const Scene *scene)
{
    return TITLE_HEIGHT * scale_of(scene);
}

double legend_height(const Scene *scene)
{
    return (power_rows(scene) * ROW + 20 + KEY_HEIGHT) * scale_of(scene);
}

static char *heading(const Scene *scene)
{
    static const char *const kinds[] = {"movement", "retreats", "adjustments"};
    DipPhase phase = scene->phase;
    const char *season = phase.season == DIP_SPRING ? "Spring" : "Fall";
    const char *state = scene->outcome_count ? ": orders on file" : "";
    return g_strdup_printf("%s %d %s%s", phase.kind == DIP_ADJUSTMENT ? "Winter" : season,
                           phase.year, kinds[phase.kind], scene->played ? ": results" : state);
}

static void draw_title(cairo_t *cr, const Scene *scene)
{
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, -2 * TITLE_HEIGHT, page_of(scene), 2 * TITLE_HEIGHT);
    ink_fill(cr, COLOR_BANNER);
    g_autofree char *title = heading(scene);
    ink_font(cr, FONT_TITLE, 36, COLOR_PAPER);
    ink_text(cr, (Point){MARGIN, -TITLE_HEIGHT / 2.0}, 0, page_of(scene) * 0.62, title);
    const char *board = scene->board->title;
    g_autofree char *game = scene->game ? g_strjoin(" · ", scene->game, board, NULL) : NULL;
    g_autofree char *about = g_utf8_make_valid(game ? game : board, -1);
    ink_font(cr, FONT_SEA, 28, COLOR_SEA);
    ink_text(cr, (Point){page_of(scene) - MARGIN, -TITLE_HEIGHT / 2.0}, 1, page_of(scene) * 0.32,
             about);
}

static void draw_powers(cairo_t *cr, const Scene *scene)
{
    DipCounts counts;
    dip_position_count(scene->position, &counts);
    int columns = (scene->board->power_count + power_rows(scene) - 1) / power_rows(scene);
    double width = (page_of(scene) - 2.0 * MARGIN) / columns;
    for (int power = 0; power < scene->board->power_count; power++) {
        div_t cell = div(power, columns);
        Point at = {MARGIN + cell.rem * width, 12 + (cell.quot + 0.5) * ROW};
        symbol_center(cr, point_plus(at, 17, 0), scene_livery(scene, (DipPower)power), 1.75);
        g_autofree char *text =
            g_strdup_printf("%s %d", scene->board->powers[power].name, counts.centers[power]);
        bool alive = counts.centers[power] || counts.units[power];
        ink_font(cr, alive ? FONT_BOLD : FONT_PLAIN, 23, alive ? COLOR_INK : COLOR_SAMPLE);
        ink_text(cr, point_plus(at, 42, 0), 0, width - 52, text);
    }
}

typedef enum {
    KEY_ARMY,
    KEY_FLEET,
    KEY_CENTER,
    KEY_MOVE,
    KEY_FAILED,
    KEY_SUPPORT,
    KEY_CONVOY,
    KEY_DISLODGED,
    KEY_RETREAT,
    KEY_STANDOFF,
    KEY_BUILT,
    KEY_REMOVED,
    KEY_HOLD,
    KEY_BY_LAND,
    KEY_BY_SEA,
    KEYS,
} Key;

static void draw_sample_ground(cairo_t *cr, Key key, Point at)
{
    Point line[] = {point_plus(at, -32, 0), point_plus(at, 32, 0)};
    switch (key) {
    case KEY_CENTER:
        symbol_center(cr, at, (Livery){0}, 1.5);
        break;
    case KEY_MOVE:
    case KEY_RETREAT:
        symbol_arrow(cr, line, 2, key == KEY_MOVE ? COLOR_SAMPLE : COLOR_RETREAT, 5);
        break;
    case KEY_FAILED:
        symbol_arrow(cr, line, 2, COLOR_WHITE, 3);
        symbol_cross(cr, at, 6);
        break;
    case KEY_SUPPORT:
        symbol_support(cr, line[0], line[1], COLOR_SAMPLE);
        break;
    case KEY_CONVOY:
        symbol_waves(cr, at);
        break;
    case KEY_DISLODGED:
        symbol_burst(cr, at);
        break;
    case KEY_STANDOFF:
        symbol_standoff(cr, at);
        break;
    case KEY_BUILT:
        symbol_build(cr, at);
        break;
    case KEY_HOLD:
        symbol_hold(cr, at);
        break;
    case KEY_BY_LAND:
    case KEY_BY_SEA:
        ink_path(cr, line, 2);
        symbol_way(cr, key == KEY_BY_LAND ? DIP_ARMY : DIP_FLEET);
        break;
    default:
        break;
    }
}

static bool is_needed(const Scene *scene, Key key)
{
    if (key == KEY_HOLD || key == KEY_FAILED)
        return scene->played == (key == KEY_FAILED);
    return key < KEY_BY_LAND || scene->diagram;
}

static void draw_key(cairo_t *cr, const Scene *scene, double top)
{
    static const struct {
        const char *word;
        DipUnitType unit;
    } keys[] = {
        [KEY_ARMY] = {"army", DIP_ARMY},          [KEY_FLEET] = {"fleet", DIP_FLEET},
        [KEY_CENTER] = {"center", DIP_NO_UNIT},   [KEY_MOVE] = {"move", DIP_NO_UNIT},
        [KEY_FAILED] = {"failed", DIP_NO_UNIT},   [KEY_SUPPORT] = {"support", DIP_NO_UNIT},
        [KEY_CONVOY] = {"convoy", DIP_FLEET},     [KEY_DISLODGED] = {"dislodged", DIP_ARMY},
        [KEY_RETREAT] = {"retreat", DIP_NO_UNIT}, [KEY_STANDOFF] = {"standoff", DIP_NO_UNIT},
        [KEY_BUILT] = {"built", DIP_ARMY},        [KEY_REMOVED] = {"removed", DIP_ARMY},
        [KEY_HOLD] = {"hold", DIP_ARMY},          [KEY_BY_LAND] = {"by land", DIP_NO_UNIT},
        [KEY_BY_SEA] = {"by sea", DIP_NO_UNIT},
    };
    int count = 0;
    for (Key key = 0; key < KEYS; key++)
        count += is_needed(scene, key);
    double width = (page_of(scene) - 2.0 * MARGIN) / count;
    Point at = {MARGIN - width / 2, top + 38};
    for (Key key = 0; key < KEYS; key++) {
        if (!is_needed(scene, key))
            continue;
        at.x += width;
        draw_sample_ground(cr, key, at);
        if (keys[key].unit != DIP_NO_UNIT)
            symbol_unit(cr, at, keys[key].unit, (Livery){COLOR_SAMPLE, 0},
                        key == KEY_DISLODGED ? 0.78 : 1);
        if (key == KEY_REMOVED)
            symbol_loss(cr, at, 1);
        ink_font(cr, FONT_PLAIN, 21, COLOR_INK);
        ink_text(cr, point_plus(at, 0, 44), 0.5, width - 4, keys[key].word);
    }
}

void legend_draw(cairo_t *cr, const Scene *scene)
{
    double key_top = power_rows(scene) * ROW + 20;
    cairo_save(cr);
    cairo_scale(cr, scale_of(scene), scale_of(scene));
    draw_title(cr, scene);
    cairo_translate(cr, 0, scene->layout->height / scale_of(scene));
    cairo_rectangle(cr, -4, 0, page_of(scene) + 8, 2 * (key_top + KEY_HEIGHT));
    ink_fill(cr, COLOR_PAPER);
    ink_stroke(cr, COLOR_BANNER, 3);
    draw_powers(cr, scene);
    ink_path(cr, (Point[]){{MARGIN, key_top}, {page_of(scene) - MARGIN, key_top}}, 2);
    ink_stroke(cr, color_mix(COLOR_PAPER, COLOR_BORDER, 0.4), 1);
    draw_key(cr, scene, key_top);
    cairo_restore(cr);
}

/* The title above a picture, and the powers and the key below it. They are scaled with the board's
 * width, so that they can be read on a phone. */
#include "judge/report/board_info.h"
#include "judge/report/map/scene.h"
#include <stdlib.h>

enum {
    PAGE = 1500,
    MARGIN = 28,
    TITLE_HEIGHT = 76,
    ROW = 46,
    KEY_HEIGHT = 118,
    LEAST_COLUMN = 210
};
enum { COLOR_BANNER = 0x23323f, COLOR_SAMPLE = 0x77808a };

static double scale_of(const Scene *scene)
{
    return MIN(scene->layout->width / PAGE, 1.7);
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
    return scene->bare ? 0 : TITLE_HEIGHT * scale_of(scene);
}

double legend_height(const Scene *scene)
{
    return scene->bare ? 0 : (power_rows(scene) * ROW + 20 + KEY_HEIGHT) * scale_of(scene);
}

static char *heading(const Scene *scene)
{
    DipPhase phase = scene->phase;
    bool winter = phase.kind == DIP_ADJUSTMENT;
    return phrase(scene->templates, scene->final ? "picture/final" : "picture/title", "spring",
                  FLAG(phase.season == DIP_SPRING), "fall",
                  FLAG(phase.season == DIP_FALL && !winter), "winter", FLAG(winter), "year",
                  DIGITS(phase.year), "movement", FLAG(phase.kind == DIP_MOVEMENT), "retreat",
                  FLAG(phase.kind == DIP_RETREAT), "played", FLAG(scene->played), "pending",
                  FLAG(!scene->played && scene->outcome_count), NULL);
}

static void draw_title(cairo_t *cr, const Scene *scene)
{
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, -2 * TITLE_HEIGHT, page_of(scene), 2 * TITLE_HEIGHT);
    ink_fill(cr, COLOR_BANNER);
    g_autofree char *title = heading(scene);
    ink_font(cr, FONT_TITLE, 42, COLOR_PAPER);
    ink_text(cr, (Point){MARGIN, -TITLE_HEIGHT / 2.0}, 0, page_of(scene) * 0.62, title);
    g_autofree char *board = board_info_title(scene->board);
    g_autofree char *about =
        phrase(scene->templates, "picture/about", "game", scene->game, "variant", board, NULL);
    ink_font(cr, FONT_SEA, 32, COLOR_SEA);
    ink_text(cr, (Point){page_of(scene) - MARGIN, -TITLE_HEIGHT / 2.0}, 1, page_of(scene) * 0.32,
             about);
}

static void draw_powers(cairo_t *cr, const Scene *scene)
{
    DipCounts counts;
    dip_position_count(scene->position, &counts);
    bool counted = !scene_hides(scene, DIP_IN_FOG);
    int columns = (scene->board->power_count + power_rows(scene) - 1) / power_rows(scene);
    double width = (page_of(scene) - 2.0 * MARGIN) / columns;
    for (int power = 0; power < scene->board->power_count; power++) {
        div_t cell = div(power, columns);
        Point at = {MARGIN + cell.rem * width, 12 + (cell.quot + 0.5) * ROW};
        symbol_center(cr, point_plus(at, 17, 0), scene_livery(scene, (DipPower)power), 1.75);
        g_autofree char *text =
            phrase(scene->templates, "picture/power", "power", scene->board->powers[power].name,
                   "centers", counted ? DIGITS(counts.centers[power]) : "", NULL);
        bool alive = !counted || counts.centers[power] || counts.units[power];
        ink_font(cr, alive ? FONT_BOLD : FONT_PLAIN, 24, alive ? COLOR_INK : COLOR_SAMPLE);
        ink_text(cr, point_plus(at, 42, 0), 0, width - 52, text);
    }
}

typedef enum {
    KEY_ARMY,
    KEY_FLEET,
    KEY_CENTER,
    KEY_FOG,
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
    case KEY_FOG:
        ink_circle(cr, at, 22);
        ink_fill(cr, COLOR_FOG);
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

/* Only the marks that this kind of picture can have, so that each has room to be large. */
static bool is_needed(const Scene *scene, Key key)
{
    bool movement = scene->phase.kind == DIP_MOVEMENT, retreat = scene->phase.kind == DIP_RETREAT;
    bool ordered = scene->played || scene->outcome_count;
    switch (key) {
    case KEY_FOG:
        return scene_hides(scene, DIP_OWNER_IN_SIGHT);
    case KEY_HOLD:
        return movement && ordered && !scene->played;
    case KEY_MOVE:
    case KEY_SUPPORT:
    case KEY_CONVOY:
        return movement && ordered;
    case KEY_RETREAT:
        return retreat && ordered;
    case KEY_FAILED:
        return (movement || retreat) && scene->played;
    case KEY_DISLODGED:
    case KEY_STANDOFF:
        return scene->position->phase.kind == DIP_RETREAT;
    case KEY_BUILT:
        return !movement && !retreat && ordered;
    case KEY_REMOVED:
        return movement ? scene->played : ordered;
    default:
        return key < KEY_BY_LAND || !scene->map;
    }
}

static void draw_sample(cairo_t *cr, Key key, DipUnitType unit, Point at)
{
    const double scale = 1.1;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, scale, scale);
    draw_sample_ground(cr, key, (Point){0});
    if (unit != DIP_NO_UNIT)
        symbol_unit(cr, (Point){0}, unit, (Livery){COLOR_SAMPLE, 0},
                    key == KEY_DISLODGED ? 0.78 : 1);
    if (key == KEY_REMOVED)
        symbol_loss(cr, (Point){0}, 1);
    cairo_restore(cr);
}

static void draw_key(cairo_t *cr, const Scene *scene, double top)
{
    enum { WIDEST_KEY = 200 };
    static const struct {
        const char *word;
        DipUnitType unit;
    } keys[] = {
        [KEY_ARMY] = {"picture/army", DIP_ARMY},
        [KEY_FLEET] = {"picture/fleet", DIP_FLEET},
        [KEY_CENTER] = {"picture/center", DIP_NO_UNIT},
        [KEY_FOG] = {"picture/unseen", DIP_NO_UNIT},
        [KEY_MOVE] = {"picture/move", DIP_NO_UNIT},
        [KEY_FAILED] = {"picture/failed", DIP_NO_UNIT},
        [KEY_SUPPORT] = {"picture/support", DIP_NO_UNIT},
        [KEY_CONVOY] = {"picture/convoy", DIP_FLEET},
        [KEY_DISLODGED] = {"picture/dislodged", DIP_ARMY},
        [KEY_RETREAT] = {"picture/retreat", DIP_NO_UNIT},
        [KEY_STANDOFF] = {"picture/standoff", DIP_NO_UNIT},
        [KEY_BUILT] = {"picture/built", DIP_ARMY},
        [KEY_REMOVED] = {"picture/removed", DIP_ARMY},
        [KEY_HOLD] = {"picture/hold", DIP_ARMY},
        [KEY_BY_LAND] = {"picture/by_land", DIP_NO_UNIT},
        [KEY_BY_SEA] = {"picture/by_sea", DIP_NO_UNIT},
    };
    int count = 0;
    for (Key key = 0; key < KEYS; key++)
        count += is_needed(scene, key);
    double width = MIN((page_of(scene) - 2.0 * MARGIN) / count, WIDEST_KEY);
    Point at = {(page_of(scene) - (count + 1) * width) / 2, top + 42};
    for (Key key = 0; key < KEYS; key++) {
        if (!is_needed(scene, key))
            continue;
        at.x += width;
        draw_sample(cr, key, keys[key].unit, at);
        g_autofree char *word = phrase(scene->templates, keys[key].word, NULL);
        ink_font(cr, FONT_PLAIN, 26, COLOR_INK);
        ink_text(cr, point_plus(at, 0, 51), 0.5, width - 12, word);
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

#include "judge/report/map/symbols.h"
#include "judge/report/map/layout.h"

static void trace_shield(cairo_t *cr)
{
    cairo_new_path(cr);
    cairo_move_to(cr, 0, -17.5);
    cairo_curve_to(cr, 5, -14.5, 10, -14, 14.5, -14.5);
    cairo_curve_to(cr, 15.5, 2, 12, 11, 0, 18);
    cairo_curve_to(cr, -12, 11, -15.5, 2, -14.5, -14.5);
    cairo_curve_to(cr, -10, -14, -5, -14.5, 0, -17.5);
    cairo_close_path(cr);
}

static void trace_ship(cairo_t *cr)
{
    static const Point above_water[] = {
        {-22, 0}, {-13, 1}, {-12, -8}, {-8, -8}, {-9, -17}, {-3, -17}, {-2, -8},
        {2, -8},  {1, -17}, {7, -17},  {8, -8},  {11, -8},  {12, 1},   {23, -2},
    };
    ink_path(cr, above_water, G_N_ELEMENTS(above_water));
    cairo_curve_to(cr, 21, 6, 18, 11, 14, 14);
    cairo_line_to(cr, -15, 14);
    cairo_curve_to(cr, -19, 11, -21, 6, -22, 0);
    cairo_close_path(cr);
}

static void write_letter(cairo_t *cr, Point at, Livery livery, double size)
{
    ink_font(cr, FONT_BOLD, size, color_on(livery.color));
    ink_text(cr, at, 0.5, 2 * size, (char[]){livery.letter, 0});
}

static void enter(cairo_t *cr, Point at, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, scale, scale);
}

void symbol_unit(cairo_t *cr, Point at, DipUnitType type, Livery livery, double scale)
{
    enter(cr, at, 1.13 * scale);
    if (type == DIP_ARMY)
        trace_shield(cr);
    else
        trace_ship(cr);
    ink_stroke(cr, COLOR_WHITE, 5.5);
    ink_fill(cr, livery.color);
    ink_stroke(cr, COLOR_INK, 1.8);
    write_letter(cr, (Point){0, type == DIP_ARMY ? -1 : 3.5}, livery, type == DIP_ARMY ? 20 : 18);
    cairo_restore(cr);
}

void symbol_center(cairo_t *cr, Point at, Livery livery, double scale)
{
    enter(cr, at, scale);
    ink_circle(cr, (Point){0}, livery.letter ? CENTER_RADIUS - 0.5 : CENTER_RADIUS - 2);
    ink_fill(cr, livery.letter ? livery.color : COLOR_WHITE);
    ink_stroke(cr, COLOR_INK, 1.4);
    if (livery.letter) {
        write_letter(cr, (Point){0}, livery, 13);
    } else {
        ink_circle(cr, (Point){0}, 3.8);
        ink_fill(cr, COLOR_INK);
    }
    cairo_restore(cr);
}

void symbol_unknown_center(cairo_t *cr, Point at)
{
    ink_circle(cr, at, CENTER_RADIUS - 1);
    ink_fill(cr, COLOR_FOG_SEA);
    ink_stroke(cr, COLOR_FOG_INK, 1.2);
    ink_font(cr, FONT_BOLD, 13, COLOR_FOG_INK);
    ink_text(cr, at, 0.5, 20, "?");
}

void symbol_tag(cairo_t *cr, Point at, const char *text)
{
    ink_path(cr, (Point[]){point_plus(at, -5, 0), point_plus(at, 5, 0)}, 2);
    ink_stroke(cr, COLOR_SEA_INK, 14);
    ink_stroke(cr, COLOR_WHITE, 12);
    ink_font(cr, FONT_BOLD, 12, COLOR_SEA_INK);
    ink_text(cr, point_plus(at, 0, -1), 0.5, 20, text);
}

void symbol_cross(cairo_t *cr, Point at, double radius)
{
    ink_path(cr, (Point[]){point_plus(at, -radius, -radius), point_plus(at, radius, radius)}, 2);
    cairo_move_to(cr, at.x - radius, at.y + radius);
    cairo_line_to(cr, at.x + radius, at.y - radius);
    ink_stroke(cr, COLOR_WHITE, 7);
    ink_stroke(cr, COLOR_FAILURE, 3.8);
}

void symbol_loss(cairo_t *cr, Point at, double scale)
{
    enter(cr, at, scale);
    cairo_new_path(cr);
    for (int x = -1; x <= 1; x += 2)
        for (int y = -1; y <= 1; y += 2) {
            cairo_move_to(cr, 9 * x, 9 * y);
            cairo_line_to(cr, 21 * x, 21 * y);
        }
    ink_stroke(cr, COLOR_WHITE, 9);
    ink_stroke(cr, COLOR_FAILURE, 5.5);
    cairo_restore(cr);
}

/* Corners alternate between the two radii. */
static void trace_star(cairo_t *cr, Point at, int corners, double outer, double inner)
{
    cairo_new_path(cr);
    for (int i = 0; i < corners; i++) {
        double angle = 2 * G_PI * (i + 0.5) / corners;
        double radius = i % 2 ? inner : outer;
        cairo_line_to(cr, at.x + radius * cos(angle), at.y + radius * sin(angle));
    }
    cairo_close_path(cr);
}

void symbol_hold(cairo_t *cr, Point at)
{
    trace_star(cr, at, 8, 30, 30);
    ink_stroke(cr, COLOR_INK, 2.5);
}

void symbol_build(cairo_t *cr, Point at)
{
    ink_circle(cr, at, 28);
    ink_fill(cr, COLOR_WHITE);
    ink_stroke(cr, COLOR_BUILD, 4);
    Point corner = point_plus(at, 23, -23);
    ink_circle(cr, corner, 9);
    ink_fill(cr, COLOR_BUILD);
    ink_font(cr, FONT_BOLD, 18, COLOR_WHITE);
    ink_text(cr, point_plus(corner, 0, -1), 0.5, 20, "+");
}

void symbol_burst(cairo_t *cr, Point at)
{
    trace_star(cr, at, 24, 26, 19);
    ink_fill(cr, COLOR_RETREAT);
    ink_stroke(cr, COLOR_FAILURE, 1.5);
}

void symbol_waves(cairo_t *cr, Point at)
{
    ink_circle(cr, at, 30);
    ink_fill(cr, COLOR_ICE);
    ink_stroke(cr, COLOR_SEA_INK, 2);
    cairo_new_path(cr);
    cairo_move_to(cr, at.x - 15, at.y + 22);
    for (int i = 0; i < 3; i++)
        cairo_rel_curve_to(cr, 4, -5, 6, 5, 10, 0);
    ink_stroke(cr, COLOR_SEA_INK, 2);
}

void symbol_standoff(cairo_t *cr, Point at)
{
    ink_circle(cr, at, 10);
    ink_fill(cr, COLOR_FAILURE);
    ink_stroke(cr, COLOR_WHITE, 1.5);
    ink_path(cr, (Point[]){point_plus(at, -5, 0), point_plus(at, 5, 0)}, 2);
    ink_stroke(cr, COLOR_WHITE, 3.5);
}

void symbol_way(cairo_t *cr, DipUnitType type)
{
    if (type == DIP_FLEET)
        ink_stroke(cr, color_mix(COLOR_SEA, COLOR_SEA_INK, 0.25), 5.5);
    else
        ink_stroke(cr, COLOR_BORDER, 1.5);
}

static void trace_head(cairo_t *cr, Point base, Point tip)
{
    double x = (tip.y - base.y) * 0.55;
    double y = (base.x - tip.x) * 0.55;
    ink_path(cr, (Point[]){tip, point_plus(base, x, y), point_plus(base, -x, -y)}, 3);
    cairo_close_path(cr);
}

void symbol_arrow(cairo_t *cr, const Point *points, size_t count, Color color, double width)
{
    const double head = 7 + 2 * width;
    Point tip = points[count - 1];
    while (count > 1 && point_distance(points[count - 1], tip) < head)
        count--;
    Point base = point_toward(tip, points[count - 1], head);
    trace_head(cr, base, tip);
    ink_stroke(cr, COLOR_INK, 2.6);
    ink_path(cr, points, count);
    cairo_line_to(cr, base.x, base.y);
    ink_stroke(cr, COLOR_INK, width + 2.6);
    ink_stroke(cr, color, width);
    trace_head(cr, base, tip);
    ink_fill(cr, color);
}

void symbol_support(cairo_t *cr, Point from, Point to, Color color)
{
    ink_path(cr, (Point[]){to, from}, 2);
    ink_dashes(cr, COLOR_INK, 4.8, 6, 8);
    ink_dashes(cr, color, 2.6, 6, 8);
    ink_circle(cr, to, 5.5);
    ink_fill(cr, COLOR_WHITE);
    ink_stroke(cr, COLOR_INK, 4.8);
    ink_stroke(cr, color, 2.6);
}

void symbol_dots(cairo_t *cr, const Point *points, size_t count, Color color)
{
    ink_path(cr, points, count);
    ink_dashes(cr, color, 3.2, 0.1, 7);
}

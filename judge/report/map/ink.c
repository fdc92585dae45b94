#include "judge/report/map/ink.h"
#include "judge/report/map/svg.h"

cairo_t *ink_on(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    return cr;
}

cairo_t *ink_on_nothing(void)
{
    g_autoptr(cairo_surface_t) nothing = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    return ink_on(nothing);
}

static void set_color(cairo_t *cr, Color color)
{
    cairo_set_source_rgb(cr, color_channel(color, 16), color_channel(color, 8),
                         color_channel(color, 0));
}

void ink_fill(cairo_t *cr, Color color)
{
    set_color(cr, color);
    (svg_is_open(cr) ? svg_fill : cairo_fill_preserve)(cr);
}

void ink_stroke(cairo_t *cr, Color color, double width)
{
    set_color(cr, color);
    cairo_set_line_width(cr, width);
    (svg_is_open(cr) ? svg_stroke : cairo_stroke_preserve)(cr);
}

void ink_dashes(cairo_t *cr, Color color, double width, double dash, double gap)
{
    cairo_set_dash(cr, (double[]){dash, gap}, gap > 0 ? 2 : 0, 0);
    ink_stroke(cr, color, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

void ink_hatch(cairo_t *cr, Color color, double width)
{
    enum { SPACING = 13 };
    Point least, most;
    cairo_path_extents(cr, &least.x, &least.y, &most.x, &most.y);
    double height = most.y - least.y;
    (svg_is_open(cr) ? svg_clip : cairo_clip)(cr);
    for (int x = (int)least.x; x < most.x + height; x += SPACING) {
        cairo_move_to(cr, x, least.y);
        cairo_rel_line_to(cr, -height, height);
    }
    ink_stroke(cr, color, width);
    cairo_new_path(cr);
    (svg_is_open(cr) ? svg_reset_clip : cairo_reset_clip)(cr);
}

void ink_circle(cairo_t *cr, Point middle, double radius)
{
    cairo_new_path(cr);
    cairo_arc(cr, middle.x, middle.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void ink_path(cairo_t *cr, const Point *points, size_t count)
{
    cairo_new_path(cr);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
}

void ink_font(cairo_t *cr, Font font, double size, Color color)
{
    bool serif = font == FONT_SEA || font == FONT_TITLE;
    bool bold = font == FONT_BOLD || font == FONT_TITLE;
    cairo_select_font_face(cr, serif ? "DejaVu Serif" : "DejaVu Sans",
                           font == FONT_SEA ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, size);
    set_color(cr, color);
}

double ink_text_width(cairo_t *cr, const char *text)
{
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

/* Copies all round weigh far less in a PDF than the letters' outlines would. */
static void show_rim(cairo_t *cr, const char *text)
{
    enum { COPIES = 8 };
    double reach = cairo_get_line_width(cr) / 2;
    Point start;
    cairo_get_current_point(cr, &start.x, &start.y);
    for (int i = 0; i < COPIES; i++) {
        double angle = 2 * G_PI * i / COPIES;
        cairo_move_to(cr, start.x + reach * cos(angle), start.y + reach * sin(angle));
        cairo_show_text(cr, text);
    }
}

static void letter(cairo_t *cr, Point at, double anchor, double room, const char *text, bool rim)
{
    const double capital_height = 0.73;
    cairo_matrix_t font;
    cairo_get_font_matrix(cr, &font);
    double width = ink_text_width(cr, text);
    double shrink = width > room ? room / width : 1;
    cairo_set_font_size(cr, font.yy * shrink);
    cairo_new_path(cr);
    cairo_move_to(cr, at.x - anchor * width * shrink, at.y + capital_height * font.yy * shrink / 2);
    if (svg_is_open(cr))
        svg_text(cr, text, width * shrink, rim);
    else
        (rim ? show_rim : cairo_show_text)(cr, text);
    cairo_new_path(cr);
    cairo_set_font_matrix(cr, &font);
}

void ink_text(cairo_t *cr, Point at, double anchor, double room, const char *text)
{
    letter(cr, at, anchor, room, text, false);
}

void ink_halo(cairo_t *cr, Point at, Color color, const char *text)
{
    cairo_save(cr);
    set_color(cr, color);
    cairo_set_line_width(cr, 4);
    letter(cr, at, 0.5, INFINITY, text, true);
    cairo_restore(cr);
}

#ifdef __SANITIZE_ADDRESS__
/* Fontconfig keeps its settings for good, behind offsets that LeakSanitizer cannot follow. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

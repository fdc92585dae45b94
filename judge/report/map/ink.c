#include "judge/report/map/ink.h"

static double channel(Color color, int shift)
{
    return (color >> shift & 0xff) / 255.0;
}

Color color_mix(Color from, Color to, double share)
{
    Color mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double level = channel(from, shift) * (1 - share) + channel(to, shift) * share;
        mixed |= (Color)lround(level * 255) << shift;
    }
    return mixed;
}

Color color_on(Color ground)
{
    double light =
        0.3 * channel(ground, 16) + 0.59 * channel(ground, 8) + 0.11 * channel(ground, 0);
    return light > 0.55 ? COLOR_INK : COLOR_WHITE;
}

static const struct {
    Color color;
    const char *power;
} palette[] = {
    {0xd2372f, "Austria"}, {0xcf3f93, "England"}, {0x2a5fd6, "France"}, {0x4c4845, "Germany"},
    {0x2f9a48, "Italy"},   {0x7a3fa6, "Russia"},  {0xf2c318, "Turkey"}, {0xf28522, NULL},
    {0x8a5424, NULL},      {0xa9cf38, NULL},      {0x1c2a66, NULL},     {0x8c1540, NULL},
    {0x0a7d5e, NULL},      {0xf9b0d0, NULL},      {0x6d7418, NULL},     {0xb3a2f2, NULL},
    {0xffffff, NULL},      {0x14532d, NULL},      {0xffab8a, NULL},     {0x56208c, NULL},
    {0x9aa3ab, NULL},      {0xb98a1c, NULL},      {0x7be07a, NULL},     {0x17546e, NULL},
    {0xff6670, NULL},      {0x5b5ff0, NULL},      {0xfff07a, NULL},     {0xa83c0c, NULL},
    {0x18a8ff, NULL},      {0x151515, NULL},      {0xe070f0, NULL},     {0x5fe0b0, NULL},
    {0x6f9a80, NULL},      {0xa8707c, NULL},
};

void color_powers(const DipVariant *board, Color colors[DIP_MAX_POWERS])
{
    enum { COLORS = G_N_ELEMENTS(palette) };
    bool taken[COLORS] = {0};
    DipPowerSet colored = 0;
    for (int i = 0; palette[i].power; i++)
        for (int power = 0; power < board->power_count && !taken[i]; power++)
            if (g_ascii_strcasecmp(board->powers[power].name, palette[i].power) == 0) {
                colors[power] = palette[i].color;
                colored |= DIP_POWER_BIT(power);
                taken[i] = true;
            }
    for (int power = 0, next = 0; power < board->power_count; power++) {
        if (colored & DIP_POWER_BIT(power))
            continue;
        while (next < COLORS && taken[next])
            next++;
        colors[power] = color_mix(palette[next % COLORS].color, 0x808080, next < COLORS ? 0 : 0.45);
        next++;
    }
}

void ink_color(cairo_t *cr, Color color)
{
    cairo_set_source_rgb(cr, channel(color, 16), channel(color, 8), channel(color, 0));
}

void ink_fill(cairo_t *cr, Color color)
{
    ink_color(cr, color);
    cairo_fill_preserve(cr);
}

void ink_stroke(cairo_t *cr, Color color, double width)
{
    ink_color(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

void ink_dashes(cairo_t *cr, Color color, double width, double dash, double gap)
{
    cairo_set_dash(cr, (double[]){dash, gap}, gap > 0 ? 2 : 0, 0);
    ink_stroke(cr, color, width);
    cairo_set_dash(cr, NULL, 0, 0);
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
    ink_color(cr, color);
}

double ink_text_width(cairo_t *cr, const char *text)
{
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

void ink_text(cairo_t *cr, Point at, double anchor, double room, const char *text)
{
    const double capital_height = 0.73;
    cairo_matrix_t font;
    cairo_get_font_matrix(cr, &font);
    double width = ink_text_width(cr, text);
    double shrink = width > room ? room / width : 1;
    cairo_set_font_size(cr, font.yy * shrink);
    cairo_new_path(cr);
    cairo_move_to(cr, at.x - anchor * width * shrink, at.y + capital_height * font.yy * shrink / 2);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
    cairo_set_font_matrix(cr, &font);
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

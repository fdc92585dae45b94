#include "judge/report/map/svg.h"

enum { FINE = 4 }; /* of the document's units to one of the map's */

/* Texts that many elements share, each with its number. */
typedef struct {
    GHashTable *numbers;
    GString *written;
} Shared;

typedef struct {
    Shared shapes, styles;
    GString *body;
    size_t last_fill; /* where the last tag starts, if it only fills; or 0 */
} Svg;

typedef struct {
    long x, y;
} Step;

static const cairo_user_data_key_t key;

static Svg *svg_of(cairo_t *cr)
{
    return cairo_get_user_data(cr, &key);
}

static Shared shared_new(void)
{
    return (Shared){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                    g_string_new(NULL)};
}

static void svg_free(void *data)
{
    Svg *svg = data;
    g_hash_table_unref(svg->shapes.numbers);
    g_hash_table_unref(svg->styles.numbers);
    g_string_free(svg->shapes.written, true);
    g_string_free(svg->styles.written, true);
    g_string_free(svg->body, true);
    g_free(svg);
}

void svg_open(cairo_t *cr)
{
    Svg *svg = g_new(Svg, 1);
    *svg = (Svg){shared_new(), shared_new(), g_string_new("\n"), 0};
    if (cairo_set_user_data(cr, &key, svg, svg_free) != CAIRO_STATUS_SUCCESS)
        svg_free(svg);
}

bool svg_is_open(cairo_t *cr)
{
    return svg_of(cr) != NULL;
}

/* A new text is written as BEFORE NUMBER BETWEEN TEXT AFTER. */
static guint number_of(Shared *shared, const char *text, const char *before, const char *between,
                       const char *after)
{
    const guint *known = g_hash_table_lookup(shared->numbers, text);
    if (known)
        return *known;
    guint number = g_hash_table_size(shared->numbers);
    g_hash_table_insert(shared->numbers, g_strdup(text), g_memdup2(&number, sizeof number));
    g_string_append_printf(shared->written, "%s%u%s%s%s\n", before, number, between, text, after);
    return number;
}

static Point on_paper(cairo_t *cr, double x, double y)
{
    cairo_user_to_device(cr, &x, &y);
    return (Point){x * FINE, y * FINE};
}

static long length_on_paper(cairo_t *cr, double length)
{
    return lround(point_distance(on_paper(cr, 0, 0), on_paper(cr, length, 0)));
}

static void add_number(GString *text, long number)
{
    bool parted = number < 0 || g_ascii_isalpha(text->str[text->len - 1]);
    g_string_append_printf(text, "%s%ld", parted ? "" : " ", number);
}

/* Shapes start at (0, 0), so that those which differ only in place are one. */
static char *shape_of(cairo_t *cr, Point *origin)
{
    static const char commands[] = {[CAIRO_PATH_MOVE_TO] = 'm',
                                    [CAIRO_PATH_LINE_TO] = 'l',
                                    [CAIRO_PATH_CURVE_TO] = 'c',
                                    [CAIRO_PATH_CLOSE_PATH] = 'z'};
    cairo_path_t *path = cairo_copy_path(cr);
    GString *text = g_string_new(NULL);
    Step pen = {0}, start = {0};
    char implied = 0;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *part = &path->data[i];
        char command = commands[part->header.type];
        if (command == 'm' && i + part->header.length == path->num_data)
            break;
        if (i == 0)
            *origin = on_paper(cr, part[1].point.x, part[1].point.y);
        if (command != implied)
            g_string_append_c(text, command);
        Step end = start;
        for (int j = 1; j < part->header.length; j++) {
            Point at = on_paper(cr, part[j].point.x, part[j].point.y);
            end = (Step){lround(at.x - origin->x), lround(at.y - origin->y)};
            add_number(text, end.x - pen.x);
            add_number(text, end.y - pen.y);
        }
        pen = end;
        start = command == 'm' ? end : start;
        implied = (char)(command == 'm' ? 'l' : command);
    }
    cairo_path_destroy(path);
    return g_string_free(text, false);
}

static void add_color(GString *style, const char *property, cairo_t *cr)
{
    double red = 0, green = 0, blue = 0;
    cairo_pattern_get_rgba(cairo_get_source(cr), &red, &green, &blue, NULL);
    g_string_append_printf(style, "%s:#%02lx%02lx%02lx", property, lround(red * 255),
                           lround(green * 255), lround(blue * 255));
}

static GString *style_of_paint(cairo_t *cr, bool stroke)
{
    GString *style = g_string_new(NULL);
    add_color(style, stroke ? "stroke" : "fill", cr);
    if (!stroke)
        return style;
    g_string_append_printf(style, ";stroke-width:%ld",
                           length_on_paper(cr, cairo_get_line_width(cr)));
    if (cairo_get_line_cap(cr) == CAIRO_LINE_CAP_BUTT)
        g_string_append(style, ";stroke-linecap:butt");
    if (cairo_get_dash_count(cr) == 2) {
        double dashes[2];
        cairo_get_dash(cr, dashes, NULL);
        g_string_append_printf(style, ";stroke-dasharray:%ld %ld",
                               MAX(length_on_paper(cr, dashes[0]), 1),
                               length_on_paper(cr, dashes[1]));
    }
    return style;
}

static guint class_of(cairo_t *cr, const GString *style)
{
    return number_of(&svg_of(cr)->styles, style->str, ".s", "{", "}");
}

/* The start of a tag that shows the current path; NULL if there is none. */
static char *use_of_path(cairo_t *cr)
{
    Point origin = {0};
    g_autofree char *shape = shape_of(cr, &origin);
    if (!*shape)
        return NULL;
    return g_strdup_printf("<use href=\"#p%u\" x=\"%ld\" y=\"%ld\"",
                           number_of(&svg_of(cr)->shapes, shape, "<path id=\"p", "\" d=\"", "\"/>"),
                           lround(origin.x), lround(origin.y));
}

static void paint(cairo_t *cr, bool stroke)
{
    static const char end[] = "\"/>\n";
    Svg *svg = svg_of(cr);
    g_autoptr(GString) style = style_of_paint(cr, stroke);
    g_autofree char *use = use_of_path(cr);
    if (!use)
        return;
    /* One tag can fill a shape and then stroke it. */
    if (stroke && svg->last_fill && g_str_has_prefix(svg->body->str + svg->last_fill, use))
        g_string_append_c(g_string_truncate(svg->body, svg->body->len - strlen(end)), ' ');
    else
        g_string_append_printf(svg->body, "%s class=\"", use);
    svg->last_fill = stroke ? 0 : svg->body->len - strlen(use) - strlen(" class=\"");
    g_string_append_printf(svg->body, "s%u%s", class_of(cr, style), end);
}

void svg_fill(cairo_t *cr)
{
    paint(cr, false);
}

void svg_stroke(cairo_t *cr)
{
    paint(cr, true);
}

void svg_clip(cairo_t *cr)
{
    Svg *svg = svg_of(cr);
    size_t unique = svg->body->len;
    g_autofree char *use = use_of_path(cr);
    g_string_append_printf(svg->body, "<clipPath id=\"c%zu\">%s/></clipPath>", unique,
                           use ? use : "<path");
    g_string_append_printf(svg->body, "<g clip-path=\"url(#c%zu)\">", unique);
    svg->last_fill = 0;
    cairo_new_path(cr);
}

void svg_reset_clip(cairo_t *cr)
{
    g_string_append(svg_of(cr)->body, "</g>\n");
    svg_of(cr)->last_fill = 0;
}

/* Verdana and Georgia are near enough, for a reader who lacks DejaVu. */
static void add_font(GString *style, cairo_t *cr)
{
    cairo_font_face_t *face = cairo_get_font_face(cr);
    const char *family = cairo_toy_font_face_get_family(face);
    cairo_matrix_t font;
    cairo_get_font_matrix(cr, &font);
    g_string_append_printf(style, ";font-size:%ldpx", length_on_paper(cr, font.yy));
    if (g_str_has_suffix(family, "Serif"))
        g_string_append_printf(style, ";font-family:'%s',Georgia,serif", family);
    if (cairo_toy_font_face_get_weight(face) == CAIRO_FONT_WEIGHT_BOLD)
        g_string_append(style, ";font-weight:bold");
    if (cairo_toy_font_face_get_slant(face) != CAIRO_FONT_SLANT_NORMAL)
        g_string_append(style, ";font-style:italic");
}

/* XML has no way to hold most control characters. */
static char *escaped(const char *text)
{
    g_autoptr(GString) printable = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isprint(g_utf8_get_char(text)))
            g_string_append_unichar(printable, g_utf8_get_char(text));
    return g_markup_escape_text(printable->str, -1);
}

void svg_text(cairo_t *cr, const char *text, double width, bool rim)
{
    enum { TOO_SHORT_TO_STRAY = 4 };
    Svg *svg = svg_of(cr);
    g_autofree char *words = escaped(text);
    if (!*words)
        return;
    g_autoptr(GString) style = style_of_paint(cr, rim);
    add_font(style, cr);
    Point start;
    cairo_get_current_point(cr, &start.x, &start.y);
    Point middle = on_paper(cr, start.x + width / 2, start.y);
    svg->last_fill = 0;
    g_string_append_printf(svg->body, "<text x=\"%ld\" y=\"%ld\" class=\"s%u\"", lround(middle.x),
                           lround(middle.y), class_of(cr, style));
    if (g_utf8_strlen(text, -1) > TOO_SHORT_TO_STRAY) /* holds another font to the same room */
        g_string_append_printf(svg->body, " textLength=\"%ld\"", length_on_paper(cr, width));
    g_string_append_printf(svg->body, ">%s</text>\n", words);
}

GBytes *svg_document(cairo_t *cr, Point size)
{
    const Svg *svg = svg_of(cr);
    GString *text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(
        text,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%ld\" height=\"%ld\"\n"
        " viewBox=\"0 0 %ld %ld\" fill=\"none\" fill-rule=\"evenodd\"\n"
        " stroke-linecap=\"round\" stroke-linejoin=\"round\"\n"
        " text-anchor=\"middle\" font-family=\"'DejaVu Sans',Verdana,sans-serif\">\n"
        "<style>\n%s</style>\n<defs>\n%s</defs>%s</svg>\n",
        lround(size.x), lround(size.y), lround(size.x) * FINE, lround(size.y) * FINE,
        svg->styles.written->str, svg->shapes.written->str, svg->body->str);
    return g_string_free_to_bytes(text);
}

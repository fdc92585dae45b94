#include "judge/report/map/formats.h"
#include "judge/report/map/coarsen.h"
#include "judge/report/map/labels.h"
#include "judge/report/map/palette_png.h"
#include "judge/report/map/svg.h"
#include <cairo-pdf.h>

enum { MOST_BYTES = 200 * 1000, MOST_PIXELS = 2700 * 1000, MOST_SIDE = 8000 };

static Point size_of(const Scene *scene)
{
    return (Point){scene->frame.size.x,
                   ceil(legend_title_height(scene)) + scene->frame.size.y + legend_height(scene)};
}

static bool draw(cairo_t *cr, const Scene *scene, const Label *labels)
{
    cairo_rectangle(cr, 0, 0, size_of(scene).x, size_of(scene).y);
    ink_fill(cr, COLOR_SEA);
    cairo_translate(cr, -scene->frame.corner.x,
                    ceil(legend_title_height(scene)) - scene->frame.corner.y);
    (scene->map ? terrain_draw : diagram_draw)(cr, scene);
    labels_draw_centers(cr, scene, labels);
    orders_draw(cr, scene);
    labels_draw_names(cr, scene, labels);
    if (!scene->bare)
        legend_draw(cr, scene);
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS;
}

static GBytes *png_of(const Scene *scene, const Label *labels, double scale)
{
    Point size = size_of(scene);
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(size.x * scale), (int)(size.y * scale));
    g_autoptr(cairo_t) cr = ink_on(image);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST); /* fewer shades make a lighter file, too */
    cairo_scale(cr, scale, scale);
    return draw(cr, scene, labels) ? palette_png(image, 36 + 2 * scene->board->power_count) : NULL;
}

static GBytes *svg_of(const Scene *scene, const Label *labels)
{
    g_autoptr(cairo_t) cr = ink_on_nothing();
    svg_open(cr);
    return draw(cr, scene, labels) ? svg_document(cr, size_of(scene)) : NULL;
}

static cairo_status_t append(void *file, const unsigned char *bytes, unsigned count)
{
    g_byte_array_append(file, bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *pdf_of(const Scene *scene, const Label *labels)
{
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_autoptr(cairo_surface_t) surface =
        cairo_pdf_surface_create_for_stream(append, file, size_of(scene).x, size_of(scene).y);
    g_autoptr(cairo_t) cr = ink_on(surface);
    bool drawn = draw(cr, scene, labels);
    cairo_surface_finish(surface);
    return drawn ? g_bytes_new(file->data, file->len) : NULL;
}

/* Draws it smaller until it is light enough. */
static GBytes *write_pixels(const Scene *scene, const Label *labels)
{
    Point size = size_of(scene);
    double most = MIN(sqrt(MOST_PIXELS / (size.x * size.y)), MOST_SIDE / MAX(size.x, size.y));
    /* A first guess that seldom needs a second: bytes grow with provinces times scale. */
    double shown = scene->frame.size.x / scene->layout->width;
    double guess = MAX(101.0 / (scene->board->province_count * shown), 0.35);
    for (double scale = MIN(MIN(most, guess), 1);;) {
        g_autoptr(GBytes) png = png_of(scene, labels, scale);
        if (!png || g_bytes_get_size(png) < MOST_BYTES)
            return g_steal_pointer(&png);
        scale *= 0.97 * MOST_BYTES / (double)g_bytes_get_size(png);
    }
}

/* Smooths a map's lines until it is light enough. A diagram has nothing to give up. */
static GBytes *write_vectors(const Scene *scene, const Label *labels,
                             GBytes *(*write)(const Scene *scene, const Label *labels))
{
    static const double tolerances[] = {1, 1.6, 2.4, 3.5};
    Geography *map = scene->map;
    GBytes *file = write(scene, labels);
    for (size_t i = 0;
         map && file && g_bytes_get_size(file) >= MOST_BYTES && i < G_N_ELEMENTS(tolerances); i++) {
        g_bytes_unref(file);
        coarsen_lines(map, tolerances[i]);
        file = write(scene, labels);
    }
    return file;
}

GBytes *formats_write(const Scene *scene, PictureFormat format)
{
    g_autofree Label *labels = labels_place(scene);
    if (format == PICTURE_PNG)
        return write_pixels(scene, labels);
    return write_vectors(scene, labels, format == PICTURE_PDF ? pdf_of : svg_of);
}

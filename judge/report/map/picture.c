#include "judge/report/map/picture.h"
#include "judge/base/error.h"
#include "judge/report/map/palette_png.h"
#include "judge/report/map/scene.h"
#include "judge/report/map/springs.h"
#include <cairo-pdf.h>
#include <cairo-svg.h>

enum { MOST_PNG_BYTES = 200 * 1000, MOST_PIXELS = 2700 * 1000, MOST_SIDE = 8000 };

static Point size_of(const Scene *scene)
{
    return (Point){scene->layout->width,
                   ceil(legend_title_height(scene)) + scene->layout->height + legend_height(scene)};
}

/* The same letters on every machine, whatever its font settings. */
static void set_lettering(cairo_t *cr)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
}

static bool draw(cairo_surface_t *surface, double scale, const Scene *scene, const Geography *map)
{
    g_autoptr(cairo_t) cr = cairo_create(surface);
    set_lettering(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    ink_color(cr, COLOR_SEA);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, 0, ceil(legend_title_height(scene)));
    if (map)
        terrain_draw(cr, scene, map);
    else
        diagram_draw(cr, scene);
    provinces_draw(cr, scene);
    orders_draw(cr, scene);
    legend_draw(cr, scene);
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS;
}

/* Draws it smaller until it is light enough for mail. */
static GBytes *draw_png(const Scene *scene, const Geography *map)
{
    Point size = size_of(scene);
    double scale = MIN(sqrt(MOST_PIXELS / (size.x * size.y)), MOST_SIDE / MAX(size.x, size.y));
    int colors = 36 + 2 * scene->board->power_count;
    /* A first guess that seldom needs a second: bytes grow with provinces times scale. */
    double light_enough = MAX((map ? 108.0 : 96.0) / scene->board->province_count, 0.35);
    for (scale = MIN(MIN(scale, light_enough), 1);;) {
        g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
            CAIRO_FORMAT_RGB24, (int)(size.x * scale), (int)(size.y * scale));
        g_autoptr(GBytes) png = draw(image, scale, scene, map) ? palette_png(image, colors) : NULL;
        if (!png || g_bytes_get_size(png) < MOST_PNG_BYTES)
            return g_steal_pointer(&png);
        scale *= 0.97 * MOST_PNG_BYTES / (double)g_bytes_get_size(png);
    }
}

static cairo_status_t append(void *file, const unsigned char *bytes, unsigned count)
{
    g_byte_array_append(file, bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *draw_vectors(const Scene *scene, const Geography *map, PictureFormat format)
{
    Point size = size_of(scene);
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_autoptr(cairo_surface_t) surface =
        format == PICTURE_SVG ? cairo_svg_surface_create_for_stream(append, file, size.x, size.y)
                              : cairo_pdf_surface_create_for_stream(append, file, size.x, size.y);
    bool drawn = draw(surface, 1, scene, map);
    cairo_surface_finish(surface);
    return drawn ? g_bytes_new(file->data, file->len) : NULL;
}

/* The step to draw, or -1. */
static int find_step(const DipRecord *record, const char *name, GError **error)
{
    int last = (int)record->steps->len - 1;
    if (!name)
        return last == 0 || dip_record_last(record)->orders->len ? last : last - 1;
    DipPhase phase;
    bool readable = dip_phase_parse(name, &phase);
    for (int i = 0; readable && i <= last; i++)
        if (dip_phase_index(dip_record_step(record, (size_t)i)->position.phase) ==
            dip_phase_index(phase))
            return i;
    fail(error, JUDGE_ERROR_DATA,
         "the game has no phase \"%s\"; name one that it had, from %s to %s", name,
         DIP_PHASE_NAME(dip_record_step(record, 0)->position.phase),
         DIP_PHASE_NAME(dip_record_last(record)->position.phase));
    return -1;
}

/* Orders as outcomes in which nothing has gone wrong. A unit's later order replaces its earlier. */
static GArray *unadjudicated(const GArray *orders)
{
    GArray *outcomes = g_array_new(false, false, sizeof(DipOutcome));
    bool seen[DIP_MAX_SPOTS] = {0};
    for (guint i = orders->len; i-- > 0;) {
        DipOutcome outcome = {.order = g_array_index(orders, DipOrder, i),
                              .dislodged_by = DIP_NONE};
        if (outcome.order.kind != DIP_WAIVE) {
            if (seen[outcome.order.unit.spot])
                continue;
            seen[outcome.order.unit.spot] = true;
        }
        g_array_append_val(outcomes, outcome);
    }
    return outcomes;
}

GBytes *picture_of_game(const DipRecord *record, const char *phase, PictureFormat format,
                        GError **error)
{
    int index = find_step(record, phase, error);
    if (index < 0)
        return NULL;
    const DipStep *step = dip_record_step(record, (size_t)index);
    bool played = step != dip_record_last(record);
    g_autoptr(GArray) outcomes = played ? g_array_ref(step->outcomes) : unadjudicated(step->orders);
    g_autoptr(Geography) map = geography_of(record->variant, NULL);
    g_autofree Layout *diagram = map ? NULL : g_new0(Layout, 1);
    if (diagram)
        springs_lay_out(record->variant, diagram);
    Scene scene = {.board = record->variant,
                   .layout = map ? &map->layout : diagram,
                   .game = record->name,
                   .position = &dip_record_step(record, (size_t)index + played)->position,
                   .phase = step->position.phase,
                   .outcomes = (const void *)outcomes->data,
                   .outcome_count = outcomes->len,
                   .played = played,
                   .diagram = !map};
    color_powers(scene.board, scene.colors);
    GBytes *picture =
        format == PICTURE_PNG ? draw_png(&scene, map) : draw_vectors(&scene, map, format);
    if (!picture)
        fail(error, JUDGE_ERROR_TEMPORARY,
             "cannot draw the map; check memory and the DejaVu fonts");
    return picture;
}

GBytes *picture_of_record(const char *board_text, const char *record_text, const char *phase,
                          PictureFormat format, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(DipVariant) board = dip_variant_parse(board_text, &fault);
    g_autoptr(DipRecord) record = board ? dip_record_parse(board, record_text, &fault) : NULL;
    if (record)
        return picture_of_game(record, phase, format, error);
    fail(error, JUDGE_ERROR_DATA, "cannot draw this %s: %s", board ? "record" : "board",
         fault->message);
    return NULL;
}

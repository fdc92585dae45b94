#include "judge/report/map/palette_png.h"
#include <png.h>
#include <stdint.h>

/* Colors that agree in the top five bits of each channel share a bin. */
enum { BINS = 1 << 15 };

/* A flat color says who owns a province, so it matters more than the blends along an edge. */
enum { FLAT_RUN = 8, FLAT_WEIGHT = 30 };

typedef struct {
    uint32_t color; /* the one with the longest run, so that flat areas keep theirs exactly */
    uint32_t run;
    uint32_t pixels;
    uint32_t error; /* the squared distance to its entry in the palette */
    uint8_t entry;
} Bin;

static size_t bin_of(uint32_t color)
{
    return (color >> 9 & 0x7c00) | (color >> 6 & 0x3e0) | (color >> 3 & 0x1f);
}

static void count_colors(const uint32_t *pixels, size_t count, Bin *bins)
{
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && pixels[end] == pixels[start])
            end++;
        Bin *bin = &bins[bin_of(pixels[start])];
        uint32_t run = (uint32_t)(end - start);
        bin->pixels += run * (run >= FLAT_RUN ? FLAT_WEIGHT : 1);
        if (run > bin->run) {
            bin->run = run;
            bin->color = pixels[start];
        }
    }
}

static uint32_t distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int step = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        sum += step * step;
    }
    return (uint32_t)sum;
}

/* Gives an entry to the bins that it suits, and returns the bin that is then served worst. */
static const Bin *add_entry(const GPtrArray *used, uint32_t color, int entry)
{
    const Bin *worst = used->pdata[0];
    for (guint i = 0; i < used->len; i++) {
        Bin *bin = used->pdata[i];
        uint32_t error = distance(bin->color, color);
        if (entry == 0 || error < bin->error) {
            bin->error = error;
            bin->entry = (uint8_t)entry;
        }
        if ((uint64_t)bin->error * bin->pixels > (uint64_t)worst->error * worst->pixels)
            worst = bin;
    }
    return worst;
}

static void choose_palette(Bin *bins, int colors, uint8_t palette[][3])
{
    g_autoptr(GPtrArray) used = g_ptr_array_new();
    for (int i = 0; i < BINS; i++)
        if (bins[i].pixels)
            g_ptr_array_add(used, &bins[i]);
    uint32_t color = 0xffffff;
    for (int entry = 0; entry < colors; entry++) {
        for (int channel = 0; channel < 3; channel++)
            palette[entry][channel] = (uint8_t)(color >> (16 - 8 * channel));
        color = add_entry(used, color, entry)->color;
    }
}

GBytes *palette_png(cairo_surface_t *image, int colors)
{
    cairo_surface_flush(image);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)cairo_image_surface_get_width(image),
                     .height = (png_uint_32)cairo_image_surface_get_height(image),
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .colormap_entries = (png_uint_32)colors};
    /* Rows of four-byte pixels have no padding. */
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    size_t count = (size_t)png.width * png.height;
    g_autofree Bin *bins = g_new0(Bin, BINS);
    uint8_t palette[256][3];
    count_colors(pixels, count, bins);
    choose_palette(bins, colors, palette);
    g_autofree uint8_t *entries = g_malloc(count);
    for (size_t i = 0; i < count; i++)
        entries[i] = bins[bin_of(pixels[i])].entry;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree void *file = g_malloc(size);
    if (!png_image_write_to_memory(&png, file, &size, 0, entries, 0, palette))
        return NULL;
    return g_bytes_new(file, size);
}

#include "judge/report/map/picture.h"
#include "judge/base/error.h"
#include "judge/report/map/close_up.h"
#include "judge/report/map/formats.h"

enum { MOST_PROVINCES_AT_A_GLANCE = 100 };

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

/* Orders as outcomes in which nothing has gone wrong. A later order replaces an earlier one. */
static GArray *unadjudicated(const DipStep *step)
{
    GArray *outcomes = g_array_new(false, false, sizeof(DipOutcome));
    bool seen[DIP_MAX_PROVINCES] = {0};
    for (guint i = step->orders->len; i-- > 0;) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        if (order->kind != DIP_WAIVE) {
            DipProvince province = dip_province_of(step->position.variant, order->unit.spot);
            if (seen[province])
                continue;
            seen[province] = true;
        }
        DipOutcome outcome = dip_outcome_of(order, order->kind, order->unit);
        g_array_append_val(outcomes, outcome);
    }
    return outcomes;
}

/* How a scene is to be shown. */
typedef struct {
    Templates *templates;
    PictureFormat format;
    const char *close_up; /* the power whose region is wanted, or NULL for the whole board */
} Request;

static GBytes *draw(Scene subject, Request request, GError **error)
{
    const DipVariant *board = subject.position->variant;
    DipPower power = dip_find_power(board, request.close_up ? request.close_up : "");
    if (request.close_up && power == DIP_NONE) {
        fail(error, JUDGE_ERROR_DATA, "there is no power '%s' in %s", request.close_up,
             board->name);
        return NULL;
    }
    g_auto(Scene) scene = subject;
    scene.templates = request.templates;
    scene.bare = request.format == PICTURE_BOARD_SVG || request.close_up;
    scene_lay_out(&scene);
    if (request.close_up)
        scene.frame = close_up_frame(&scene, power);
    GBytes *picture = formats_write(&scene, request.format);
    if (!picture)
        fail(error, JUDGE_ERROR_TEMPORARY,
             "cannot draw the map; check memory and the DejaVu fonts");
    return picture;
}

static GBytes *draw_game(const DipRecord *record, const char *phase, Request request,
                         GError **error)
{
    int index = find_step(record, phase, error);
    if (index < 0)
        return NULL;
    const DipStep *step = dip_record_step(record, (size_t)index);
    bool played = step != dip_record_last(record);
    g_autoptr(GArray) outcomes = played ? g_array_ref(step->outcomes) : unadjudicated(step);
    Scene scene = {.game = record->name,
                   .position = &dip_record_step(record, (size_t)index + played)->position,
                   .phase = step->position.phase,
                   .outcomes = (const void *)outcomes->data,
                   .outcome_count = outcomes->len,
                   .played = played,
                   .final = !played && (record->solo != DIP_NONE || record->draw)};
    return draw(scene, request, error);
}

static GBytes *draw_text(const char *board_text, const char *record_text, const char *phase,
                         Request request, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(DipVariant) board = dip_variant_parse(board_text, &fault);
    g_autoptr(DipRecord) record = board ? dip_record_parse(board, record_text, &fault) : NULL;
    if (record)
        return draw_game(record, phase, request, error);
    fail(error, JUDGE_ERROR_DATA, "cannot draw this %s: %s", board ? "record" : "board",
         fault->message);
    return NULL;
}

GBytes *picture_of_record(Templates *templates, const char *board_text, const char *record_text,
                          const char *phase, PictureFormat format, GError **error)
{
    return draw_text(board_text, record_text, phase, (Request){templates, format, NULL}, error);
}

GBytes *picture_of_game(Templates *templates, const DipRecord *record, const char *phase,
                        PictureFormat format, GError **error)
{
    return draw_game(record, phase, (Request){templates, format, NULL}, error);
}

GBytes *picture_of_position(Templates *templates, const char *game, const DipPosition *position,
                            PictureFormat format, GError **error)
{
    Scene scene = {.game = game, .position = position, .phase = position->phase};
    return draw(scene, (Request){templates, format, NULL}, error);
}

GBytes *picture_of_seen_turn(Templates *templates, const DipSeenTurn *turn, PictureFormat format,
                             GError **error)
{
    Scene scene = {.position = &turn->after,
                   .phase = turn->phase,
                   .outcomes = (const void *)turn->outcomes->data,
                   .outcome_count = turn->outcomes->len,
                   .played = true};
    return draw(scene, (Request){templates, format, NULL}, error);
}

bool picture_needs_close_up(const DipVariant *board)
{
    return board->province_count > MOST_PROVINCES_AT_A_GLANCE;
}

GBytes *picture_close_up(Templates *templates, const char *board_text, const char *record_text,
                         const char *power, GError **error)
{
    return draw_text(board_text, record_text, NULL, (Request){templates, PICTURE_PNG, power},
                     error);
}

#include "judge/report/map/picture.h"
#include "judge/base/error.h"
#include "judge/report/map/formats.h"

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

static GBytes *draw(Scene subject, PictureFormat format, GError **error)
{
    g_auto(Scene) scene = subject;
    scene.bare = format == PICTURE_BOARD_SVG;
    scene_lay_out(&scene);
    GBytes *picture = formats_write(&scene, format);
    if (!picture)
        fail(error, JUDGE_ERROR_TEMPORARY,
             "cannot draw the map; check memory and the DejaVu fonts");
    return picture;
}

GBytes *picture_of_game(Templates *templates, const DipRecord *record, const char *phase,
                        PictureFormat format, GError **error)
{
    int index = find_step(record, phase, error);
    if (index < 0)
        return NULL;
    const DipStep *step = dip_record_step(record, (size_t)index);
    bool played = step != dip_record_last(record);
    g_autoptr(GArray) outcomes = played ? g_array_ref(step->outcomes) : unadjudicated(step);
    Scene scene = {.templates = templates,
                   .game = record->name,
                   .position = &dip_record_step(record, (size_t)index + played)->position,
                   .phase = step->position.phase,
                   .outcomes = (const void *)outcomes->data,
                   .outcome_count = outcomes->len,
                   .played = played,
                   .final = !played && (record->solo != DIP_NONE || record->draw)};
    return draw(scene, format, error);
}

GBytes *picture_of_position(Templates *templates, const char *game, const DipPosition *position,
                            PictureFormat format, GError **error)
{
    Scene scene = {
        .templates = templates, .game = game, .position = position, .phase = position->phase};
    return draw(scene, format, error);
}

GBytes *picture_of_seen_turn(Templates *templates, const DipSeenTurn *turn, PictureFormat format,
                             GError **error)
{
    Scene scene = {.templates = templates,
                   .game = turn->game,
                   .position = &turn->after,
                   .phase = turn->phase,
                   .outcomes = (const void *)turn->outcomes->data,
                   .outcome_count = turn->outcomes->len,
                   .played = true};
    return draw(scene, format, error);
}

GBytes *picture_of_record(Templates *templates, const char *board_text, const char *record_text,
                          const char *phase, PictureFormat format, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(DipVariant) board = dip_variant_parse(board_text, &fault);
    if (board && dip_is_seen_turn(record_text)) {
        g_autoptr(DipSeenTurn) turn = dip_seen_turn_parse(board, record_text, &fault);
        if (turn)
            return picture_of_seen_turn(templates, turn, format, error);
    } else if (board) {
        g_autoptr(DipRecord) record = dip_record_parse(board, record_text, &fault);
        if (record)
            return picture_of_game(templates, record, phase, format, error);
    }
    fail(error, JUDGE_ERROR_DATA, "cannot draw this %s: %s", board ? "record" : "board",
         fault->message);
    return NULL;
}

/* Where names and centers go. */
#include "judge/base/boards.h"
#include "judge/report/map/labels.h"
#include "judge/report/map/springs.h"
#include "judge/report/map/track.h"

/* A board with the labels of its record's last position, after any orders that led to it. */
typedef struct {
    Layout layout;
    Label labels[DIP_MAX_PROVINCES];
} Labeled;

static Labeled *label(const DipRecord *record)
{
    const DipStep *first = dip_record_step(record, 0);
    Labeled *labeled = g_new0(Labeled, 1);
    g_autoptr(Geography) map = geography_of(record->variant, NULL);
    if (map)
        labeled->layout = map->layout;
    else
        springs_lay_out(record->variant, &labeled->layout);
    Scene scene = {.board = record->variant,
                   .map = map,
                   .layout = &labeled->layout,
                   .position = &dip_record_last(record)->position,
                   .phase = first->position.phase,
                   .outcomes = (const void *)first->outcomes->data,
                   .outcome_count = first->outcomes->len,
                   .played = true};
    g_autofree Label *labels = labels_place(&scene);
    memcpy(labeled->labels, labels, sizeof *labels * (size_t)record->variant->province_count);
    return labeled;
}

/* Whether a name's box reaches into another by more than a hair. */
static bool hides(const Label *name, Point middle, Point half)
{
    enum { HAIR = 4 };
    return fabs(name->at.x - middle.x) < name->half.x + half.x - HAIR &&
           fabs(name->at.y - middle.y) < name->half.y + half.y - HAIR;
}

static void test_a_full_board_hides_nothing(const void *name)
{
    g_autoptr(DipVariant) board = boards_load(NULL, name, NULL);
    g_autoptr(DipRecord) record = dip_record_new("full", board, NULL);
    for (int at = 0; at < board->province_count; at++)
        dip_position_put(
            &dip_record_last(record)->position,
            (DipUnit){(DipSpot)at, 0, board->provinces[at].sea ? DIP_FLEET : DIP_ARMY});
    g_autofree Labeled *labeled = label(record);
    for (int a = 0; a < board->province_count; a++)
        for (int b = 0; b < board->province_count; b++) {
            const Label *one = &labeled->labels[a], *other = &labeled->labels[b];
            if ((a != b && hides(one, other->at, other->half)) ||
                hides(one, labeled->layout.units[b], (Point){UNIT_HALF_WIDTH, UNIT_HALF_HEIGHT}) ||
                (board->provinces[b].center &&
                 hides(one, other->center, (Point){CENTER_RADIUS, CENTER_RADIUS})))
                g_error("the name of %s hides a mark of %s", board->spots[a].name,
                        board->spots[b].name);
        }
}

static void test_names_leave_the_way_of_arrows(void)
{
    static const char *const moves[][2] = {{"ion", "nap"}, {"vie", "tri"}, {"lon", "nth"}};
    g_autoptr(DipVariant) board = boards_load(NULL, "standard", NULL);
    g_autoptr(DipRecord) record =
        dip_record_parse(board,
                         "position S1901M\nunits Italy: F ion, A vie, F lon\n"
                         "orders S1901M\nItaly: F ion - nap; A vie - tri; F lon - nth\n",
                         NULL);
    g_autofree Labeled *labeled = label(record);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        Track track;
        track_through(&track,
                      (Point[]){labeled->layout.units[dip_find_spot(board, moves[i][0])],
                                labeled->layout.units[dip_find_spot(board, moves[i][1])]},
                      2);
        for (size_t step = 0; step < track.count; step++)
            for (int at = 0; at < board->province_count; at++)
                g_assert_false(hides(&labeled->labels[at], track.points[step], (Point){4, 4}));
    }
}

int main(int argc, char **argv)
{
    static const char *const boards[] = {"britain",    "milan",       "loeb9",
                                         "youngstown", "empire",      "modern",
                                         "aberration", "ancient_med", "pure"};
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autofree char *path = g_strconcat("/labels/full/", boards[i], NULL);
        g_test_add_data_func(path, boards[i], test_a_full_board_hides_nothing);
    }
    g_test_add_func("/labels/arrows", test_names_leave_the_way_of_arrows);
    return g_test_run();
}

/* `judge filter` on a reply with orders, against yardstick/minimal.c. */
#include <stdio.h>

#include "tests/support/crowd.h"

enum { PAIRS = 201 };

int main(int argc G_GNUC_UNUSED, char **argv)
{
    g_autofree char *folder = g_path_get_dirname(argv[0]);
    g_autofree char *minimal = g_build_filename(folder, "yardstick", "minimal", NULL);
    g_autoptr(Crowd) crowd = crowd_new(1, false);
    double ours[PAIRS], theirs[PAIRS], ratios[PAIRS], resident = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        g_autofree char *mail = crowd_order_mail(crowd, pair);
        Cost cost = crowd_measure(crowd, program_path(), "filter", mail);
        ours[pair] = cost.cpu_ms;
        theirs[pair] = crowd_measure(crowd, minimal, NULL, mail).cpu_ms;
        ratios[pair] = ours[pair] / theirs[pair];
        resident = MAX(resident, cost.resident_mb);
    }
    assert_has(test_run(crowd->home, "export g0"), "France: A par - pic");
    printf("filter: %.1f ms of CPU against %.1f ms for the minimal program, %.2f times; "
           "%.1f MB resident\n",
           median(ours, PAIRS), median(theirs, PAIRS), median(ratios, PAIRS), resident);
    return 0;
}

/* Two lanes: SSE2 on x86-64, and NEON on ARM. */
#include "adjudicator/gops/lanes_batch.h"

void gops_solve_plain(GopsTable *table, const Batch *batch)
{
    solve_batch(table, batch);
}

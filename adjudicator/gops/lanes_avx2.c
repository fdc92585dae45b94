#include "adjudicator/gops/table.h"

#ifdef __x86_64__
#define LANES 4
#define TARGET __attribute__((target("avx2,fma")))
#include "adjudicator/gops/lanes_batch.h"

TARGET void gops_solve_avx2(GopsTable *table, const Batch *batch)
{
    solve_batch(table, batch);
}
#endif

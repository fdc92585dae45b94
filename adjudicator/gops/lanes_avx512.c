#include "adjudicator/gops/table.h"

#ifdef __x86_64__
#define LANES 8
#define TARGET __attribute__((target("avx512f,avx512dq,fma")))
#include "adjudicator/gops/lanes_batch.h"

TARGET void gops_solve_avx512(GopsTable *table, const Batch *batch)
{
    solve_batch(table, batch);
}
#endif

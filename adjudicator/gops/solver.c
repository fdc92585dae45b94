/* Fills the table from the smallest hands up. Hands of one size do not depend on each other, so
 * threads share them out in batches. */
#include "adjudicator/gops/solver.h"

#include <sys/mman.h>

#include "adjudicator/gops/table.h"

enum { BATCH_PAIRS = 256, MOST_THREADS = 8, LEAST_BATCHES_A_THREAD = 24 };

typedef void Kernel(GopsTable *table, const Batch *batch);

typedef struct {
    GopsTable *table;
    Kernel *kernel;
    GArray *batches;       /* by size of hand */
    int first[GOPS_CARDS]; /* the first batch of each size */
    GPtrArray *lists;      /* owns the batches' pairs */
    GMutex lock;
    GCond progress;
    int taken, finished;
} Work;

GopsVectors gops_widest_vectors(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq"))
        return GOPS_AVX512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return GOPS_AVX2;
#endif
    return GOPS_PLAIN;
}

static Kernel *kernel_for(GopsVectors vectors G_GNUC_UNUSED)
{
#ifdef __x86_64__
    if (vectors != GOPS_PLAIN)
        return vectors == GOPS_AVX512 ? gops_solve_avx512 : gops_solve_avx2;
#endif
    return gops_solve_plain;
}

/* Extends two hands downward by so many cards of each kind, in every way, in order of code.
 * Of a pair and its swap, only the one in which I hold the highest unshared card is listed. */
static HandPair *list_pairs(HandPair *out, GopsHand mine, GopsHand yours, int only_mine,
                            int only_yours, int both)
{
    if (only_mine + only_yours + both == 0) {
        *out = (HandPair){(uint16_t)mine, (uint16_t)yours};
        return out + 1;
    }
    mine <<= 1;
    yours <<= 1;
    if (only_mine)
        out = list_pairs(out, mine | 1, yours, only_mine - 1, only_yours, both);
    if (only_yours && mine != yours)
        out = list_pairs(out, mine, yours | 1, only_mine, only_yours - 1, both);
    if (both)
        out = list_pairs(out, mine | 1, yours | 1, only_mine, only_yours, both - 1);
    return out;
}

static int choose(int from, int count)
{
    return count == 0 ? 1 : choose(from - 1, count - 1) * from / count;
}

static void add_batches(Work *work, int size, int span)
{
    int unshared = span - size;
    int count = choose(span, unshared) * choose(size, unshared) / 2;
    HandPair *pairs = g_new(HandPair, (size_t)count);
    g_ptr_array_add(work->lists, pairs);
    list_pairs(pairs, 0, 0, unshared, unshared, size - unshared);
    for (int at = 0; at < count; at += BATCH_PAIRS) {
        Batch batch = {size, span, pairs + at, MIN(BATCH_PAIRS, count - at)};
        g_array_append_val(work->batches, batch);
    }
}

static void plan(Work *work)
{
    for (int size = 1; size < work->table->root.count; size++) {
        work->first[size] = (int)work->batches->len;
        for (int span = size + 1; span <= MIN(2 * size, work->table->span); span++)
            add_batches(work, size, span);
    }
}

static gpointer work_until_done(gpointer data)
{
    Work *work = data;
    g_mutex_lock(&work->lock);
    while (work->taken < (int)work->batches->len) {
        const Batch *batch = &g_array_index(work->batches, Batch, work->taken++);
        while (work->finished < work->first[batch->size])
            g_cond_wait(&work->progress, &work->lock);
        g_mutex_unlock(&work->lock);
        work->kernel(work->table, batch);
        g_mutex_lock(&work->lock);
        work->finished++;
        g_cond_broadcast(&work->progress);
    }
    g_mutex_unlock(&work->lock);
    return NULL;
}

/* A thread that cannot be started only leaves more for the others. */
static void share_out(Work *work, int threads)
{
    GThread *helpers[MOST_THREADS] = {0};
    threads = MIN(MIN(threads, MOST_THREADS), (int)work->batches->len / LEAST_BATCHES_A_THREAD);
    g_mutex_init(&work->lock);
    g_cond_init(&work->progress);
    for (int i = 1; i < threads; i++)
        helpers[i] = g_thread_try_new("gops", work_until_done, work, NULL);
    work_until_done(work);
    for (int i = 1; i < threads; i++)
        if (helpers[i])
            g_thread_join(helpers[i]);
    g_cond_clear(&work->progress);
    g_mutex_clear(&work->lock);
}

/* For strings of up to that many digits. */
static size_t slots_for(int span)
{
    return span <= 1 ? 1 : 3 * slots_for(span - 1) + 1;
}

/* Faulting the table in by small pages would take a tenth of the time. */
static void prefer_huge_pages(void *memory G_GNUC_UNUSED, size_t bytes G_GNUC_UNUSED)
{
#ifdef MADV_HUGEPAGE
    const size_t huge = 2 * 1024 * 1024;
    size_t skipped = -(uintptr_t)memory % huge;
    if (bytes > skipped + huge)
        madvise((char *)memory + skipped, bytes - skipped, MADV_HUGEPAGE);
#endif
}

static GopsTable *empty_table(const GopsPosition *root)
{
    GopsTable *table = g_new0(GopsTable, 1);
    table->root = *root;
    table->span = __builtin_popcount(root->mine | root->yours);
    size_t slots = 0;
    for (int ties = 0; ties <= GOPS_CARDS; ties++)
        slots += slots_for(table->span - ties);
    table->values[0] = g_new0(double, slots);
    prefer_huge_pages(table->values[0], slots * sizeof(double));
    for (int ties = 0; ties < GOPS_CARDS; ties++)
        table->values[ties + 1] = table->values[ties] + slots_for(table->span - ties);
    return table;
}

GopsTable *gops_table_new_with(const GopsPosition *root, GopsVectors vectors, int threads)
{
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func(g_free);
    Work work = {.table = empty_table(root),
                 .kernel = kernel_for(vectors),
                 .batches = batches,
                 .lists = lists};
    plan(&work);
    share_out(&work, threads);
    return work.table;
}

GopsTable *gops_table_new(const GopsPosition *root)
{
    return gops_table_new_with(root, gops_widest_vectors(), (int)g_get_num_processors());
}

void gops_table_free(GopsTable *table)
{
    if (table)
        g_free(table->values[0]);
    g_free(table);
}

#include "judge/base/thinking.h"

enum { WORK_PER_MILLISECOND = 150 };

static bool time_is_up(void *data)
{
    const Thinking *thinking = data;
    return g_get_monotonic_time() >= thinking->deadline;
}

int64_t thinking_work(int milliseconds)
{
    return (int64_t)milliseconds * WORK_PER_MILLISECOND;
}

DipEffort thinking_start(Thinking *thinking, int milliseconds)
{
    thinking->deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    return (DipEffort){
        .work = thinking_work(milliseconds), .should_stop = time_is_up, .data = thinking};
}

#include "judge/serve/bell.h"

void bell_ring(Bell *bell)
{
    g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&bell->mutex);
    bell->rung = true;
    g_cond_signal(&bell->condition);
}

void bell_wait(Bell *bell, int seconds)
{
    gint64 end = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&bell->mutex);
    while (!bell->rung && g_cond_wait_until(&bell->condition, &bell->mutex, end))
        continue;
    bell->rung = false;
}

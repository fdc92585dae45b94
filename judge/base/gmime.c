#include "judge/base/gmime.h"

static void *start_gmime(void *unused)
{
    g_mime_init();
    return unused;
}

void mime_start(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, start_gmime, NULL);
}

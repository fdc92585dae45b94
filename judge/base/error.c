#include "judge/base/error.h"

bool fail(GError **error, JudgeError code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(JUDGE_ERROR, (int)code, format, values));
    va_end(values);
    return false;
}

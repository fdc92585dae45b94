/* The daemon's log. */
#pragma once

/* From now on each g_info, g_message and g_warning is one line on standard error, with the time. */
void log_one_line_each(void);

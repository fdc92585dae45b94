/* Makes each g_message and g_warning one line on standard error, without reply tokens. */
#pragma once

/* Lines open with the command's name. */
void log_as_command(void);

/* Lines open with the time, and g_info is shown too. */
void log_as_daemon(void);

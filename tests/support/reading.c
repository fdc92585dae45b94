#include "tests/support/reading.h"

#include "judge/commands/reading/script.h"

Inbound *read_mail(const char *bytes, size_t size)
{
    Config config = {.address = "judge@judge.example", .trusted_server = "mx.judge.example"};
    return inbound_read(bytes, size, &config, NULL, NULL);
}

char *reading_of(const MailLines *lines)
{
    GString *reading = g_string_new(NULL);
    Script script = script_start(lines);
    for (ScriptLine *line; (line = script_next(&script)); script_line_free(line)) {
        g_string_append_printf(reading, "%s%s", reading->len > 0 ? "|" : "", line->text);
        if (g_str_has_prefix(line->text, "PRESS")) {
            g_autofree char *text = script_take_block(&script);
            g_string_append_printf(reading, "{%s}", g_strdelimit(text, "\n", '~'));
        }
    }
    return g_string_free(reading, FALSE);
}

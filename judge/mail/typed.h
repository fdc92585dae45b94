/* A command as people and their phones really type it, made plain. */
#pragma once

/* See ScriptLine.text. The result may be empty. `raw` is one line of valid UTF-8. */
char *typed_clean(const char *raw);

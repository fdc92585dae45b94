/* A row of the mail language. */
#pragma once

typedef struct Command Command;
struct Command {
    const char *syntax;
};

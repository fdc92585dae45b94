/* Keeps passwords out of text that is sent on or stored. */
#pragma once
#include <stdbool.h>

/* "Watch your back" has the shape of WATCH GAME PASSWORD; only the game's name tells them apart. */
typedef struct {
    bool (*exists)(const char *game, void *data); /* the name is in lower case; may be NULL */
    void *data;
} KnownGames;

/* The text with asterisks for the password of each command in it, quoted or not. */
char *mask_passwords(const char *text, KnownGames games);

/* What a game's settings allow of press. A refusal is the name of a template. */
#pragma once
#include "db/press.h"
#include "judge/game/audience.h"

typedef enum { COLOR_USUAL, COLOR_WHITE, COLOR_GREY } Color;
typedef enum { HEADING_USUAL, HEADING_HONEST, HEADING_FAKE } Heading;

typedef struct {
    const Seat *writer;
    const char *text;
    Audience readers;
    Audience claimed; /* with HEADING_FAKE, the readers that the heading names */
    Color color;
    Heading heading;
    bool postal;
    const PressRow *answers; /* or NULL */
} Press;

/* Press from the master, or to the master alone, is always allowed, white and unfaked. */
bool press_is_official(const Press *press);

/* Replaces the usual color and heading with this game's. Returns a refusal, or NULL. */
const char *press_settle(const Game *game, Press *press);

/* Why settled press may not be sent just now, or NULL. Orders on file can lift such a bar. */
const char *press_bar(const Game *game, const Press *press);

/* Whether a seat may be given copies of other people's press. */
bool press_may_watch(const Game *game, const Seat *seat);

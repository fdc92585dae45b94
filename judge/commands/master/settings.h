/* What the master's commands share: rows for simple settings, and ways to announce a change. */
#pragma once
#include <stddef.h>

#include "judge/commands/command.h"
#include "judge/post/notice.h"

/* A bool in Settings, and the value that its command gives it without NO. */
typedef struct {
    size_t offset;
    bool value;
} Switch;

void setting_switch(Request *request, const Args *args);

/* The start of a row for the master, in an unfinished game or before the start. */
#define SETTING(words, topic)                                                                      \
    .syntax = "SET " words, .help = "settings/help-" topic, .who = ROLE_MASTER, .when = UNFINISHED
#define EARLY_SETTING(words, topic)                                                                \
    .syntax = "SET " words, .help = "settings/help-" topic, .who = ROLE_MASTER, .when = GAME_FORMING

/* The rest of a row that turns a field of Settings on, or off; with NO it does the opposite. */
#define SWITCHES(field, to)                                                                        \
    .run = setting_switch, .data = &(const Switch)                                                 \
    {                                                                                              \
        offsetof(Settings, field), to                                                              \
    }

/* Like request_note_change, but the announcement has only the command's keywords. */
void setting_note_discreetly(Request *request, const Args *args);

/* Adds a template's line to the announcement of this mail's changes, and to the reply. */
void setting_note_effect(Request *request, const char *name);

/* Sends a notice about the sender to everyone else, and puts its text in the reply. */
void announce_act(Request *request, Notice notice);

/* The master's settings that say which press a game allows. */
#include "judge/commands/master/settings.h"
#include "judge/commands/values.h"

#define PRESS_TRAITS .traits = (UNMODERATED | DIPLOMACY_ONLY)
#define PRESS_SETTING(words, topic) SETTING(words, topic), PRESS_TRAITS

/* `data` has the colors without NO, and with it. */
static void set_colors(Request *request, const Args *args)
{
    const PressColors *colors = args->command->data;
    request->game->settings.colors = colors[!args->on];
    request_note_change(request);
}

static void set_faking(Request *request, const Args *args)
{
    const PressFaking *faking = args->command->data;
    request->game->settings.faking = args->on ? *faking : FAKE_NEVER;
    request_note_change(request);
}

static void set_observer_press(Request *request, const Args *args)
{
    int choice =
        value_choice(request, is_word(args->text, "NO") ? "NONE" : args->text, "ANY WHITE NONE");
    if (choice < 0)
        return;
    request->game->settings.observer_press = (ObserverPress)choice;
    request_note_change(request);
}

static void set_watch_all_press(Request *request, const Args *args)
{
    request->game->settings.watch_all_press = args->on;
    for_each_seat (seat, request->game)
        if (seat->role == ROLE_OBSERVER && !args->on)
            seat->all_press = false;
    request_note_change(request);
}

#define COLORS(...) .run = set_colors, .data = ((const PressColors[2]){__VA_ARGS__})
#define FAKES(faking)                                                                              \
    .run = set_faking, .data = &(const PressFaking)                                                \
    {                                                                                              \
        faking                                                                                     \
    }

const Command press_setting_commands[] = {
    {PRESS_SETTING("[NO] WHITE", "white"), .aliases = "SET [NO] WHITE PRESS",
     COLORS(PRESS_WHITE, PRESS_GREY)},
    {PRESS_SETTING("[NO] GREY", "grey"), .aliases = "SET [NO] GREY PRESS",
     COLORS(PRESS_GREY, PRESS_WHITE)},
    {PRESS_SETTING("WHITE/GREY [PRESS]", "white-grey"), COLORS(PRESS_WHITE_GREY)},
    {PRESS_SETTING("GREY/WHITE [PRESS]", "grey-white"), COLORS(PRESS_GREY_WHITE)},
    {PRESS_SETTING("NO PRESS", "no-press"), .aliases = "SET NONE", COLORS(PRESS_NONE)},
    {PRESS_SETTING("[NO] PARTIAL", "partial"),
     .aliases = "SET [NO] PARTIAL PRESS|SET PARTIAL ALLOWED", SWITCHES(partial_press, true)},
    {PRESS_SETTING("[NO] FAKE", "fake"), .aliases = "SET PARTIAL MAY|SET PARTIAL MAY BE FAKED",
     FAKES(FAKE_ALLOWED)},
    {PRESS_SETTING("PARTIAL FAKES BROADCAST", "always-fake"), FAKES(FAKE_ALWAYS)},
    {PRESS_SETTING("PARTIAL FAKES BROADCAST BY DEFAULT", "default-fake"), FAKES(FAKE_BY_DEFAULT)},
    {PRESS_SETTING("OBSERVER any/white/none", "observer"), .aliases = "SET OBSERVER PRESS",
     .run = set_observer_press},
    {EARLY_SETTING("[NO] MINOR PRESS", "minor-press"), PRESS_TRAITS, SWITCHES(minor_press, true)},
    {PRESS_SETTING("[NO] LATE PRESS", "late-press"), SWITCHES(late_press, true)},
    {PRESS_SETTING("[NO] GRACE PRESS", "grace-press"), SWITCHES(grace_press, true)},
    {PRESS_SETTING("[NO] MUST ORDER", "must-order"), SWITCHES(must_order, true)},
    {PRESS_SETTING("[NO] POSTAL PRESS", "postal-press"), SWITCHES(postal_press, true)},
    /* Never the players': one of them could then read the others' press as an observer. */
    {SETTING("[NO] WATCH ALL PRESS", "watch-all"), .traits = DIPLOMACY_ONLY,
     .run = set_watch_all_press},
    {0},
};

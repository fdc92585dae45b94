/* GOPS at the keyboard. The person is side 0, and the computer side 1. */
#include <stdio.h>

#include "judge/base/config.h"
#include "judge/base/entropy.h"
#include "judge/cli/console/console.h"
#include "judge/cli/console/gops_files.h"
#include "judge/cli/subcommand.h"
#include "judge/report/gops_screen.h"

enum { NONCE_BYTES = 16, QUIT = -1 };

static const GopsReader READER = {GOPS_VERSUS_COMPUTER, 0};

typedef struct {
    GopsGame game;
    GopsLevel level;
    GopsTable *table;
    Rng rng;
    SharkFile shark;
    Console console;
    Page *news; /* of the last round */
} Sitting;

static void hold_memory(Sitting *sitting)
{
    if (sitting->level == GOPS_SHARK)
        shark_file_hold(&sitting->shark);
}

static void show_help(const Sitting *sitting, Page *note)
{
    g_autoptr(Page) help = page_new(note->templates);
    page_add(help, "gops/rules", NULL);
    page_break(help);
    page_add(help, "gops/terminal_help", NULL);
    page_break(help);
    page_add(help, "gops/keys", NULL);
    if (sitting->console.terminal) {
        page_add(help, "gops/continue", NULL);
        g_free(console_ask(&sitting->console, help->text->str, " q?"));
    } else {
        page_add_text(note, help->text->str);
    }
}

/* A capital Q is the queen, as J and K are cards. A small one may be meant either way. */
static bool means_to_quit(const Sitting *sitting, const char *line, Templates *templates)
{
    if (!g_str_equal(line, "q"))
        return g_ascii_strcasecmp(line, "quit") == 0;
    g_autoptr(Page) question = page_new(templates);
    page_add(question, "gops/confirm_quit", NULL);
    return console_confirm_quit(&sitting->console, question->text->str);
}

/* Returns a card, QUIT, or 0 with an answer in `note`. */
static int understand(const Sitting *sitting, const char *line, Page *note)
{
    if (!line || means_to_quit(sitting, line, note->templates))
        return QUIT;
    if (console_said(line, "hint"))
        gops_show_hint(note, &sitting->game, sitting->table);
    else if (console_said(line, "?") || console_said(line, "help"))
        show_help(sitting, note);
    else if (*line && !g_str_equal(line, "q"))
        return gops_accept_bid(&sitting->game, 0,
                               g_ascii_strncasecmp(line, "bid ", 4) == 0 ? line + 4 : line, note);
    return 0;
}

/* A terminal is drawn afresh each time; a pipe gets only what is new. */
static int ask_for_bid(const Sitting *sitting, const char *board)
{
    g_autoptr(Page) note = page_new(sitting->news->templates);
    int bid = 0;
    for (bool first = true; !bid; first = false) {
        g_autoptr(Page) screen = page_new(note->templates);
        page_add_text(screen, first || sitting->console.terminal ? board : "");
        page_break(screen);
        page_add_text(screen, note->text->str);
        page_add(screen, "gops/ask", NULL);
        g_autofree char *line = console_ask(&sitting->console, screen->text->str, "?");
        g_string_truncate(note->text, 0);
        bid = understand(sitting, line, note);
    }
    return bid;
}

static Page *draw_board(const Sitting *sitting, int bid, const char *nonce)
{
    Page *board = page_new(sitting->news->templates);
    page_add_text(board, sitting->news->text->str);
    page_break(board);
    gops_show_screen(board, &sitting->game, READER);
    page_break(board);
    gops_show_commitment(board, &sitting->game, bid, nonce);
    if (sitting->console.terminal || sitting->game.played == 0)
        page_add(board, "gops/keys", NULL);
    return board;
}

/* False if the person quits. */
static bool play_round(Sitting *sitting)
{
    const GopsGame before = sitting->game;
    GopsPosition position = gops_position(&before, 1);
    GopsRound round = gops_table_round(sitting->table, &position);
    hold_memory(sitting);
    GopsPledge pledge = gops_pledge(sitting->level, &round, &sitting->shark.memory, &sitting->rng);
    shark_file_release(&sitting->shark);

    g_autofree char *nonce = entropy_hex(NONCE_BYTES);
    g_autoptr(Page) board = draw_board(sitting, pledge.card, nonce);
    int bid = ask_for_bid(sitting, board->text->str);

    g_string_truncate(sitting->news->text, 0);
    hold_memory(sitting);
    if (bid == QUIT) {
        gops_release(&pledge, &sitting->shark.memory);
    } else {
        gops_settle(&pledge, &position, bid, &sitting->shark.memory);
        gops_play(&sitting->game, bid, pledge.card);
        gops_show_round(sitting->news, &sitting->game, READER);
    }
    shark_file_release(&sitting->shark);
    gops_show_reveal(sitting->news, &before, pledge.card, nonce);
    return bid != QUIT;
}

static void print_ending(const Sitting *sitting)
{
    Page *page = sitting->news;
    page_break(page);
    gops_show_screen(page, &sitting->game, READER);
    page_break(page);
    if (gops_over(&sitting->game))
        gops_show_verdict(page, &sitting->game, READER);
    else
        page_add(page, "gops/stopped", "played", DIGITS(sitting->game.played), NULL);
    if (sitting->game.played) {
        page_break(page);
        gops_show_review(page, &sitting->game, sitting->table);
    }
    fputs(page->text->str, stdout);
}

static void play_game(Sitting *sitting)
{
    GopsPosition start = gops_position(&sitting->game, 1);
    g_autoptr(GopsTable) table = gops_table_new(&start);
    g_autoptr(Templates) templates = templates_new(sitting->shark.home);
    g_autoptr(Page) news = page_new(templates);
    sitting->table = table;
    sitting->news = news;
    page_add(news, "gops/rules", NULL);
    sitting->console = console_open();
    while (!gops_over(&sitting->game) && play_round(sitting))
        continue;
    console_close(&sitting->console);
    print_ending(sitting);
}

static bool read_deck(const char *text, GopsGame *game, GError **error)
{
    int count = gops_read_cards(text, game->deck, error);
    if (count < 0)
        g_prefix_error(error, "--deck: ");
    else if (count < GOPS_CARDS)
        fail(error, JUDGE_ERROR_DATA, "--deck has %d cards; a game needs all 13", count);
    return count == GOPS_CARDS;
}

static bool run_gops(Invocation *call, GError **error)
{
    g_autofree char *level = NULL, *deck = NULL, *seed = NULL;
    gboolean no_log = FALSE;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, "random, easy, perfect or shark (the default)",
         "NAME"},
        {"deck", 0, 0, G_OPTION_ARG_STRING, &deck, "The 13 cards in order, as 12,13,1,...",
         "CARDS"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Fixes the deal and the computer's luck", "N"},
        {"no-log", 0, 0, G_OPTION_ARG_NONE, &no_log, "Do not add the game to gops.log", NULL},
        {0},
    };
    Sitting sitting = {.shark.lock = -1};
    if (!cli_parse(call, options, 0, 0, error) || !cli_rng(seed, &sitting.rng, error))
        return false;
    if (!gops_level_named(level, &sitting.level))
        return fail(error, JUDGE_ERROR_USAGE,
                    "there is no level '%s'; choose random, easy, perfect or shark", level);
    sitting.game = gops_deal(&sitting.rng);
    if (deck && !read_deck(deck, &sitting.game, error))
        return false;

    g_autofree char *home = config_home(call->home);
    sitting.shark.home = home;
    play_game(&sitting);
    return no_log || sitting.game.played == 0 ||
           gops_log_game(home, &sitting.game, sitting.level, error);
}

const Subcommand gops_subcommand = {
    .name = "gops",
    .arguments = "[--level NAME] [--no-log]",
    .summary = "Play GOPS against the computer",
    .details = "Type a card and Enter to bid; hint, help and quit do as they say.\n"
               "In a pipe it reads one of those from each line.\n"
               "`judge gops solve` prints the exact value of a position.",
    .run = run_gops,
};

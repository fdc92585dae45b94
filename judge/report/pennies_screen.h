/* Penny matching as a player sees it, by mail and in the terminal. Calls and guesses are texts of
 * H and T, with a guess for each call; any guess past the last call is never shown. */
#pragma once
#include "judge/template/template.h"

/* The calls from the place `first` on, with their guesses; then the score of the whole game. */
void pennies_show_calls(Page *page, const char *calls, const char *guesses, size_t first);
void pennies_show_score(Page *page, const char *calls, const char *guesses);

/* Who won, and the caller's habits. */
void pennies_show_verdict(Page *page, const char *calls, const char *guesses);

char *pennies_commitment(const char *machine, const char *seed);
void pennies_show_commitment(Page *page, const char *machine, const char *seed);

/* `folded` is for text that will be wrapped: its commands then have their own line breaks. */
void pennies_show_reveal(Page *page, const char *machine, const char *seed, const char *calls,
                         bool folded);

/* The calls that `text` names, if there are from 1 to `most` and no more than are `left`. If not,
 * says why and returns NULL. */
char *pennies_accept_calls(const char *text, int most, int left, Page *why);

/* What the lobby says of a game, and what heads each of its pages. */
#pragma once
#include "judge/web/visit.h"

/* Sets, for a reader in `seat` (or NULL):
 *   {{game}} {{variant}} {{phase}} {{turn}} {{comment}} {{#board}} {{#gunboat}} {{#casual}}
 *   {{#forming}} {{#running}} {{#paused}} {{#over}} {{#in_play}} {{needed}} {{outcome}}
 *   {{#tournament}}                    whose outcome says how far it has come
 *   {{deadline}} {{deadline_iso}}      empty if none counts
 *   {{#seated}} {{#player}} {{unread}} {{&standing}}
 * and the reader's own facts from headline_add_seat. */
void headline_add(const Visit *visit, const Game *game, const Seat *seat, Facts *facts);

/* {{power}}, {{letter}}, and {{colors}} for a style attribute. The first takes a NULL seat. */
void headline_add_seat(const Visit *visit, const Game *game, const Seat *seat, Facts *facts);
void headline_add_side(const Visit *visit, const Game *game, int side, Facts *facts);

/* HTML that tells all of a player's status; NULL for any other seat. The caller frees it. */
char *headline_standing(const Game *game, const Seat *seat);

/* Answers with a page of visit->game: `name` inside web/game/frame, under one of its tabs. */
void headline_page(Visit *visit, const char *tab, const char *name, Facts *facts);

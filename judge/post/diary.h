/* Diaries, which are private until their game ends. */
#pragma once
#include "db/diary.h"
#include "judge/game/game.h"

/* Adds an entry with its heading, dated in `zone`. */
void diary_show(Page *page, const DiaryEntry *entry, GTimeZone *zone);

/* Mails everyone the entries not yet published, and puts them in the history, unless NO REVEAL. */
void diaries_publish(Game *game);

#include "judge/game/scores.h"

#include "db/tenure.h"
#include "judge/game/names.h"
#include "judge/game/secrecy.h"
#include "judge/rulesets/diplomacy/turn.h"

bool game_has_scores(const GameRow *row)
{
    return row->state == GAME_OVER && row->board_id && row->winners;
}

static bool advance_to(Finish *finish, const DipVariant *variant, const TurnRow *turn)
{
    DipPosition position;
    if (!turn || !dip_position_parse(variant, turn->position, &position, NULL))
        return false;
    finish_advance(finish, &position);
    return true;
}

bool finish_read(Db *db, const GameRow *row, const DipVariant *variant, bool deaths, Finish *finish)
{
    *finish = (Finish){0};
    g_autoptr(GPtrArray) turns = deaths ? db_turns(db, row->id) : NULL;
    for (guint i = 0; turns && i + 1 < turns->len; i++)
        if (!advance_to(finish, variant, turns->pdata[i]))
            return false;
    g_autoptr(TurnRow) last = db_turn_last(db, row->id);
    bool whole = advance_to(finish, variant, last);
    finish->winners = row->winners;
    return whole;
}

bool game_finish(const Game *game, bool deaths, Finish *finish)
{
    return game_has_scores(game->row) &&
           finish_read(game->judge->db, game->row, diplomacy_variant(game->turn), deaths, finish);
}

bool game_suits_scoring(const Game *game, ScoreSystem system)
{
    const DipVariant *variant = diplomacy_variant(game->turn);
    return variant && score_system_suits(system, variant->power_count, variant->center_count);
}

ScoreSystem game_scoring(const Game *game)
{
    ScoreSystem chosen = game->settings.scoring;
    return game_suits_scoring(game, chosen) ? chosen : SCORE_DRAW_SIZE;
}

static char *last_player_name(const Game *game, int side)
{
    Db *db = game->judge->db;
    g_autoptr(Tenure) tenure = db_tenure_last(db, game->row->id, side, true);
    if (tenure && !tenure->address)
        return phrase(game->judge->templates, "seat/computer", NULL);
    return tenure && may_know_players(game, NULL) ? name_of_person(db, tenure->address) : NULL;
}

static void add_power(const Game *game, const Finish *finish, int side, Facts *item)
{
    g_autofree char *player = last_player_name(game, side);
    facts_set(item, "power", game->turn->sides[side].name, "centers", DIGITS(finish->centers[side]),
              "player", player, "won", FLAG(finish->winners & SIDE_BIT(side)), NULL);
    for (ScoreSystem system = 0; system < SCORE_SYSTEMS; system++) {
        if (!game_suits_scoring(game, system))
            continue;
        double scores[DIP_MAX_POWERS];
        score_finish(finish, system, scores);
        facts_set(facts_add_item(item, "scores"), "score", SCORE_TEXT(scores[side]), NULL);
        if (system == game_scoring(game))
            facts_set(item, "score", SCORE_TEXT(scores[side]), NULL);
    }
}

void scores_add_facts(const Game *game, Facts *facts)
{
    facts_list(facts, "systems");
    facts_list(facts, "scored");
    Finish finish;
    bool scored = game_finish(game, true, &finish);
    facts_set(facts, "scoring", scored ? score_system_name(game_scoring(game)) : "", NULL);
    if (!scored)
        return;
    for (ScoreSystem system = 0; system < SCORE_SYSTEMS; system++)
        if (game_suits_scoring(game, system))
            facts_set(facts_add_item(facts, "systems"), "system", score_system_name(system), NULL);
    for (int won = 1; won >= 0; won--)
        for (int centers = finish.board_centers; centers >= 0; centers--)
            for (int side = 0; side < finish.powers; side++)
                if (finish.centers[side] == centers && (int)(finish.winners >> side & 1) == won)
                    add_power(game, &finish, side, facts_add_item(facts, "scored"));
}

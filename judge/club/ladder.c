#include "judge/club/ladder.h"

#include <math.h>

#include "db/digest.h"
#include "db/person.h"
#include "db/tenure.h"
#include "judge/club/ghost.h"
#include "judge/game/scores.h"
#include "judge/game/secrecy.h"

/* A game that ends sooner says nothing of its players. */
enum { YEARS_TO_COUNT = 2 };

/* Thousands of games may pass through, so no Game is loaded, and each board is parsed once. */
typedef struct {
    Db *db;
    Ladder *ladder;
    GHashTable *variants;   /* by board id */
    GHashTable *by_address; /* Career */
    GHashTable *by_person;  /* the same, by id */
} Reading;

typedef struct {
    const GameRow *row;
    const Settings *settings;
    const DipVariant *variant;
    Finish finish;
    GPtrArray *tenures;
    SideSet deserted; /* powers that were alive, and open, at the end */
} Played;

static void career_free(gpointer career)
{
    g_array_unref(((Career *)career)->deeds);
    g_free(career);
}

static const char *keep(const Reading *reading, const char *text)
{
    return g_string_chunk_insert_const(reading->ladder->texts, text);
}

static Career *career_of(const Reading *reading, const char *address)
{
    Career *career = g_hash_table_lookup(reading->by_address, address);
    if (career)
        return career;
    g_autoptr(Person) person = db_person(reading->db, address);
    career = person->id ? g_hash_table_lookup(reading->by_person, &person->id) : NULL;
    if (!career) {
        career = g_new(Career, 1);
        *career = (Career){.person_id = person->id,
                           .address = keep(reading, person->address),
                           .rating = FIRST_RATING,
                           .deeds = g_array_new(FALSE, FALSE, sizeof(Deed))};
        g_ptr_array_add(reading->ladder->careers, career);
        g_hash_table_insert(reading->by_person, &career->person_id, career);
    }
    g_hash_table_insert(reading->by_address, (char *)keep(reading, address), career);
    return career;
}

static const DipVariant *variant_of(const Reading *reading, int64_t board_id)
{
    DipVariant *variant = g_hash_table_lookup(reading->variants, &board_id);
    g_autofree char *text = variant ? NULL : db_board_text(reading->db, board_id);
    if (text && (variant = dip_variant_parse(text, NULL)))
        g_hash_table_insert(reading->variants, g_memdup2(&board_id, sizeof board_id), variant);
    return variant;
}

static bool is_rated(const Reading *reading, const Played *game)
{
    SideSet played = 0;
    for (guint i = 0; i < game->tenures->len; i++) {
        const Tenure *tenure = game->tenures->pdata[i];
        if (!tenure->address)
            return false;
        played |= SIDE_BIT(tenure->side);
    }
    g_autoptr(TurnRow) last = db_turn_last(reading->db, game->row->id);
    DipPhase end;
    return game->settings->rated && __builtin_popcountll(played) == game->finish.powers && last &&
           dip_phase_parse(last->phase, &end) &&
           end.year >= game->variant->start.year + YEARS_TO_COUNT;
}

static GhostGame ghost_game(const Reading *reading, const Played *game)
{
    const Settings *settings = game->settings;
    GhostGame ghost = {.finish = &game->finish,
                       .by_squares = settings->scoring != SCORE_DRAW_SIZE,
                       .talk = settings->colors == PRESS_NONE ? TALK_NONE
                               : settings->partial_press      ? TALK_FULL
                                                              : TALK_PUBLIC};
    for (guint i = game->tenures->len; i-- > 0;) {
        const Tenure *tenure = game->tenures->pdata[i];
        ghost.ratings[tenure->side] = career_of(reading, tenure->address)->rating;
    }
    return ghost;
}

/* Where the person of one tenure stands among all who held that power. */
typedef struct {
    bool first;
    bool last;
    bool comes_back; /* he has a later tenure, which is the one that counts */
} Turnover;

static Turnover turnover_at(const Reading *reading, const Played *game, guint at)
{
    const Tenure *own = game->tenures->pdata[at];
    Turnover turnover = {0};
    bool began = false;
    for (guint i = 0; i < game->tenures->len; i++) {
        const Tenure *other = game->tenures->pdata[i];
        if (other->side != own->side)
            continue;
        turnover.last = other->address &&
                        career_of(reading, other->address) == career_of(reading, own->address);
        turnover.first |= turnover.last && !began && other->number <= 1;
        turnover.comes_back |= turnover.last && i > at;
        began = true;
    }
    return turnover;
}

static Fate fate_of(const Played *game, int side, bool stayed)
{
    if (!stayed || game->deserted & SIDE_BIT(side))
        return FATE_LEFT;
    if (!(game->finish.winners & SIDE_BIT(side)))
        return FATE_LOST;
    return game->finish.winners == SIDE_BIT(side) ? FATE_WON : FATE_DREW;
}

/* `ghost` is NULL in a game that is not rated. */
static void count_tenure(const Reading *reading, const Played *game, const GhostGame *ghost,
                         guint at)
{
    const Tenure *tenure = game->tenures->pdata[at];
    Turnover turnover = turnover_at(reading, game, at);
    if (turnover.comes_back)
        return;
    Career *career = career_of(reading, tenure->address);
    Deed deed = {.game = game->settings->listed ? keep(reading, game->row->name) : NULL,
                 .power = keep(reading, game->variant->powers[tenure->side].name),
                 .ended_at = game->row->ended_at,
                 .fate = fate_of(game, tenure->side, turnover.last),
                 .centers = game->finish.centers[tenure->side],
                 .replacement = !turnover.first,
                 .rated = ghost != NULL};
    if (ghost)
        deed.change = ghost_change(ghost, tenure->side, career->rating, deed.fate == FATE_LEFT);
    if (deed.replacement && deed.fate != FATE_LEFT)
        deed.change = MAX(deed.change, 0);
    career->rating += deed.change;
    career->rated_games += deed.rated;
    if (deed.game || deed.rated)
        g_array_append_val(career->deeds, deed);
}

static bool tenures_fit(const Played *game)
{
    for (guint i = 0; i < game->tenures->len; i++) {
        int side = ((Tenure *)game->tenures->pdata[i])->side;
        if (side < 0 || side >= game->finish.powers)
            return false;
    }
    return true;
}

static void count_game(const Reading *reading, int64_t id)
{
    g_autoptr(GameRow) row = db_game(reading->db, id);
    g_auto(Settings) settings = {0};
    if (!row || !game_has_scores(row) || !settings_from_text(row->settings, &settings, NULL) ||
        !players_are_public(reading->db, row, &settings))
        return;
    g_autoptr(GPtrArray) tenures = db_tenures(reading->db, id);
    Played game = {row, &settings, variant_of(reading, row->board_id), .tenures = tenures};
    if (!game.variant || !finish_read(reading->db, row, game.variant, false, &game.finish) ||
        !tenures_fit(&game))
        return;
    game.deserted = db_open_sides(reading->db, id);
    for (int side = 0; side < game.finish.powers; side++)
        game.deserted &= game.finish.centers[side] ? ~(SideSet)0 : ~SIDE_BIT(side);
    bool rated = is_rated(reading, &game);
    GhostGame ghost = rated ? ghost_game(reading, &game) : (GhostGame){0};
    for (guint i = 0; i < tenures->len; i++)
        if (((Tenure *)tenures->pdata[i])->address)
            count_tenure(reading, &game, rated ? &ghost : NULL, i);
}

/* To the hundredth, as it is shown. */
static long standing_of(const Career *career)
{
    return career->rated_games ? lround(career->rating * 100) : LONG_MIN;
}

static gint best_first(gconstpointer a, gconstpointer b)
{
    const Career *one = *(Career *const *)a, *other = *(Career *const *)b;
    if (standing_of(one) != standing_of(other))
        return standing_of(one) > standing_of(other) ? -1 : 1;
    return strcmp(one->address, other->address);
}

static void rank(Ladder *ladder)
{
    g_ptr_array_sort(ladder->careers, best_first);
    Career **careers = (Career **)ladder->careers->pdata;
    for (guint i = 0; i < ladder->careers->len && careers[i]->rated_games; i++) {
        bool ties = i && standing_of(careers[i]) == standing_of(careers[i - 1]);
        careers[i]->rank = ties ? careers[i - 1]->rank : (int)i + 1;
        ladder->ranked++;
    }
}

Ladder *ladder_read(Judge *judge)
{
    Ladder *ladder = g_new(Ladder, 1);
    *ladder = (Ladder){.careers = g_ptr_array_new_with_free_func(career_free),
                       .texts = g_string_chunk_new(4096)};
    g_autoptr(GHashTable) variants = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                                           (GDestroyNotify)dip_variant_unref);
    g_autoptr(GHashTable) by_address = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_person = g_hash_table_new(g_int64_hash, g_int64_equal);
    Reading reading = {judge->db, ladder, variants, by_address, by_person};
    g_autoptr(GArray) ids = db_games_ended(judge->db, 0);
    for (guint i = 0; i < ids->len; i++)
        count_game(&reading, g_array_index(ids, int64_t, i));
    rank(ladder);
    return ladder;
}

void ladder_free(Ladder *ladder)
{
    g_ptr_array_unref(ladder->careers);
    g_string_chunk_free(ladder->texts);
    g_free(ladder);
}

const Career *ladder_career(const Ladder *ladder, int64_t person_id)
{
    for (guint i = 0; person_id && i < ladder->careers->len; i++) {
        const Career *career = ladder->careers->pdata[i];
        if (career->person_id == person_id && career->deeds->len)
            return career;
    }
    return NULL;
}

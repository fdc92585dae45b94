#include "adjudicator/diplomat/forecast.h"

Forecaster *forecaster_new(const NetRow *net)
{
    Forecaster *forecaster = g_aligned_alloc(1, sizeof *forecaster, _Alignof(Forecaster));
    forecaster->net = net;
    for (int round = 0; round < FORECAST_ROUNDS; round++)
        for (int foreign = 0; foreign < 2; foreign++)
            for (Passage passage = 0; passage < PASSAGES; passage++)
                matrix_load(&forecaster->matrices[round][foreign][passage],
                            &net[forecast_matrix_row(round, foreign, passage)]);
    return forecaster;
}

void forecaster_free(Forecaster *forecaster)
{
    g_aligned_free(forecaster);
}

static inline void set_level(NetRow *restrict level, const NetRow *restrict sum)
{
#pragma GCC unroll 4
    for (int i = 0; i < NET_WIDTH; i++) {
        int16_t positive = (int16_t)MAX(sum->at[i], 0);
        level->at[i] = (int16_t)MIN(positive, FORECAST_HIGHEST);
    }
}

static inline void add_product(NetRow *sum, const Matrix *matrix, const NetRow *input)
{
    NetRow product;
    matrix_apply(matrix, input, &product);
    net_add_row(sum, &product);
}

static void add_clues(const NetRow *net, const Theater *theater, Workings *workings)
{
    NetRow contexts[CONTEXTS];
    for (int i = 0; i < CONTEXTS; i++)
        contexts[i] = net_add(net, &theater->contexts[i], &(NetRow){{0}});
    set_level(&workings->whole, &contexts[CONTEXT_ALONE]);
    for (int i = 0; i < theater->province_count; i++)
        workings->provinces[i].sum =
            net_add(net, &theater->provinces[i].clues, &contexts[CONTEXT_OF_PROVINCES]);
    for (int i = 0; i < theater->unit_count; i++)
        workings->units[i].sum =
            net_add(net, &theater->units[i].clues, &contexts[CONTEXT_OF_UNITS]);
}

static void confer(const Matrix matrices[PASSAGES], const DipVariant *variant,
                   const Theater *theater, int number, int round, Workings *workings)
{
    UnitWorkings *own = &workings->units[number];
    DipUnit unit = theater->units[number].unit;
    DipSpots moves = dip_moves(variant, unit);
    ProvinceWorkings *below = &workings->provinces[theater_index(theater, variant, unit.spot)];
    ProvinceWorkings *around[DIP_MAX_NEIGHBORS];
    NetRow heard = {{0}}, answer;
    for (int i = 0; i < moves.count; i++) {
        around[i] = &workings->provinces[theater_index(theater, variant, moves.spots[i])];
        net_add_row(&heard, &around[i]->levels[round]);
    }
    own->around[round] = heard;
    add_product(&own->sum, &matrices[FROM_BELOW], &below->levels[round]);
    add_product(&own->sum, &matrices[FROM_AROUND], &own->around[round]);
    set_level(&own->levels[round], &own->sum);
    matrix_apply(&matrices[TO_AROUND], &own->levels[round], &answer);
    add_product(&below->sum, &matrices[TO_BELOW], &own->levels[round]);
    for (int i = 0; i < moves.count; i++)
        net_add_row(&around[i]->sum, &answer);
}

VECTORIZED float forecast(const Forecaster *forecaster, const DipVariant *variant,
                          const Theater *theater, Workings *workings)
{
    const NetRow *net = forecaster->net;
    add_clues(net, theater, workings);
    for (int round = 0; round < FORECAST_ROUNDS; round++) {
        for (int i = 0; i < theater->province_count; i++)
            set_level(&workings->provinces[i].levels[round], &workings->provinces[i].sum);
        for (int i = 0; i < theater->unit_count; i++)
            confer(forecaster->matrices[round][theater->units[i].foreign], variant, theater, i,
                   round, workings);
    }
    float total = net_output(&net[VALUE_WHOLE_OUTPUT], &workings->whole);
    for (int i = 0; i < theater->core_count; i++) {
        ProvinceWorkings *province = &workings->provinces[i];
        set_level(&province->levels[FORECAST_ROUNDS], &province->sum);
        total += net_output(&net[NET_OUTPUT], &province->levels[FORECAST_ROUNDS]);
    }
    for (int i = 0; i < theater->unit_count; i++)
        total += net_output(&net[VALUE_UNIT_OUTPUT + theater->units[i].foreign],
                            &workings->units[i].levels[FORECAST_ROUNDS - 1]);
    return total / FORECAST_OUTPUTS_A_CENTER;
}

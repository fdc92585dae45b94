/* NET_WIDTH rows of a network, used to turn one row of levels into another. */
#pragma once
#include "adjudicator/diplomat/net.h"

/* A matrix's weights stand for a quarter of what others do, so a product is shifted by this. */
enum { MATRIX_SHIFT = 11 };

/* The weights of two inputs are woven together, as vector instructions multiply them. */
typedef struct {
    _Alignas(32) int16_t pairs[NET_WIDTH / 2][NET_WIDTH][2];
} Matrix;

/* Row i has the weights of input i. */
void matrix_load(Matrix *matrix, const NetRow *rows);

/* These agree to the bit. The first uses the best vectors that the processor has. */
void matrix_apply(const Matrix *matrix, const NetRow *input, NetRow *output);
void matrix_apply_plainly(const Matrix *matrix, const NetRow *input, NetRow *output);

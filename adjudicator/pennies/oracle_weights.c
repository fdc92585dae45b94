/* Made by `make oracle-weights`. Fitted to the calls of 42 people in Guseva, Bogler,
 * Allefeld, Ziya and Haynes, "Neural Correlates of Different Randomization Tasks" (2025),
 * doi:10.1162/jocn_a_02280. */
#include "adjudicator/pennies/clues.h"

const double oracle_weights[CLUES] = {
    0.2665,  0.1556,  0.3553,  0.2791,  0.1257, 0.0194, -0.0701, -0.0333, -0.0285,
    -0.0197, -0.4803, -0.2293, -0.2154, 0.2370, 0.9777, -0.0512, 0.1372,  0.3765,
};

#include "adjudicator/diplomacy/condition.h"
#include "judge/base/boards.h"

static void test_conditions(void)
{
    static const struct {
        const char *variant, *text;
        DipVerdict verdict;
    } cases[] = {
        {"standard", "par", DIP_CONDITION_TRUE},
        {"standard", "bur then", DIP_CONDITION_FALSE},
        {"standard", "Paris Army France", DIP_CONDITION_TRUE},
        {"standard", "German par", DIP_CONDITION_FALSE},
        {"standard", "Fleet par", DIP_CONDITION_FALSE},
        {"standard", "(F St Petersburg (south coast))", DIP_CONDITION_TRUE},
        {"standard", "F stp/nc", DIP_CONDITION_FALSE},
        {"standard", "par OR mar AND bur", DIP_CONDITION_FALSE},
        {"standard", "par OR(mar AND bur)", DIP_CONDITION_TRUE},
        {"standard", "not (bur or pic) and NOT Italian par", DIP_CONDITION_TRUE},
        {"youngstown", "not and and not Fleet and", DIP_CONDITION_TRUE},
        {"empire", "or or not or", DIP_CONDITION_TRUE},
        {"standard", "par OR pariss", DIP_CONDITION_BAD_TERM},
        {"standard", "par AND", DIP_CONDITION_BAD_TERM},
        {"standard", "(par", DIP_CONDITION_BAD_FORM},
        {"standard", "par)", DIP_CONDITION_BAD_FORM},
        {"standard", "par THEN A par H", DIP_CONDITION_BAD_FORM},
        {"standard", "(((par)))", DIP_CONDITION_TOO_DEEP},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(DipVariant) variant = boards_load(NULL, cases[i].variant, NULL);
        DipPosition position;
        dip_position_start(&position, variant);
        DipVerdict verdict = dip_condition_test(&position, cases[i].text, 2, NULL);
        if (verdict != cases[i].verdict)
            g_test_fail_printf("'%s' gave verdict %d", cases[i].text, verdict);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/conditions", test_conditions);
    return g_test_run();
}

#include "tests/support/sides.h"

static const char initials[] = "AEFGIRT";

Turn standard_sides(void)
{
    static const char *const names[][2] = {
        {"Austria", "Austrian"}, {"England", "English"}, {"France", "French"},
        {"Germany", "German"},   {"Italy", "Italian"},   {"Russia", "Russian"},
        {"Turkey", "Turkish"},
    };
    Turn turn = {.side_count = G_N_ELEMENTS(names)};
    for (int i = 0; i < turn.side_count; i++)
        turn.sides[i] = (Side){.name = names[i][0],
                               .adjective = names[i][1],
                               .letter = initials[i],
                               .centers = 3,
                               .alive = true};
    return turn;
}

SideSet standard_set(const char *letters)
{
    SideSet set = 0;
    for (int side = 0; initials[side]; side++) {
        if (strchr(letters, initials[side]))
            set |= SIDE_BIT(side);
    }
    return set;
}

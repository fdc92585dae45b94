/* The orders that the policy considers for one power's units, each with its clues. */
#pragma once
#include "adjudicator/diplomat/plan.h"
#include "adjudicator/diplomat/survey.h"

enum { MENU_MOST_CHOICES = 128 }; /* for one unit */

typedef struct {
    NetRow sum; /* of its own clues and its unit's */
    Clues clues;
    DipOrder order;
    int unit;
    int helped;       /* the choice of one of the power's own units that it helps, or DIP_NONE */
    DipProvince goal; /* that it enters, keeps or helps in */
    bool by_sea;      /* it is a move that needs a convoy */
} Choice;

/* Each unit's choices stand together, and the first is to hold. */
typedef struct {
    const Planner *planner;
    const NetRow *net;
    NetRow output; /* the net's, until a caller fits it to a player */
    GArray *choices;
    int first[DIP_MAX_PROVINCES + 1]; /* by unit, and one past the last */
    Clues *unit_clues;
} Menu;

/* Borrows the planner and the net, which has POLICY_ROWS rows. */
Menu *menu_new(const Planner *planner, const Atlas *atlas, const Recollection *past,
               const NetRow *net);
void menu_free(Menu *menu);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Menu, menu_free)

/* Changes to another net, which costs far less than a new menu. */
void menu_use(Menu *menu, const NetRow *net);

static inline Choice *menu_choice(const Menu *menu, int index)
{
    return &g_array_index(menu->choices, Choice, index);
}

/* The choice that gives a unit this order, or DIP_NONE. */
int menu_find(const Menu *menu, int unit, const DipOrder *order);

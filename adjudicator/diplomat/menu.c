#include "adjudicator/diplomat/menu.h"

#include "adjudicator/diplomacy/convoy.h"

enum { USUAL_CHOICES = 16 };

static void offer(Menu *menu, int unit, DipOrder order, DipProvince goal)
{
    if ((int)menu->choices->len - menu->first[unit] == MENU_MOST_CHOICES)
        return;
    Choice choice = {.order = order, .unit = unit, .helped = DIP_NONE, .goal = goal};
    choice.by_sea = order.kind == DIP_MOVE &&
                    !dip_borders(menu->planner->force.position->variant, order.unit, goal);
    g_array_append_val(menu->choices, choice);
}

static void offer_support(Menu *menu, int unit, DipUnit target, DipProvince to)
{
    DipOrder support = {.kind = DIP_SUPPORT_MOVE,
                        .unit = menu->planner->force.units[unit],
                        .target = target,
                        .to = to};
    offer(menu, unit, support, to);
}

/* A foreigner's move is worth a support only against a third power's unit. */
static void offer_supports(Menu *menu, int unit, DipProvince into)
{
    const Force *force = &menu->planner->force;
    const DipVariant *variant = force->position->variant;
    DipUnit self = force->units[unit], holder = force->position->cells[into].unit;
    if (holder.type) {
        DipOrder hold = order_to_hold(holder);
        offer(menu, unit, order_to_support(variant, self, &hold), into);
    }
    DipSpots borders = variant->provinces[into].borders;
    for (int i = 0; i < borders.count; i++) {
        DipUnit mover = force->position->cells[borders.spots[i]].unit;
        bool third = holder.type && holder.power != self.power && holder.power != mover.power;
        if (mover.type && mover.spot != self.spot && (mover.power == self.power || third) &&
            !dip_is_frozen(force->position, borders.spots[i]) && dip_borders(variant, mover, into))
            offer_support(menu, unit, mover, into);
    }
}

static void offer_voyage(Menu *menu, int unit, Voyage voyage)
{
    const DipPosition *position = menu->planner->force.position;
    DipUnit self = menu->planner->force.units[unit];
    if (self.spot == voyage.army.spot) {
        offer(menu, unit, order_to_move(self, voyage.to), voyage.to);
        return;
    }
    DipProvince at = unit_province(position, self), chain[DIP_MAX_PROVINCES];
    DipOrder help = {.kind = DIP_CONVOY, .unit = self, .target = voyage.army, .to = voyage.to};
    DipSpots fleets = {0, chain};
    if (menu->planner->ferry[at])
        fleets.count =
            dip_convoy_chain(position, voyage.army.spot, voyage.to, menu->planner->ferry, chain);
    if (dip_spots_have(fleets, at))
        offer(menu, unit, help, voyage.to);
    else if (unit_can_support(position, self, voyage.to))
        offer_support(menu, unit, voyage.army, voyage.to);
}

static void offer_all(Menu *menu, int unit)
{
    const DipPosition *position = menu->planner->force.position;
    DipUnit self = menu->planner->force.units[unit];
    DipProvince at = unit_province(position, self);
    offer(menu, unit, order_to_hold(self), at);
    DipSpots moves = dip_moves(position->variant, self);
    for (int i = 0; i < moves.count; i++) {
        DipProvince to = dip_province_of(position->variant, moves.spots[i]);
        if (!dip_is_frozen(position, to))
            offer(menu, unit, order_to_move(self, moves.spots[i]), to);
    }
    DipSpots borders = position->variant->provinces[at].borders;
    for (int i = 0; i < borders.count; i++)
        if (unit_can_support(position, self, borders.spots[i]))
            offer_supports(menu, unit, borders.spots[i]);
    const GArray *voyages = menu->planner->voyages;
    for (guint i = 0; i < voyages->len; i++)
        offer_voyage(menu, unit, g_array_index(voyages, Voyage, i));
}

static int find_helped(const Menu *menu, const Choice *help)
{
    const Force *force = &menu->planner->force;
    int unit = force->index[unit_province(force->position, help->order.target)];
    if (unit == DIP_NONE)
        return DIP_NONE;
    for (int i = menu->first[unit]; i < menu->first[unit + 1]; i++)
        if (order_helps(force->position->variant, &help->order, &menu_choice(menu, i)->order))
            return i;
    return DIP_NONE;
}

static void describe(Menu *menu, Survey *survey, int unit)
{
    survey_unit(survey, menu->planner->force.units[unit], &menu->unit_clues[unit]);
    for (int i = menu->first[unit]; i < menu->first[unit + 1]; i++) {
        Choice *choice = menu_choice(menu, i);
        survey_order(survey, &choice->order, &choice->clues);
        if (choice->order.kind > DIP_MOVE)
            choice->helped = find_helped(menu, choice);
    }
}

void menu_use(Menu *menu, const NetRow *net)
{
    for (int unit = 0; net != menu->net && unit < menu->planner->force.count; unit++) {
        NetRow sum = net_add(net, &menu->unit_clues[unit], &(NetRow){{0}});
        for (int i = menu->first[unit]; i < menu->first[unit + 1]; i++)
            menu_choice(menu, i)->sum = net_add(net, &menu_choice(menu, i)->clues, &sum);
    }
    menu->net = net;
    menu->output = net[NET_OUTPUT];
}

Menu *menu_new(const Planner *planner, const Atlas *atlas, const Recollection *past,
               const NetRow *net)
{
    const Force *force = &planner->force;
    Menu *menu = g_new(Menu, 1);
    menu->planner = planner;
    menu->net = NULL;
    menu->choices =
        g_array_sized_new(FALSE, FALSE, sizeof(Choice), USUAL_CHOICES * (guint)force->count);
    menu->unit_clues = g_new(Clues, (size_t)force->count);
    menu->first[0] = 0;
    for (int unit = 0; unit < force->count; unit++) {
        offer_all(menu, unit);
        menu->first[unit + 1] = (int)menu->choices->len;
    }
    g_autofree Survey *survey = survey_new(atlas, force->position, past, force->power);
    for (int unit = 0; unit < force->count; unit++)
        describe(menu, survey, unit);
    menu_use(menu, net);
    return menu;
}

void menu_free(Menu *menu)
{
    if (!menu)
        return;
    g_array_unref(menu->choices);
    g_free(menu->unit_clues);
    g_free(menu);
}

int menu_find(const Menu *menu, int unit, const DipOrder *order)
{
    DipOrder plain = *order;
    order_drop_support_coast(menu->planner->force.position->variant, &plain);
    for (int i = menu->first[unit]; i < menu->first[unit + 1]; i++)
        if (order_same(&menu_choice(menu, i)->order, &plain))
            return i;
    return DIP_NONE;
}

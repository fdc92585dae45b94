#include "judge/game/votes.h"

SideSet turn_survivors(const Turn *turn)
{
    SideSet survivors = 0;
    for (int side = 0; side < turn->side_count; side++) {
        if (turn->sides[side].alive)
            survivors |= SIDE_BIT(side);
    }
    return survivors;
}

int turn_leader(const Turn *turn)
{
    int leader = NO_SIDE;
    int most = 0;
    for (int side = 0; side < turn->side_count; side++) {
        int centers = turn->sides[side].centers;
        if (centers >= most)
            leader = centers > most ? side : NO_SIDE;
        most = MAX(most, centers);
    }
    return leader;
}

static bool anyone_voted(const Turn *turn, const Ballot *ballot)
{
    for (int side = 0; side < turn->side_count; side++) {
        if (turn->sides[side].alive && (ballot->votes[side].draw || ballot->votes[side].concede))
            return true;
    }
    return false;
}

static bool all_concede_to(const Turn *turn, const Ballot *ballot, int winner)
{
    for (int side = 0; side < turn->side_count; side++) {
        if (turn->sides[side].alive && side != winner &&
            ballot->votes[side].concede != SIDE_BIT(winner))
            return false;
    }
    return true;
}

static SideSet agreed_under_dias(const Turn *turn, const Ballot *ballot)
{
    int leader = turn_leader(turn);
    if (ballot->concessions && leader != NO_SIDE && all_concede_to(turn, ballot, leader))
        return SIDE_BIT(leader);
    for (int side = 0; side < turn->side_count; side++) {
        if (turn->sides[side].alive && !ballot->votes[side].draw &&
            !(ballot->in_disorder & SIDE_BIT(side)))
            return 0;
    }
    return turn_survivors(turn);
}

/* Each voter allows some sides and may insist on his own. The largest set that all accept is
 * therefore all that everyone allows, if that has everyone who insists. */
static SideSet agreed_by_lists(const Turn *turn, const Ballot *ballot)
{
    SideSet allowed = turn_survivors(turn);
    SideSet insisting = 0;
    for (int side = 0; side < turn->side_count; side++) {
        if (!turn->sides[side].alive)
            continue;
        const Vote *vote = &ballot->votes[side];
        SideSet self = SIDE_BIT(side);
        SideSet list = vote->draw ? vote->draw : vote->concede;
        if (!list)
            list = ballot->in_disorder & self ? ~(SideSet)0 : self;
        allowed &= list | self;
        insisting |= list & self;
    }
    return insisting & ~allowed ? 0 : allowed;
}

Agreement votes_count(const Turn *turn, const Ballot *ballot)
{
    if (!anyone_voted(turn, ballot))
        return (Agreement){0};
    SideSet sides = ballot->dias ? agreed_under_dias(turn, ballot) : agreed_by_lists(turn, ballot);
    if (sides & (sides - 1))
        return (Agreement){AGREED_DRAW, sides};
    return sides && ballot->concessions ? (Agreement){AGREED_CONCESSION, sides} : (Agreement){0};
}

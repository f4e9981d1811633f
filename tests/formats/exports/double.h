/* Chance that a knight is still on the 4 x 4 board after 30 moves.
 * Values: double, rounded to nearest.
 * Made by: knightwalk 4 30 --format c --name odds
 */
#ifndef KNIGHTWALK_EXPORT_odds_H
#define KNIGHTWALK_EXPORT_odds_H

static const double odds[4][4] = {
    {0x1.76b97deap-42, 0x1.079425a4cp-41, 0x1.079425a4cp-41, 0x1.76b97deap-42},
    {0x1.079425a4cp-41, 0x1.22aa00a6cp-41, 0x1.22aa00a6cp-41, 0x1.079425a4cp-41},
    {0x1.079425a4cp-41, 0x1.22aa00a6cp-41, 0x1.22aa00a6cp-41, 0x1.079425a4cp-41},
    {0x1.76b97deap-42, 0x1.079425a4cp-41, 0x1.079425a4cp-41, 0x1.76b97deap-42}
};

#endif

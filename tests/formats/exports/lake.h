/* Chance that a walk has reached a goal on the 4 x 4 map after 100 moves.
 * Values: unsigned Q15 (chance x 2^15), rounded down.
 * Made by: knightwalk --map lake.txt 100 --leap 0,-1,1 --leap -1,0,1 --leap 0,1,1 --leap 1,0,1 --hazard H --goal G --edge bounce --ask reach --type uq15 --round down --format c --name odds
 */
#ifndef KNIGHTWALK_EXPORT_odds_H
#define KNIGHTWALK_EXPORT_odds_H

#include <stdint.h>

static const uint16_t odds[4][4] = {
    {456, 381, 686, 343},
    {532, 0, 1335, 0},
    {1140, 2889, 4654, 0},
    {0, 5761, 14394, 32768}
};

#endif

/* Chance that a knight is still on the 4 x 4 board after 3 moves.
 * Values: Q15 (chance x 2^15), rounded down.
 * Made by: knightwalk 4 3 --type q15 --round down --format c --name odds
 */
#ifndef KNIGHTWALK_EXPORT_odds_H
#define KNIGHTWALK_EXPORT_odds_H

#include <stdint.h>

static const int16_t odds[4][4] = {
    {1280, 1920, 1920, 1280},
    {1920, 2304, 2304, 1920},
    {1920, 2304, 2304, 1920},
    {1280, 1920, 1920, 1280}
};

#endif

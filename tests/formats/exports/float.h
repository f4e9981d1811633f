/* Chance that a knight is still on the 8 x 8 board after 100 moves.
 * Values: float, rounded to nearest.
 * Made by: knightwalk 8 100 3 3 --type float --format c --name odds
 */
#ifndef KNIGHTWALK_EXPORT_odds_H
#define KNIGHTWALK_EXPORT_odds_H

static const float odds = 0x1.4297a8p-41f;

#endif

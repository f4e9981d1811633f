// Compile with -DSIZE=25 -DMOVES=100.
#include <knightwalk/series.hpp>

float lookup(int k, int r, int c) {
    return knightwalk::series<SIZE, MOVES, float>(k, r, c);
}

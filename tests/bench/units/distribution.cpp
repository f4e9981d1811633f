// A distribution from a square that leaves nothing to fold. Compile with -DSIZE=64 -DMOVES=100.
#include <knightwalk/distribution.hpp>

knightwalk::q15 lookup(int r, int c) {
    return knightwalk::distribution<SIZE, MOVES, knightwalk::square{0, 1}, knightwalk::q15>(r, c);
}

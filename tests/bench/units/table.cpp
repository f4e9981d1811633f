// The same job as textbook.cpp. Compile with -DSIZE=25 -DMOVES=100.
#include <knightwalk/table.hpp>

double lookup(int r, int c) {
    return knightwalk::table<SIZE, MOVES>(r, c);
}

// The same job as yard_textbook.cpp. Compile with -DMOVES=100 and -DVALUE=knightwalk::q15, or another type.
#include "../field_walks.hpp"

#include <knightwalk/table.hpp>

VALUE lookup(int r, int c) {
    return knightwalk::table<walk_on<baseline::yard>, MOVES, VALUE>(r, c);
}

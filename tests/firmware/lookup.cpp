// One table and its lookup. The tests build it twice, with SIZE spelled in two ways.
#include <knightwalk/table.hpp>

#ifndef SIZE
#define SIZE 25
#define LOOKUP lookup
#endif

extern "C" std::int16_t LOOKUP(int row, int column) {
    return knightwalk::table<SIZE, 100, knightwalk::q15>(row, column).raw;
}

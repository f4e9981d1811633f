// The floor: dense() returns a std::array, so no table can compile faster than this.
#include <array>

double lookup(const std::array<double, 625>& table, std::size_t at) {
    return table[at];
}

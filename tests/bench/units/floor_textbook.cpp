// The compile-time baseline for a floor. Compile with -DFLOOR=clinic and -DMOVES=100, and with
// -fconstexpr-ops-limit=4000000000 or -fconstexpr-steps=2000000000.
#include "../floor_text.hpp"
#include "../made_floors.hpp"

using floor_type = baseline::FLOOR;

constexpr baseline::rules_by_letter rules{floor_type::rules};

constexpr auto table = [] {
    baseline::two_layers<floor_type> state;
    baseline::docking(text_of<floor_type>(), rules.of, MOVES, state.even, state.odd);
    return state;
}();

double lookup(int r, int c) {
    return table.even[r][c];
}

// Must say: limits::table_work
// Each: kw::table<200, 100000>
// Each: kw::distribution<99, 9999, kw::square{0, 1}>
// Each: kw::table<patient, 500000>
// Each: kw::series<thirds, 131000>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

// These two are far below the limit on cells x leaps x moves, but each move takes a trim or a reading.
constexpr auto patient = kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(999'999), kw::leap{0, 1}}};
constexpr auto thirds = kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(2), kw::leap{0, 1}}};
constexpr auto value = MISUSE;

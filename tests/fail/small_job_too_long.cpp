// Must say: limits::table_work
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

// Its cells x leaps x moves is 3% of the limit, but each move takes a trim.
constexpr auto patient = kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(999'999), kw::leap{0, 1}}};
constexpr auto value = kw::table<patient, 500'000>(0, 0);

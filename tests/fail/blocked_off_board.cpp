// Must say: blocked square is off the board
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr kw::walk bad{4, 4, kw::king, std::array{kw::square{4, 0}}};
constexpr auto value = kw::table<bad, 1>(0, 0);

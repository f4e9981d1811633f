// Must say: limits::array_picture
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr char picture[200'002]{};
constexpr auto value = kw::table<kw::grid_map(picture, kw::ground(".", kw::king)), 1>(0, 0);

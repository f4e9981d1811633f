// Must say: a picture cannot be a pointer
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr const char* picture = "..\n.G";
constexpr auto field = kw::grid_map(picture, kw::ground(".", kw::king), kw::goal("G"));

// Must say: a picture cannot be a pointer
// Others may follow
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr const char* picture = "..\n.G";
constexpr auto field = kw::grid_map(picture, kw::ground(".", kw::king), kw::goal("G"));
static_assert(field.problem().error == kw::error::none);
static_assert(kw::table<kw::reach(field), 9>(1, 0) > 0);
static_assert(kw::at_least<kw::exact<kw::reach(field), 9>, 0.5_prob, kw::square{1, 0}>);
std::uint64_t workspace[kw::workspace_size(kw::reach(field), 9)];

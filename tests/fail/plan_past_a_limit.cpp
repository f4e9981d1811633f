// Must say: try fewer moves
// Most bytes: 25000
// Each: kw::table<kw::reach(plan), 100000, kw::q15>
// Each: kw::distribution<plan, 100000, kw::square{0, 0}>
// Each: kw::exact<plan, 1000>
// Seconds: 4
#include "../support/large_plan.hpp"

constexpr auto plan = large_plan<'.'>;
constexpr auto value = MISUSE;

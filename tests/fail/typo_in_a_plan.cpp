// Must say: has no rule
// Must show: holds_at<.*row<31>.*column<17>.*letter<'Q'>
// Most bytes: 25000
// Each: kw::table<kw::reach(plan), 100, kw::q15>
// Each: kw::table<kw::reach(plan), kw::unbounded, kw::q15>
// Each: kw::series<plan, 10>
// Each: kw::distribution<plan, 10, kw::square{0, 0}>
// Each: kw::exact<plan, 10>
// Each: sizeof(kw::table_type<plan, 10>)
// Each: kw::best_fraction_bits<plan, 10, short>
#include "../support/large_plan.hpp"

constexpr auto plan = large_plan<'Q'>;
constexpr auto value = MISUSE;

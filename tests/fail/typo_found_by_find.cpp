// Must say: letter_without_rule
// Must show: letter_without_rule\[31\]\[17\]
// Shown from Clang: 16
// Most bytes: 25000
// Each: plan.find('S')
// Each: plan.kind_at(0, 0)
#include "../support/large_plan.hpp"

constexpr auto plan = large_plan<'Q'>;
constexpr auto value = MISUSE;

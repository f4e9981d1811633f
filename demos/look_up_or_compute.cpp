// Answer from a table where there is one, and compute where there is none: no heap, no exceptions, the same bits.
#include <knightwalk/precomputed.hpp>

#include <cstdio>

namespace kw = knightwalk;

using known = kw::precomputed<kw::table<8, 10, float>, kw::series<5, 20, float>>;

int main() {
    std::array<std::uint64_t, kw::workspace_size(12, 50)> workspace{};
    for (const int size : {5, 8, 12, 40}) {
        const char* const how = known::try_lookup(size, 10, 0, 0) ? "looked up" : "computed";
        if (const kw::result<float> chance = known::try_probability(size, 10, 0, 0, workspace)) {
            std::printf("N = %d: %.9g, %s\n", size, static_cast<double>(*chance), how);
        } else {
            std::printf("N = %d: %s\n", size, kw::message(chance.error()));
        }
    }
}

// The Q15 fallback and nothing else.
#include <knightwalk/runtime.hpp>

namespace kw = knightwalk;

constexpr std::size_t words = kw::workspace_size(25, 100);

extern "C" bool one_square(int size, int moves, int row, int column, std::uint64_t* workspace, kw::q15* out) {
    const auto found = kw::try_probability<kw::q15>(size, moves, row, column, {workspace, words});
    *out = found.value_or({});
    return found.has_value();
}

extern "C" bool whole_board(int size, int moves, std::uint64_t* workspace, kw::q15* out, std::size_t count) {
    return kw::try_solve<kw::q15>(size, moves, {out, count}, {workspace, words}).has_value();
}

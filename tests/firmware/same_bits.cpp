// Prints the bits of tables and run-time results, over types, roundings and walks. Built for the host and for each
// core.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"

#include <knightwalk/runtime.hpp>
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

static_assert(kw::workspace_size(INT32_MAX, INT32_MAX) == kw::limits::workspace);
static_assert(kw::workspace_size(8000, 100'000) ==
              kw::limits::workspace); // 2^32 elements and more, if it were not capped

namespace {

constexpr kw::walk drift{4, 6, std::array{kw::leap{0, 1}.weighted(5), kw::leap{1, -1}, kw::leap{-1, 0}},
                         std::array{kw::square{1, 2}}};

std::array<std::uint64_t, kw::workspace_size(25, 100)> workspace;

template <class T, kw::rounding Rounding, auto Board, int Moves>
void print_one() {
    using code = typename kw::detail::value_traits<T>::encoding;
    std::array<T, 24> all{};
    if constexpr (kw::detail::is_walk<std::remove_cv_t<decltype(Board)>>) {
        kw::try_solve_distribution<T, Rounding>(Board, Moves, {0, 0}, all, workspace).value();
        for (const T& value : all) console::print_hex(__builtin_bit_cast(code, value), 16);
    }
    for (int column = 0; column != 4; ++column) {
        const T computed = *kw::try_probability<T, Rounding>(Board, Moves, 1, column, workspace);
        console::print_hex(__builtin_bit_cast(code, computed), 16);
        console::print_hex(__builtin_bit_cast(code, kw::table<Board, Moves, T, Rounding>(1, column)), 16);
    }
    console::print("\n");
}

template <class T, kw::rounding Rounding>
void print_boards() {
    print_one<T, Rounding, 25, 100>();
    print_one<T, Rounding, drift, 9>();
}

} // namespace

bool run() {
    print_boards<double, kw::rounding::nearest>();
    print_boards<float, kw::rounding::down>();
    print_boards<kw::q31, kw::rounding::up>();
    print_one<float, kw::rounding::nearest, 4, 100>(); // subnormal
    return true;
}

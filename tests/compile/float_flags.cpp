// Holds the heap forms, which try hardware floats first, against the workspace forms, which use only integers. It is
// compiled under many flags, and CHECK names the function so that two such objects can be linked together.
#include "../bench/floor_map.hpp"
#include "../bench/floors.hpp"

#include <knightwalk/runtime.hpp>
#include <knightwalk/solve.hpp>

#include <cfenv>
#include <cstring>
#include <string>
#include <vector>

namespace {

namespace kw = knightwalk;

/// Notices the integer engine. A wrong attempt in floats could otherwise hide by deciding nothing.
struct watching_meter : kw::detail::no_meter {
    bool* used_integers;

    void add_board() const noexcept { *used_integers = true; }
};

template <class T, class Board>
bool agrees(const Board& board, int moves) {
    std::vector<T> wanted(static_cast<std::size_t>(board.rows) * static_cast<std::size_t>(board.columns));
    std::vector<std::uint64_t> workspace(kw::workspace_size(board, moves));
    if (!kw::try_solve<T>(board, moves, wanted, workspace)) return false;
    for (const int mode : {FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO, FE_TONEAREST}) {
        std::fesetround(mode);
        bool used_integers = false;
        const kw::detail::request<kw::detail::subject::every_square> asked{moves, {}};
        const kw::board<T> values =
            kw::detail::solve_board<T, kw::rounding::nearest>(board, asked, watching_meter{{}, &used_integers});
        if (used_integers || std::memcmp(&*values.begin(), wanted.data(), wanted.size() * sizeof(T)) != 0) return false;
    }
    return true;
}

bool agrees_on(const std::string& picture, const std::vector<kw::rule>& ground, int moves) {
    const auto board = kw::reach(kw::grid_map(picture, ground, kw::wall("#"), kw::hazard("x"), kw::goal("G")));
    return agrees<double>(board, moves) && agrees<float>(board, moves);
}

} // namespace

bool CHECK() {
    using baseline::clinic;
    const std::vector<kw::rule> floors{kw::ground(".SAcd", leaps_of_rule<clinic, 1>),
                                       kw::ground("rgl", leaps_of_rule<clinic, 4>)};
    const std::array thirds{kw::leap{0, 1}, kw::leap{1, 0}.weighted(2)};
    // These have ordinary values, exact ties, and values that are subnormal or underflow.
    return agrees_on(clinic::text, floors, 150) && agrees_on(clinic::text, {kw::ground(".SAcdrgl", kw::king)}, 25) &&
           agrees_on(std::string(720, '.') + 'G', {kw::ground(".", thirds)}, 720);
}

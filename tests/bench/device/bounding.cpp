#include "docking.hpp"

bool bound_plan(const char* picture, std::size_t length, kw::uq15* out, std::size_t squares, std::uint64_t* workspace,
                std::size_t words) {
    return kw::try_bound<kw::uq15, kw::rounding::down>(docking_on({picture, length}), moves, {out, squares},
                                                       {workspace, words})
        .has_value();
}

#include "docking.hpp"

bool solve_plan(const char* picture, std::size_t length, kw::q15* out, std::size_t squares, std::uint64_t* workspace,
                std::size_t words) {
    return kw::try_solve<kw::q15>(docking_on({picture, length}), moves, {out, squares}, {workspace, words}).has_value();
}

#include "clinic_jobs.hpp"

bool solve_clinic(int row, int column, value* out, std::uint64_t* workspace, std::size_t words) {
    const auto now = kw::overlay<plan>(kw::wall({row, column}));
    return kw::try_solve<value>(kw::reach(now), moves, {out, squares}, {workspace, words}).has_value();
}

bool bound_clinic(int row, int column, value* out, std::uint64_t* workspace, std::size_t words) {
    const auto now = kw::overlay<plan>(kw::wall({row, column}));
    return kw::try_bound<value, kw::rounding::down>(kw::reach(now), moves, {out, squares}, {workspace, words})
        .has_value();
}

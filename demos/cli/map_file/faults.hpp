// Says why a grid is not the map that the user meant, and what to type.
#pragma once

#include "fields.hpp"
#include "grid.hpp"

namespace cli {

/// A field, and where it is first met.
struct field_use {
    std::string text;
    line source;
    kw::square at;
};

/// What was seen as the rows were read.
struct survey {
    line_span rows;
    const dialect& rules;
    std::vector<std::optional<field_use>> first_uses{}; ///< There is one for each name that the grid may have.
    std::vector<field_use> unnamed{};                   ///< These are the first few fields that have no rule.
    bool has_long_field = false;
};

/// The grid has the rows before this one.
[[noreturn]] void refuse_unequal_row(const survey& seen, const grid& made, const line& row, std::size_t squares);

/// Refuses a square that has no rule, and a grid that would be read as other than it seems to be meant.
void check_meaning(const survey& seen, const grid& made, const request& asked);

} // namespace cli

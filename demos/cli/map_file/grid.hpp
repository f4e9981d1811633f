// Finds the squares in a file's lines. A file with separators is a table of fields, unless it is plainly a drawing.
// This goes by the look of the file, so it works before every letter has been named.
#pragma once

#include "naming.hpp"

namespace cli {

/// The text of some squares, and where it is first met.
struct field_use {
    std::string text;
    std::size_t line = 0;
    kw::square first;
    std::size_t count = 0;
};

struct grid {
    /// This is ',', ';', a tab, or ' ' for any blanks. A drawing has none: each of its characters is a square.
    std::optional<char> separator;
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::vector<field_use> fields;      ///< Each text is here once.
    std::vector<std::uint32_t> squares; ///< These are indexes of fields, row by row.
    std::string flaw;                   ///< This says why the rows are not a rectangle, if they are not.

    [[nodiscard]] options_name taken() const;
    [[nodiscard]] bool has(const std::string& text) const;
};

grid grid_in(line_span lines, const naming& names);

/// The table as it would be if its empty fields were squares.
grid table_with_empty_fields(line_span lines, char separator);

} // namespace cli

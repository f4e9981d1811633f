// Turns a file's text into a picture for the library, with one letter for each square.
#pragma once

#include "grid.hpp"

#include <map>

namespace cli {

/// A picture has ASCII letters, less the line ends, the zero and those that are ground by default.
inline constexpr std::size_t most_fields = 121;

struct reading {
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::string picture; ///< It has no separators, so a map finds any square in it at once.
    /// If options name whole fields, this has the letter that each field has in the picture.
    std::map<field_value, char> letters;
};

/// There is none unless the text is a whole map, with a rule for every square.
std::optional<reading> try_to_read(const std::string& text, const naming& names);

} // namespace cli

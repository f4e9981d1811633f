// Reads leaps and their weights. Each function throws std::invalid_argument with the cause.
#pragma once

#include "request.hpp"

namespace cli {

/// Each is "ROWS,COLUMNS" or "ROWS,COLUMNS,WEIGHT". Weights that are decimals or fractions are all scaled to whole
/// numbers, exactly. If there are any, and the weights do not sum to 1, that adds a warning.
std::vector<kw::leap> read_leaps(const std::string& option, const std::vector<std::string>& texts,
                                 std::vector<std::string>& warnings);

/// Every distinct leap of so many squares one way, and so many across.
std::vector<kw::leap> leaps_of_leaper(std::int64_t first, std::int64_t second);

} // namespace cli

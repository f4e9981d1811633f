// Reads leaps and their weights. Each function throws std::invalid_argument with the cause.
#pragma once

#include "request.hpp"

namespace cli {

/// Each is "ROWS,COLUMNS" or "ROWS,COLUMNS,WEIGHT". Whole weights are shares. Decimals and fractions must sum to 1, and
/// are scaled to whole numbers, exactly. A leap that weighs 0 is left out.
std::vector<kw::leap> read_leaps(const std::string& option, const std::vector<std::string>& texts);

/// Every distinct leap of `first` squares along one axis and `second` along the other.
std::vector<kw::leap> leaps_of_leaper(std::int64_t first, std::int64_t second);

} // namespace cli

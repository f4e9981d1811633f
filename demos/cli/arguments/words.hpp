// Splits what was typed into words, and reads whole numbers. Each function throws std::invalid_argument with the cause,
// in which `what` names the text.
#pragma once

#include "text_tools.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace cli {

/// Call this before matching a text, since std::regex recurses once for each character.
void check_length(const std::string& what, const std::string& text, std::size_t most = 200);

/// Commas, blanks and brackets separate words. "3 x 4", "n = 3" and "1 / 3" are each one word.
std::vector<std::string> split(const std::string& what, const std::string& given);

std::int32_t read_integer(const std::string& what, const std::string& given);

} // namespace cli

// The output formats. Each makes its whole text before anything is written.
#pragma once

#include "answer.hpp"

namespace cli {

std::string as_text(const request& asked, const answer& values, bool coloured);
std::string as_csv(const answer& values);
std::string as_json(const request& asked, const answer& values);
std::string as_c_header(const request& asked, const answer& values);
std::string as_svg(const request& asked, const answer& values);

/// Writes spell(item) for each item, with a separator between them.
template <class Items, class Spell>
std::string joined(const Items& items, const char* separator, Spell spell) {
    std::string text;
    for (const char* before = ""; const auto& item : items) (text += std::exchange(before, separator)) += spell(item);
    return text;
}

} // namespace cli

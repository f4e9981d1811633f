#pragma once

#include <string>
#include <utility>

namespace cli {

/// Writes spell(item) for each item, with a separator between them.
template <class Items, class Spell>
std::string joined(const Items& items, const char* separator, Spell spell) {
    std::string text;
    for (const char* before = ""; const auto& item : items) (text += std::exchange(before, separator)) += spell(item);
    return text;
}

} // namespace cli

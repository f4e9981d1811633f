#pragma once

#include <string>

namespace cli {

/// Writes spell(item) for each item, with a separator between them.
template <class Items, class Spell>
std::string joined(const Items& items, const char* separator, Spell spell) {
    std::string text;
    const char* before = "";
    for (const auto& item : items) {
        text += before;
        text += spell(item);
        before = separator;
    }
    return text;
}

} // namespace cli

// What each byte of a picture means.
#pragma once

#include "rule_parts.hpp"

namespace knightwalk::detail {

/// The index that stands for no rule.
inline constexpr uint32 no_rule = 255;

/// A byte's meaning is the index of the last rule that names it, or else one of these. They are above every index.
namespace meaning {
inline constexpr uint8_t line_end = 251;
inline constexpr uint8_t unknown = 252;
inline constexpr uint8_t comma = 253; ///< A comma or a semicolon.
inline constexpr uint8_t tab = 254;
inline constexpr uint8_t space = 255;
} // namespace meaning

struct legend {
    uint8_t of[256]{};
    bool names_control = false; ///< A rule names a character whose code is below that of the space.

    constexpr legend() noexcept {
        for (uint8_t& entry : of) entry = meaning::unknown;
        of[+' '] = meaning::space;
        of[+'\t'] = meaning::tab;
        of[+','] = meaning::comma;
        of[+';'] = meaning::comma;
        of[+'\n'] = meaning::line_end;
        of[+'\r'] = meaning::line_end;
    }

    constexpr void add(letter_set letters, uint32 index) noexcept {
        if (static_cast<uint32>(letters.low) != 0) names_control = true;
        add_letters(0, letters.low, index);
        add_letters(64, letters.high, index);
    }

private:
    /// Bit n of `letters` stands for the character `first` + n. No rule can take a line end.
    constexpr void add_letters(int32 first, uint64 letters, uint32 index) noexcept {
        for (int32 code = first; letters != 0; ++code) {
            if ((letters & 1) != 0 && of[code] != meaning::line_end) of[code] = static_cast<uint8_t>(index);
            letters >>= 1;
        }
    }
};

} // namespace knightwalk::detail

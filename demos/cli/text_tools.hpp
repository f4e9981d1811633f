// Small helpers on text, which every stage uses.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace cli {

[[noreturn]] inline void refuse(const std::string& cause) {
    throw std::invalid_argument{cause};
}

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

inline bool contains(std::string_view text, char letter) {
    return text.find(letter) != std::string_view::npos;
}

inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

inline std::string lowered(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

/// The text without any of these characters at either end.
inline std::string_view trimmed(std::string_view text, std::string_view blanks = " \t") {
    while (!text.empty() && contains(blanks, text.front())) text.remove_prefix(1);
    while (!text.empty() && contains(blanks, text.back())) text.remove_suffix(1);
    return text;
}

/// The first UTF-8 character of a text that is not empty. The selector that follows some emoji is a part of them.
inline std::string_view first_letter(std::string_view text) {
    constexpr std::string_view emoji_selector = "\xEF\xB8\x8F";
    std::size_t length = 1;
    while (length != text.size() && (text[0] & 0x80) != 0 && (text[length] & 0xC0) == 0x80) ++length;
    if (text.substr(length).starts_with(emoji_selector)) length += emoji_selector.size();
    return text.substr(0, length);
}

inline std::size_t letters_in(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(first_letter(text).size());
    return count;
}

inline bool is_one_letter(std::string_view text) {
    return !text.empty() && first_letter(text).size() == text.size();
}

/// The code point of the character that starts the text, and its bytes. A byte that is not UTF-8 has the code -1.
inline std::pair<std::int32_t, std::size_t> first_code_point(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return {lead, 1};
    if (length == 1 || length > 4 || length > text.size()) return {-1, 1};
    std::int32_t code = lead & (0x7F >> length);
    for (const char more : text.substr(1, length - 1)) {
        if ((more & 0xC0) != 0x80) return {-1, 1};
        code = code << 6 | (more & 0x3F);
    }
    const std::int32_t least = std::array{0x80, 0x800, 0x1'0000}[length - 2];
    if (code < least || code > 0x10'FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {-1, 1};
    return {code, length};
}

/// The command keeps a file's name in UTF-8 on every system.
inline std::filesystem::path path_of(std::string_view name) {
    return std::u8string{name.begin(), name.end()};
}

inline std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

/// The user's text in quotes, for a message. A long one is cut short.
inline std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    // The cut must not fall inside a character.
    while (length != 0 && length != text.size() && (text[length] & 0xC0) == 0x80) --length;
    return '\'' + std::string{text.substr(0, length)} + (length == text.size() ? "'" : "...'");
}

} // namespace cli

// The first two stages of reading a map: a file's bytes, and its lines.
#pragma once

#include "map_file/names.hpp"

#include <span>

namespace cli {

/// "-" is standard input. It throws if the file cannot be read to its end, or is past the limit.
std::string bytes_of_file(const std::string& name);

/// What is between the fields of a line. Marks are commas, semicolons, and tabs that make columns.
enum class separators : std::uint8_t { none, blanks, marks };

/// A file may have millions of these, so each is kept small. Its fields are filled in by the next stage.
struct line {
    const char* first = nullptr;
    std::uint32_t length = 0;
    std::uint32_t number = 0; ///< Counts from 1, as an editor does.
    std::uint32_t first_field = 0;
    std::uint32_t width : 30 = 0; ///< The number of fields.
    separators style : 2 = separators::none;

    [[nodiscard]] std::string_view text() const { return {first, length}; }
    [[nodiscard]] std::string name() const { return "line " + std::to_string(number); }
};

using line_span = std::span<const line>;

/// What has been dropped from a file, each as a phrase such as "line 1, a title".
using dropped_parts = std::vector<std::string>;

/// The lines that are not empty, less code fences and those that are to be skipped. They refer to the bytes. This
/// refuses a file that is some other kind of thing than a grid in plain text.
std::vector<line> lines_of(std::string_view bytes, const request& asked, const names& named, dropped_parts& dropped);

} // namespace cli

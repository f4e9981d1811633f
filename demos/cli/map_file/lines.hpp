// The first two stages of reading a map: a file's bytes, and the lines that may be its rows.
#pragma once

#include "names.hpp"

#include <span>

namespace cli {

/// "-" is standard input. It throws if the file cannot be read to its end, or is past the limit.
std::string bytes_of_file(const std::string& name);

/// A file may have millions of these, so each is kept small.
struct line {
    const char* first = nullptr;
    std::uint32_t length = 0;
    std::uint32_t number = 0; ///< This counts from 1, as an editor does.

    [[nodiscard]] std::string_view text() const { return {first, length}; }
    [[nodiscard]] std::string name() const { return "line " + std::to_string(number); }
};

using line_span = std::span<const line>;

/// What has been dropped from a file, each as a phrase such as "line 1, a title".
using dropped_parts = std::vector<std::string>;

struct file_lines {
    std::vector<line> lines;
    std::optional<kw::square> header_size; ///< One of Moving AI's files states its rows and columns.
};

/// The lines that are not empty, less code fences, a "sep=" line and Moving AI's header. They refer to the bytes. This
/// refuses a file that is some other kind of thing than a grid in plain text.
file_lines lines_of(std::string_view bytes, const names& named, dropped_parts& dropped);

} // namespace cli

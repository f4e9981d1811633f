// The third stage of reading a map: each line is split into fields, once.
//
// Unless --separator says otherwise, commas, semicolons, tabs and runs of spaces all separate, but for those that an
// option names as letters. In a line that has no separator, each letter is a field.
#pragma once

#include "map_file/lines.hpp"

namespace cli {

/// How to split the lines of one file.
struct dialect {
    std::string marks{};  ///< Each of these ends a field.
    std::string blanks{}; ///< A run of these ends one.
    bool has_quotes = true;
    bool has_empty_squares = false;
    bool has_tab_columns = false; ///< Two tabs then have an empty field between them.
    std::size_t indent = 0;       ///< The number of leading tabs on every line, which are an indent and not fields.
    bool is_table = false;        ///< A line that has no separator is then one field.
};

/// Refuses a file that could be split in two ways.
dialect dialect_of(line_span lines, const names& named, std::optional<separator> given);

/// A file's lines that have any squares, and their fields. Empty fields at the end of a line are left out, unless they
/// are squares.
class sheet {
public:
    const names& named;
    const dialect rules;
    std::vector<line> lines;
    /// The numbers of the first and last blank lines that were dropped although they have fields, or 0.
    std::uint32_t first_dropped_blank = 0;
    std::uint32_t last_dropped_blank = 0;

    sheet(std::vector<line> all, const names& given_names, std::optional<separator> given);

    /// A field without its quotes or surrounding blanks, and with a point in place of a decimal comma.
    [[nodiscard]] std::string_view field(const line& source, std::size_t index) const {
        const std::uint32_t* const start = &starts_[source.first_field + index];
        return {texts_.data() + start[0], start[1] - start[0]};
    }

private:
    friend class line_splitter;

    std::string texts_; // All the fields, concatenated.
    std::vector<std::uint32_t> starts_{0};
};

/// Whether every one of these lines ends with a comma, a semicolon or a tab that separates fields.
bool all_end_in_a_separator(const sheet& file, line_span lines);

/// Whether a field such as 1,000 may have its comma for thousands, or else for a decimal point.
bool could_be_thousands(std::string_view field);

} // namespace cli

// Says why some rows are not the map that the user meant, and what to type.
#pragma once

#include "map_file/fields.hpp"
#include "map_file/grid.hpp"

namespace cli {

/// A field, and where it is first met.
struct field_use {
    std::string_view text;
    const line* source;
    kw::square at;
};

/// The rows of a file, and what was seen as they were read.
struct survey {
    const request& asked;
    const sheet& file;
    line_span rows;
    const grid& made;
    std::vector<field_use> named{};
    std::vector<field_use> unnamed{}; ///< The first few fields that have no rule.
    bool has_long_field = false;
};

/// Whether any of these lines could be a damaged row of a grid that has these rows: at least half of its letters are
/// ones that the rows have, or that have a rule. Advice never drops such a line.
bool has_line_like_a_row(const sheet& file, line_span lines, line_span grid_rows);

/// The words "--skip N" for the lines above `rows[first]`, unless one of those looks like a row.
std::optional<std::string> skip_option(const survey& seen, std::size_t first);

/// With --separator, a blank line can be one field. Refuses a table in which such a line was dropped, but
/// could have been the labels or a row. `lines` are those under the heading.
void check_dropped_blanks(const sheet& file, line_span lines, std::optional<label_sides> labels);

/// Refuses rows that are not one block of one width. The squares need not have been read.
void check_rows(const survey& seen);

/// Refuses a grid whose spaces could be either squares or separators.
void check_separators(const survey& seen);

/// Refuses a square that has no rule, and an option that names less than it seems to.
void check_rules(const survey& seen);

/// Refuses a row that starts as one in JSON or source code does.
void refuse_brackets(const survey& seen, const line& row);

/// Call this for a row that is about to be refused. If its bytes or quotes are the cause, other words would mislead.
void refuse_encoding_or_quotes(const survey& seen, const line& row);

} // namespace cli

// Finds the labels that pandas, R and spreadsheets write above a table's columns, and before its rows.
#pragma once

#include "fields.hpp"

namespace cli {

/// Whether a line has a label for each column of squares, and none for the column of labels, in a table that has so
/// many fields in a row. R writes its heading so.
bool is_short_heading(const line& top, std::size_t width, const dialect& rules);

/// Which sides of these lines are labels. It refuses a table whose labels could as well be squares.
label_sides labels_of(line_span lines, const dialect& rules);

} // namespace cli

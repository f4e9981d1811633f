// Finds the labels that pandas, R and spreadsheets write above a table's columns, and before its rows.
#pragma once

#include "map_file/fields.hpp"

namespace cli {

inline bool has_top(std::optional<label_sides> sides) {
    return sides == label_sides::top || sides == label_sides::both;
}

/// Whether the first of these lines has the form of labels for the columns of the last.
bool looks_like_labels(const sheet& file, line_span lines);

/// Whether the first line could be a title, with the labels for the columns on the second. `sides` includes the top.
bool could_be_title_above_labels(const sheet& file, line_span lines, label_sides sides);

/// Refuses a title that could as well be labels with no corner, above rows that are too few to show by their own
/// labels.
void check_title(const sheet& file, const line& title, line_span rows);

/// Which sides of these lines are labels. It refuses a table whose labels could as well be squares.
label_sides labels_of(const sheet& file, line_span lines);

} // namespace cli

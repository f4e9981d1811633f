// Tells a grid's rows from what people and programs write around them: a title, a size, and labels.
#pragma once

#include "fields.hpp"

namespace cli {

/// The lines that are the grid's rows.
struct grid_rows {
    line_span lines;
    bool has_left_labels = false; ///< The first field of each is then no square.
    /// A line above the rows may have given their number, and that of the columns.
    std::optional<line> size_line{};
    kw::square stated_size{};

    /// The stated size may be in either order.
    [[nodiscard]] bool is_of_size(kw::square size) const {
        return stated_size == size || stated_size == kw::square{size.column, size.row};
    }
};

/// There must be some lines, and none blank. `labels` is what the user has said of them, if anything.
grid_rows rows_among(line_span lines, const dialect& rules, std::optional<label_sides> labels, dropped_parts& dropped);

} // namespace cli

// Takes the heading off a grid: the lines above it that cannot be rows. The last line shows what a row is like.
#pragma once

#include "map_file/fields.hpp"

namespace cli {

/// A size that a heading gives. A side that it does not give is -1.
struct stated_size {
    std::optional<line> source;
    kw::square size{-1, -1};
    bool may_be_turned = false; ///< Two bare numbers may be in either order.

    [[nodiscard]] bool allows(kw::square found) const;
    /// If one side is right, the line is surely a size, and the grid has lost or gained a row or a column.
    [[nodiscard]] bool has_a_side_of(kw::square found) const;
};

/// `lines` must not be empty, and at least one line is always left. `labels` is the user's --labels, if given.
stated_size take_heading(const sheet& file, line_span& lines, std::optional<label_sides> labels,
                         dropped_parts& dropped);

} // namespace cli

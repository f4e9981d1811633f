#include "map_file/grid.hpp"
#include "map_file/faults.hpp"
#include "map_file/heading.hpp"
#include "map_file/labels.hpp"
#include "text_tools.hpp"

namespace cli {
namespace {

/// The most fields with no rule that a refusal lists.
constexpr std::size_t most_unnamed = 12;

/// Gives the grid its squares, and notes where each of its fields is first met.
void read_squares(survey& seen, std::size_t first_column, grid& made) {
    made.squares.reserve(seen.rows.size() * seen.rows.front().width);
    std::vector<bool> is_met(made.named.all().size());
    for (std::int32_t row = 0; const line& source : seen.rows) {
        for (std::size_t column = first_column; column != source.width; ++column) {
            const std::string_view field = seen.file.field(source, column);
            if (!is_one_letter(field)) seen.has_long_field = true;
            if (seen.unnamed.size() == most_unnamed) continue;
            const field_use use{field, &source, {row, column - first_column}};
            if (const std::optional<std::uint32_t> index = made.named.find(field)) {
                if (!is_met[*index]) seen.named.push_back(use);
                is_met[*index] = true;
                made.squares.push_back(*index);
            } else if (std::ranges::count(seen.unnamed, field, &field_use::text) == 0) {
                seen.unnamed.push_back(use);
            }
        }
        ++row;
    }
}

grid grid_in(const sheet& file, const request& asked, dropped_parts dropped) {
    line_span rows = file.lines;
    if (rows.empty()) refuse("there are no squares");
    const stated_size stated = asked.skipped_lines ? stated_size{} : take_heading(file, rows, asked.labels, dropped);
    if (asked.separated_by) check_dropped_blanks(file, rows, asked.labels);

    const label_sides sides = asked.labels ? *asked.labels : labels_of(file, rows);
    const std::uint32_t lines_above = rows.front().number - 1;
    if (has_top(sides)) {
        dropped.push_back(rows.front().name() + ", the labels of the columns");
        rows = rows.subspan(1);
    }
    const std::size_t first_column = sides == label_sides::left || sides == label_sides::both ? 1 : 0;
    if (first_column != 0) dropped.emplace_back("the first column, the labels of the rows");
    if (rows.empty() || rows.back().width == first_column) refuse("there are no squares beside the labels");

    const bool is_picture = std::ranges::all_of(rows, [](const line& row) { return row.style == separators::none; });
    const kw::square size{rows.size(), rows.back().width - first_column};
    grid made{size, is_picture, is_picture ? file.named.letters : file.named.fields, {}, std::move(dropped)};
    survey seen{asked, file, rows, made};
    check_rows(seen);
    if (rows.size() > 1 && rows[1].number != rows[0].number + 1)
        made.dropped.emplace_back("the blank lines between the rows");
    if (!file.rules.has_empty_squares && all_end_in_a_separator(file, rows))
        made.dropped.emplace_back("the empty column at the end of the rows");
    if (file.rules.has_tab_columns && file.rules.indent != 0)
        made.dropped.emplace_back("the empty column at the start of the rows");
    if (!stated.allows(size))
        refuse(
            "the size on " + stated.source->name() + ", " + in_quotes(stated.source->text()) +
            ", is not that of the map under it, which is " + std::to_string(size.row) + " x " +
            std::to_string(size.column) + "; correct the file" +
            (stated.has_a_side_of(size) ? "" : ", or if that is no size give --skip " + std::to_string(lines_above)));
    read_squares(seen, first_column, made);
    if (!asked.separated_by) check_separators(seen);
    check_rules(seen);
    return made;
}

} // namespace

grid read_grid(std::string_view bytes, const request& asked) {
    const names named{asked.markings};
    dropped_parts dropped;
    const sheet file{lines_of(bytes, asked, named, dropped), named, asked.separated_by};
    return grid_in(file, asked, dropped);
}

} // namespace cli

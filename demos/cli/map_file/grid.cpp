#include "grid.hpp"
#include "../text_tools.hpp"
#include "faults.hpp"
#include "margins.hpp"

namespace cli {
namespace {

/// A refusal lists at most so many fields that have no rule.
constexpr std::size_t most_unnamed = 12;

void note_unnamed(survey& seen, std::string_view field, const line& source, kw::square at) {
    if (std::ranges::find(seen.unnamed, field, &field_use::text) != seen.unnamed.end()) return;
    seen.unnamed.push_back({std::string{field}, source, at});
}

/// Adds a row's squares to the grid, and gives their number.
std::size_t read_row(const line& source, const grid_rows& rows, const dialect& rules, grid& made, survey& seen) {
    field_reader fields{source, rules};
    if (rows.has_left_labels) fields.next();
    std::size_t column = 0;
    for (; const std::optional<std::string_view> field = fields.next(); ++column) {
        if (!is_one_letter(*field)) seen.has_long_field = true;
        if (seen.unnamed.size() > most_unnamed) continue;
        const kw::square at{made.size.row, column};
        const std::optional<std::uint32_t> index = made.named.find(*field);
        if (!index) {
            note_unnamed(seen, *field, source, at);
            continue;
        }
        if (!seen.first_uses[*index]) seen.first_uses[*index] = field_use{std::string{*field}, source, at};
        made.squares.push_back(*index);
    }
    return column;
}

survey read_squares(const grid_rows& rows, const dialect& rules, grid& made) {
    survey seen{.rows = rows.lines, .rules = rules};
    seen.first_uses.resize(made.named.all().size());
    for (const line& source : rows.lines) {
        const std::size_t columns = read_row(source, rows, rules, made, seen);
        if (made.size.row == 0) made.size = {0, columns};
        if (columns != static_cast<std::size_t>(made.size.column)) refuse_unequal_row(seen, made, source, columns);
        ++made.size.row;
    }
    return seen;
}

std::string size_text(kw::square size) {
    return std::to_string(size.row) + " x " + std::to_string(size.column);
}

void check_size(const grid& made, const grid_rows& rows, std::optional<kw::square> header_size) {
    if (made.size.row == 0 || made.size.column == 0) refuse("there are no squares beside the labels");
    if (header_size && *header_size != made.size)
        refuse("the header says " + size_text(*header_size) + ", but the map is " + size_text(made.size));
    if (rows.size_line && !rows.is_of_size(made.size)) {
        refuse(rows.size_line->name() + " has two numbers, " + in_quotes(rows.size_line->text()) +
               ", which are neither a whole row nor the size of the map under them, " + size_text(made.size));
    }
}

} // namespace

grid read_grid(std::string_view bytes, const request& asked) {
    const names named{asked.markings};
    dropped_parts dropped;
    file_lines file = lines_of(bytes, named, dropped);
    const dialect rules = dialect_of(file.lines, named);
    drop_blank_lines(file.lines, rules);
    if (file.lines.empty()) refuse("there are no squares");
    const grid_rows rows = rows_among(file.lines, rules, asked.labels, dropped);

    const auto has_no_separator = [&](const line& row) { return field_reader{row, rules}.style() == separators::none; };
    const bool is_picture = std::ranges::all_of(rows.lines, has_no_separator);
    grid made{{}, is_picture, is_picture ? named.letters : named.fields, {}, std::move(dropped)};
    made.squares.reserve(bytes.size() + rows.lines.size());
    const survey seen = read_squares(rows, rules, made);
    check_size(made, rows, file.header_size);
    check_meaning(seen, made, asked);
    return made;
}

} // namespace cli

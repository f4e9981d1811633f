#include "problem/problem.hpp"
#include "text_tools.hpp"

#include <knightwalk/invalid_input.hpp>

namespace cli {
namespace {

using enum kw::square_kind;

void check_on_board(const problem& asked, kw::square at, kw::error failure) {
    if (at.row >= 0 && at.row < asked.rows && at.column >= 0 && at.column < asked.columns) return;
    refuse(kw::message(failure) + (": row " + std::to_string(at.row)) + ", column " + std::to_string(at.column));
}

std::vector<kw::leap> leaps_of_piece(const request& asked) {
    if (!asked.leaps.empty()) return asked.leaps;
    switch (asked.walker.value_or(piece::knight)) {
    case piece::knight: return {kw::knight.begin(), kw::knight.end()};
    case piece::king: return {kw::king.begin(), kw::king.end()};
    }
    no_such_choice();
}

} // namespace

problem::problem(const request& asked) : request{asked}, rows{asked.size.row}, columns{asked.size.column} {
    if (map_file) read_file();
    if (rows < 1 || columns < 1) throw kw::invalid_input{kw::error::board_too_small};
    square = square_at(one_square);
    from = square_at(start);
    for (const claim& each : claims) {
        if (each.where.square) check_on_board(*this, *each.where.square, kw::error::square_off_board);
    }
    find_regions();
    if (map_file && uses_piece && !walker && leaps.empty())
        refuse("a map needs a piece: give --piece, --leaper or --leap. For steps up, down, left and right, that is "
               "--leaper 0,1");
    if (needs_map()) make_rules();
}

void problem::read_file() {
    const std::string bytes = bytes_of_file(*map_file);
    try {
        file_ = read_grid(bytes, *this);
    } catch (const std::invalid_argument& fault) {
        refuse("in " + (*map_file == "-" ? "the map" : '\'' + *map_file + '\'') + ", " + fault.what());
    }
    rows = file_->size.row;
    columns = file_->size.column;
}

std::optional<kw::square> problem::square_at(const place& where) const {
    if (where.square) check_on_board(*this, *where.square, kw::error::square_off_board);
    if (where.name.empty()) return where.square;
    const std::vector<kw::square> found = squares_named(where.name);
    if (found.size() != 1) {
        refuse("a letter can name a square only if it appears once in the map, and " + in_quotes(where.name) +
               " is there " + std::to_string(found.size()) + " times");
    }
    return found.front();
}

std::size_t problem::region_for(kw::square_kind kind, const std::vector<kw::leap>& own_leaps) {
    const auto is_same = [&](const region& each) { return each.kind == kind && each.own_leaps == own_leaps; };
    const auto index = static_cast<std::size_t>(std::ranges::find_if(regions_, is_same) - regions_.begin());
    if (index == regions_.size()) regions_.push_back({kind, own_leaps});
    return index;
}

/// A square that an option lists has that option's rule, whatever its name. A blocked square comes before all.
void problem::find_regions() {
    regions_.push_back({ground, {}});
    std::map<std::pair<std::int32_t, std::int32_t>, std::size_t> listed;
    for (const marking& each : markings) {
        if (!each.where.square) continue;
        check_on_board(*this, *each.where.square, kw::error::rule_square_off_board);
        listed[{each.where.square->row, each.where.square->column}] = region_for(each.kind, each.leaps);
    }
    for (const kw::square& at : blocked) {
        check_on_board(*this, at, kw::error::blocked_square_off_board);
        listed[{at.row, at.column}] = region_for(hazard, {});
    }

    std::int64_t others = 0; // The number of squares that do not have the piece's leaps.
    const auto add = [&](std::size_t index, kw::square at) {
        if (index == 0) return;
        regions_[index].squares.push_back(at);
        ++others;
    };
    for (const auto& [at, index] : listed) add(index, {at.first, at.second});
    if (file_) {
        std::vector<std::size_t> region_of_name;
        for (const square_name& each : file_->named.all())
            region_of_name.push_back(each.option == nullptr ? 0 : region_for(each.option->kind, each.option->leaps));
        for (std::int32_t index = 0; const std::uint32_t name_index : file_->squares) {
            const kw::square at{index / columns, index % columns};
            if (!listed.contains({at.row, at.column})) add(region_of_name[name_index], at);
            ++index;
        }
    }
    uses_piece = others != std::int64_t{rows} * columns;
}

/// The library is given only the rules that some square has, so no other counts toward its limits.
void problem::make_rules() {
    if (uses_piece) rules_.emplace_back(kw::ground(leaps_of_piece(*this)));
    for (const region& each : regions_) {
        const std::span<const kw::square> squares{each.squares};
        if (squares.empty()) continue;
        if (each.kind == ground) rules_.emplace_back(kw::ground(squares, each.own_leaps));
        if (each.kind == hazard) rules_.emplace_back(kw::hazard(squares));
        if (each.kind == wall) rules_.emplace_back(kw::wall(squares));
        if (each.kind == goal) rules_.emplace_back(kw::goal(squares));
    }
}

any_walk problem::walk() const {
    return {rows, columns, leaps_of_piece(*this), blocked};
}

any_map problem::map() const {
    return kw::grid_map(rows, columns, edge, std::span{rules_});
}

std::vector<kw::square_kind> problem::kinds() const {
    std::vector<kw::square_kind> all(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns), ground);
    for (const region& each : regions_) {
        for (const kw::square& at : each.squares) all.data()[at.row * columns + at.column] = each.kind;
    }
    return all;
}

std::vector<std::string> problem::names_in(const std::string& text) const {
    std::vector<std::string> each = file_->is_picture ? letters_of(text) : std::vector{text};
    std::ranges::sort(each);
    each.erase(std::unique(each.begin(), each.end()), each.end());
    return each;
}

std::vector<kw::square> problem::squares_named(const std::string& text) const {
    std::vector<kw::square> found;
    const std::optional<std::uint32_t> wanted = file_->named.find(text);
    for (std::int32_t index = 0; const std::uint32_t name_index : file_->squares) {
        if (name_index == wanted) found.emplace_back(index / columns, index % columns);
        ++index;
    }
    return found;
}

} // namespace cli

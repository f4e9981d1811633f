#include "faults.hpp"
#include "../text_tools.hpp"

namespace cli {
namespace {

std::string place_of(const field_use& field) {
    return field.source.name() + ", at row " + std::to_string(field.at.row) + ", column " +
           std::to_string(field.at.column);
}

separators style_of(const line& row, const survey& seen) {
    return field_reader{row, seen.rules}.style();
}

// A drawing whose floor is spaces.

/// The first row that has blanks between its fields, unless any has other separators.
const line* first_spaced_row(const survey& seen) {
    const line* spaced = nullptr;
    for (const line& row : seen.rows) {
        const separators style = style_of(row, seen);
        if (style == separators::marks) return nullptr;
        if (style == separators::blanks && spaced == nullptr) spaced = &row;
    }
    return spaced;
}

bool are_equally_long(line_span rows) {
    const std::size_t first = letters_in(rows.front().text());
    return std::ranges::all_of(rows, [&](const line& row) { return letters_in(row.text()) == first; });
}

/// The first row whose spaces at either end are not those of the first row. Tabs would make the count mean nothing.
const line* first_shifted_row(line_span rows) {
    const auto margins = [](const line& row) {
        return std::pair{row.text().find_first_not_of(' '), row.length - row.text().find_last_not_of(' ')};
    };
    if (std::ranges::any_of(rows, [](const line& row) { return contains(row.text(), '\t'); })) return nullptr;
    const auto first = margins(rows.front());
    const auto found = std::ranges::find_if(rows, [&](const line& row) { return margins(row) != first; });
    return found == rows.end() ? nullptr : &*found;
}

[[noreturn]] void refuse_spaces(const line& row) {
    refuse(row.name() +
           " looks like a drawing whose floor is spaces, but the space has no rule; name it as in --ground ' '");
}

bool has_ground(const survey& seen, const grid& made, const request& asked) {
    for (std::size_t index = 0; index != seen.first_uses.size(); ++index) {
        const marking* const option = made.named.all()[index].option;
        if (seen.first_uses[index] && (option == nullptr || option->kind == kw::square_kind::ground)) return true;
    }
    const auto lists_ground = [](const marking& each) {
        return each.where.square && each.kind == kw::square_kind::ground;
    };
    return std::ranges::any_of(asked.markings, lists_ground);
}

/// Such a drawing would be read as a smaller board, with its floor left out.
void check_spaces(const survey& seen, const grid& made, const request& asked) {
    if (!contains(seen.rules.blanks, ' ')) return;
    const line* const spaced = first_spaced_row(seen);
    for (const field_use& field : seen.unnamed) {
        const bool is_run = !number_in(field.text) && seen.rules.named.has_each_letter(field.text);
        if (spaced != nullptr && is_run && !is_one_letter(field.text)) refuse_spaces(*spaced);
    }
    if (seen.has_long_field || (spaced == nullptr && !made.is_picture)) return;
    if (const line* const shifted = first_shifted_row(seen.rows); shifted != nullptr && are_equally_long(seen.rows))
        refuse_spaces(*shifted);
    if (spaced != nullptr && seen.unnamed.empty() && !has_ground(seen, made, asked)) refuse_spaces(*spaced);
}

/// A row with no separators is read as letters. Among longer fields, a line such as 100 is rather a row that is too
/// short.
void check_bare_rows(const survey& seen, const grid& made) {
    if (!seen.has_long_field || made.size.column == 1) return;
    for (const line& row : seen.rows) {
        if (style_of(row, seen) == separators::none) refuse(row.name() + " has no separators, and other rows have");
    }
}

// Options that name less than they seem to.

/// The grid's fields, with a rule or without, that a test is true of.
template <class Test>
std::vector<field_use> fields_where(const survey& seen, const Test& test) {
    std::vector<field_use> found;
    for (const std::optional<field_use>& field : seen.first_uses) {
        if (field && test(field->text)) found.push_back(*field);
    }
    for (const field_use& field : seen.unnamed) {
        if (test(field.text)) found.push_back(field);
    }
    return found;
}

/// In a table of single letters, --hazard HX would name nothing.
void check_whole_fields(const survey& seen, const grid& made, const request& asked) {
    if (made.is_picture || seen.has_long_field) return;
    for (const marking& each : asked.markings) {
        if (each.where.square || is_one_letter(each.where.name)) continue;
        const std::vector<std::string> letters = letters_of(each);
        // A number such as 100 may be a field that this file happens not to have, unless its digits have no other rule.
        const bool is_number = number_in(each.where.name).has_value();
        const auto is_meant = [&](const std::string& field) {
            return std::ranges::count(letters, field) != 0 && !(is_number && made.named.has(field));
        };
        const std::vector<field_use> meant = fields_where(seen, is_meant);
        if (meant.empty()) continue;
        const auto as_option = [&](const field_use& field) { return each.option() + ' ' + in_quotes(field.text); };
        refuse(place_of(meant.front()) + ": in a table an option names one whole field, so " + each.option() + ' ' +
               in_quotes(each.where.name) + " does not name " + in_quotes(meant.front().text) + "; write " +
               joined(meant, " ", as_option));
    }
}

/// --hazard f would name nothing in a map that has F, which is ground by default.
void check_letter_case(const survey& seen, const grid& made) {
    for (std::size_t index = 0; index != seen.first_uses.size(); ++index) {
        const square_name& name = made.named.all()[index];
        if (seen.first_uses[index] || name.option == nullptr) continue;
        const auto is_meant = [&](const std::string& field) {
            if (field.size() != name.text.size() || lowered(field) != lowered(name.text)) return false;
            const std::optional<std::uint32_t> other = made.named.find(field);
            return !other || (made.named.all()[*other].option == nullptr && !name.option->is_plain_ground());
        };
        const std::vector<field_use> meant = fields_where(seen, is_meant);
        if (meant.empty()) continue;
        refuse(place_of(meant.front()) + ": the map has " + in_quotes(meant.front().text) + ", but " +
               name.option->option() + " names " + in_quotes(name.text) + ", which is in the other case");
    }
}

/// Where some other number is the floor, as in an occupancy grid, 0 is often a wall.
void check_zero(const survey& seen, const grid& made) {
    const std::uint32_t zero = *made.named.find("0");
    if (!seen.first_uses[zero] || made.named.all()[zero].option != nullptr) return;
    for (std::size_t index = 0; index != seen.first_uses.size(); ++index) {
        const square_name& name = made.named.all()[index];
        if (!seen.first_uses[index] || name.option == nullptr || !name.option->is_plain_ground() ||
            !number_in(name.text))
            continue;
        refuse(place_of(*seen.first_uses[zero]) + ": 0 has no rule, since --ground names another number, " + name.text +
               "; name it with --wall 0, --hazard 0 or --ground 0");
    }
}

// Squares with no rule.

std::string name_of(const field_use& field) {
    if (field.text == empty_field) return "an empty field";
    return (is_one_letter(field.text) ? "the letter " : "the field ") + in_quotes(field.text);
}

/// To name such a field would give another map than was meant.
void refuse_other_layouts(const survey& seen, const grid& made) {
    for (const field_use& field : seen.unnamed) {
        const std::string_view row = trimmed(field.source.text());
        const bool is_mark = made.is_picture && field.text.size() == 1 && contains("|:/", field.text[0]);
        if (is_mark && std::ranges::count(row, field.text[0]) >= made.size.column / 2 && made.size.column > 2) {
            refuse(field.source.name() + " has " + in_quotes(field.text) +
                   " between its squares, and only commas, semicolons, tabs and spaces are separators");
        }
        const bool is_whole_row =
            !made.is_picture && made.size.column == 1 && !is_one_letter(field.text) && !number_in(field.text);
        if (is_whole_row)
            refuse(field.source.name() + " has a whole row in one field: " + in_quotes(row) +
                   "; leave only the rows' letters");
    }
}

[[noreturn]] void refuse_unnamed(const survey& seen, const grid& made) {
    refuse_other_layouts(seen, made);
    const field_use& first = seen.unnamed.front();
    std::string fault = place_of(first) + ": " + name_of(first) + " has no rule";
    const auto with_line = [](const field_use& field) { return name_of(field) + " on " + field.source.name(); };
    if (seen.unnamed.size() > 1)
        fault += ", and nor has " + joined(std::span{seen.unnamed}.subspan(1), ", or ", with_line);

    fault += seen.unnamed.size() == 1 ? "; name it" : "; name each";
    const bool has_empty = std::ranges::count(seen.unnamed, empty_field, &field_use::text) != 0;
    if (seen.unnamed.size() > 1 || !has_empty) fault += " with --ground, --hazard, --wall or --goal";
    if (has_empty) fault += seen.unnamed.size() == 1 ? " as in --ground ' '" : ", and an empty one as in --ground ' '";

    const auto is_on_top = [](const field_use& field) { return field.at.row == 0; };
    const auto is_on_left = [](const field_use& field) { return field.at.row == 0 || field.at.column == 0; };
    if (seen.unnamed.size() > 1 && std::ranges::all_of(seen.unnamed, is_on_top)) {
        fault += ", or if that line is a title or labels, give --labels top";
    } else if (seen.unnamed.size() > 1 && std::ranges::all_of(seen.unnamed, is_on_left)) {
        fault += ", or if they are labels, give --labels left or both";
    }
    refuse(fault);
}

} // namespace

void refuse_unequal_row(const survey& seen, const grid& made, const line& row, std::size_t squares) {
    const line* const spaced = first_spaced_row(seen);
    const line& shorter = squares < static_cast<std::size_t>(made.size.column) ? row : seen.rows.front();
    const bool ends_empty = style_of(shorter, seen) == separators::marks && contains(",;\t", shorter.text().back());
    std::string hint;
    if (spaced != nullptr) hint = "; if the spaces are squares, name the space as in --ground ' '";
    if (ends_empty && !seen.rules.has_empty_squares)
        hint = "; if an empty field is a square, name it as in --ground ' '";
    refuse("the rows are of unequal length: " + row.name() + " has " + std::to_string(squares) +
           (squares == 1 ? " square" : " squares") + ", and " + seen.rows.front().name() + " has " +
           std::to_string(made.size.column) + hint);
}

void check_meaning(const survey& seen, const grid& made, const request& asked) {
    check_spaces(seen, made, asked);
    check_bare_rows(seen, made);
    check_whole_fields(seen, made, asked);
    check_letter_case(seen, made);
    if (!seen.unnamed.empty()) refuse_unnamed(seen, made);
    check_zero(seen, made);
}

} // namespace cli

#include "map_file/faults.hpp"
#include "text_tools.hpp"

namespace cli {
namespace {

std::string place_of(const field_use& field) {
    return field.source->name() + ", at row " + std::to_string(field.at.row) + ", column " +
           std::to_string(field.at.column);
}

// Options that name less than they seem to.

/// In a table of single letters, --hazard HX would name nothing.
void check_whole_fields(const survey& seen, const std::vector<field_use>& fields) {
    if (seen.made.is_picture || seen.has_long_field) return;
    for (const marking& each : seen.asked.markings) {
        if (each.where.square || is_one_letter(each.where.name)) continue;
        const std::vector<std::string> letters = letters_of(each.where.name);
        // A number such as 100 may be a field that this file happens not to have, unless its digits have no other rule.
        const bool is_number = number_in(each.where.name).has_value();
        std::vector<field_use> meant = fields;
        std::erase_if(meant, [&](const field_use& field) {
            return std::ranges::count(letters, field.text) == 0 || (is_number && seen.made.named.has(field.text));
        });
        if (meant.empty()) continue;
        const auto as_option = [&](const field_use& field) { return each.option() + ' ' + in_quotes(field.text); };
        refuse(place_of(meant.front()) + ": in a table an option names one whole field, so " + each.option() + ' ' +
               in_quotes(each.where.name) + " does not name " + in_quotes(meant.front().text) + "; write " +
               joined(meant, " ", as_option));
    }
}

/// --hazard f would name nothing in a map that has F, which is ground by default.
void check_letter_case(const survey& seen, const std::vector<field_use>& fields) {
    for (const square_name& name : seen.made.named.all()) {
        if (name.option == nullptr || std::ranges::count(fields, name.text, &field_use::text) != 0) continue;
        for (const field_use& field : fields) {
            if (field.text.size() != name.text.size() || lowered(field.text) != lowered(name.text)) continue;
            if (seen.made.named.has(field.text) &&
                (seen.made.named.option_for(field.text) != nullptr || name.option->is_plain_ground()))
                continue;
            refuse(place_of(field) + ": the map has " + in_quotes(field.text) + ", but " + name.option->option() +
                   " names " + in_quotes(name.text) + ", which is in the other case");
        }
    }
}

/// Where some other number is the floor, as in an occupancy grid, 0 is often a wall.
void check_zero(const survey& seen) {
    const field_use* zero = nullptr;
    const field_use* floor = nullptr;
    for (const field_use& field : seen.named) {
        const marking* const option = seen.made.named.option_for(field.text);
        if (option == nullptr && number_in(field.text)) zero = &field;
        if (option != nullptr && option->is_plain_ground() && number_in(field.text)) floor = &field;
    }
    if (zero == nullptr || floor == nullptr) return;
    refuse(place_of(*zero) + ": 0 has no rule, since --ground names another number, " + std::string{floor->text} +
           "; name it with --wall 0, --hazard 0 or --ground 0");
}

// Squares with no rule.

std::string name_of(const field_use& field) {
    if (field.text == empty_field) return "an empty field";
    return (is_one_letter(field.text) ? "the letter " : "the field ") + in_quotes(field.text);
}

/// To name such a field would give another map than was meant.
void refuse_other_layouts(const survey& seen, const field_use& field) {
    refuse_brackets(seen, *field.source);
    refuse_encoding_or_quotes(seen, *field.source);
    if (could_be_thousands(field.text))
        refuse(place_of(field) + ": the comma in " + in_quotes(field.text) + " could mark thousands or decimals; " +
               "write the number without it, or save the file with semicolons between its fields");
    const std::int32_t columns = seen.made.size.column;
    const bool is_mark = seen.made.is_picture && field.text.size() == 1 && contains("|:/", field.text[0]);
    if (is_mark && columns > 2 && std::ranges::count(field.source->text(), field.text[0]) >= columns / 2)
        refuse(field.source->name() + " has " + in_quotes(field.text) +
               " between its squares, and only commas, semicolons, tabs and spaces are separators");
    if (columns == 1 && !is_one_letter(field.text) && !number_in(field.text))
        refuse(field.source->name() + " has a whole row in one field: " + in_quotes(trimmed(field.source->text())) +
               "; leave only the rows' letters");
}

/// A few fields with no rule are typing mistakes, and dropping their column would give a different map.
bool first_column_is_mostly_unnamed(const survey& seen) {
    const auto is_unnamed = [&](const line& row) { return !seen.made.named.has(seen.file.field(row, 0)); };
    return seen.unnamed.size() > 1 && 2 * std::ranges::count_if(seen.rows, is_unnamed) > std::ssize(seen.rows);
}

[[noreturn]] void refuse_unnamed(const survey& seen) {
    for (const field_use& field : seen.unnamed) refuse_other_layouts(seen, field);
    const field_use& first = seen.unnamed.front();
    std::string fault = place_of(first) + ": " + name_of(first) + " has no rule";
    for (const field_use& field : std::span{seen.unnamed}.subspan(1))
        fault += ", and nor has " + name_of(field) + " on " + field.source->name();
    fault += seen.unnamed.size() == 1 ? "; name it" : "; name each";
    fault += " with --ground, --hazard, --wall or --goal";
    if (std::ranges::count(seen.unnamed, empty_field, &field_use::text) != 0)
        fault += ", an empty one as in --ground ' '";

    const auto is_on_left = [](const field_use& field) { return field.at.row == 0 || field.at.column == 0; };
    if (seen.unnamed.back().at.row == 0 && seen.rows.size() > 1) {
        if (const auto skip = skip_option(seen, 1)) fault += ", or if that line is a title or labels, give " + *skip;
    } else if (std::ranges::all_of(seen.unnamed, is_on_left) && first_column_is_mostly_unnamed(seen)) {
        fault += ", or if they are labels, give --labels left or both";
    }
    refuse(fault);
}

} // namespace

void check_rules(const survey& seen) {
    std::vector<field_use> fields = seen.named;
    fields.insert(fields.end(), seen.unnamed.begin(), seen.unnamed.end());
    check_whole_fields(seen, fields);
    check_letter_case(seen, fields);
    if (!seen.unnamed.empty()) refuse_unnamed(seen);
    check_zero(seen);
}

} // namespace cli

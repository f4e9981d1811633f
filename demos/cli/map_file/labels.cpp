#include "map_file/labels.hpp"
#include "text_tools.hpp"

namespace cli {
namespace {

/// Fewer fields than this could count up by chance.
constexpr std::size_t least_labels = 3;

/// The name of a spreadsheet's column, in lower case: a to z, and then aa.
std::string column_name(std::size_t index) {
    std::string name;
    for (std::size_t rest = index + 1; rest != 0; rest = (rest - 1) / 26)
        name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % 26));
    return name;
}

/// Fields that count up from 0 or 1, perhaps after a prefix as in V1, or that run A, B, C.
struct label_run {
    std::size_t length = 0; ///< 0 if the fields are not such a run.
    bool has_rule = false;  ///< Some of them could be squares.
};

template <class FieldAt>
label_run run_of(std::size_t count, const names& named, const FieldAt& field_at) {
    if (count == 0) return {};
    const std::string_view first = field_at(0);
    const bool is_lettered = !is_digit(first.back());
    const std::string prefix{first.substr(0, first.size() - 1)};
    // Numbers such as 10, 11, 12 or -1, -2, -3 are not labels with a prefix.
    if (!is_lettered && !prefix.empty() && (is_digit(prefix.back()) || number_in(first))) return {};
    label_run run{count};
    for (std::size_t index = 0; index != count; ++index) {
        const std::string_view field = field_at(index);
        const std::size_t number = index + (first.back() == '0' ? 0 : 1);
        if (is_lettered ? lowered(field) != column_name(index) : field != prefix + std::to_string(number)) return {};
        if (named.fields.has(field)) run.has_rule = true;
    }
    return run;
}

/// The run of labels in a line, after skipping some of its first fields.
label_run run_across(const sheet& file, const line& top, std::size_t skipped) {
    const std::size_t count = top.style == separators::none ? 0 : top.width - skipped;
    return run_of(count, file.named, [&](std::size_t index) { return file.field(top, skipped + index); });
}

/// The first field of each line.
label_run run_down(const sheet& file, line_span lines) {
    if (std::ranges::any_of(lines, [](const line& each) { return each.style == separators::none; })) return {};
    return run_of(lines.size(), file.named, [&](std::size_t index) { return file.field(lines[index], 0); });
}

bool has_empty_corner(const sheet& file, const line& top) {
    return file.field(top, 0) == empty_field;
}

/// R writes a label for each column of squares, and none for the column of labels.
bool lacks_corner(const sheet& file, const line& top, std::size_t width) {
    const std::size_t least = number_in(file.field(top, 0)) ? least_labels : 2;
    return top.width + 1U == width && run_across(file, top, 0).length >= least;
}

label_sides unless_squares(label_sides sides, bool could_be_squares, const line& top) {
    if (!could_be_squares) return sides;
    const std::string column = "the first column from " + top.name() + " on";
    const std::string which = sides == label_sides::left ? column : top.name();
    refuse(which + (sides == label_sides::both ? " and the first column" : "") +
           " could be labels or squares; say which with --labels " + word_for(sides) + " or --labels none");
}

} // namespace

bool looks_like_labels(const sheet& file, line_span lines) {
    const line& top = lines.front();
    if (top.width != lines.back().width) return lacks_corner(file, top, lines.back().width);
    return run_across(file, top, 0).length >= least_labels || run_across(file, top, 1).length >= least_labels;
}

bool could_be_title_above_labels(const sheet& file, line_span lines, label_sides sides) {
    if (lines.size() < 3) return false;
    const line& top = lines.front();
    if (has_empty_corner(file, top) || run_across(file, top, 0).length > 1 || run_across(file, top, 1).length > 1)
        return false;
    const line_span rest = lines.subspan(1);
    if (sides == label_sides::top) return looks_like_labels(file, rest);
    // If the labels of the rows start on the second line, that line is a row.
    if (run_down(file, rest).length != 0) return false;
    return has_empty_corner(file, rest.front()) || run_across(file, rest.front(), 1).length != 0;
}

void check_title(const sheet& file, const line& title, line_span rows) {
    if (rows.size() >= least_labels || title.width + 1U != rows.back().width || title.style != rows.back().style)
        return;
    unless_squares(label_sides::both, run_down(file, rows).has_rule, title);
}

label_sides labels_of(const sheet& file, line_span lines) {
    if (lines.size() < 2) return label_sides::none;
    const line& top = lines.front();
    const label_run below = run_down(file, lines.subspan(1));
    if (top.width != lines[1].width) {
        // A short first row may be a mistake, so the rows must be labelled too. One with other separators may be a
        // title.
        if (!lacks_corner(file, top, lines[1].width) || below.length == 0) return label_sides::none;
        return unless_squares(label_sides::both, below.has_rule && top.style != lines.back().style, top);
    }

    if (const label_run whole = run_across(file, top, 0); whole.length >= least_labels) {
        if (below.length < least_labels) return unless_squares(label_sides::top, whole.has_rule, top);
        return unless_squares(label_sides::both, whole.has_rule || below.has_rule, top);
    }
    const label_run beside = run_across(file, top, 1);
    // A line with other separators than the rows have may be a title.
    if (has_empty_corner(file, top) && !file.rules.has_empty_squares && beside.length != 0)
        return unless_squares(label_sides::both, top.style != lines.back().style, top);
    if (beside.length >= least_labels && (has_empty_corner(file, top) || below.length != 0)) {
        const bool has_rule = beside.has_rule || below.has_rule || file.named.fields.has(file.field(top, 0));
        return unless_squares(label_sides::both, has_rule, top);
    }
    const label_run left = run_down(file, lines);
    if (left.length < least_labels || top.width < 2) return label_sides::none;
    return unless_squares(label_sides::left, left.has_rule, top);
}

} // namespace cli

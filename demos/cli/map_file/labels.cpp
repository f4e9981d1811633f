#include "labels.hpp"
#include "../text_tools.hpp"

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

/// Some fields in turn, as long as they count up from 0 or 1, perhaps after a prefix as in V1, or run A, B, C.
class label_run {
public:
    explicit label_run(const names& named) : named_{named} {}

    /// False once the run is broken.
    bool add(std::string_view field) {
        if (count_ == 0) begin(field);
        is_whole_ = is_whole_ && (is_lettered_ ? lowered(field) == column_name(count_)
                                               : field == prefix_ + std::to_string(first_ + count_));
        if (!named_.fields.has(field)) has_unnamed_ = true;
        ++count_;
        return is_whole_;
    }

    [[nodiscard]] bool has_at_least(std::size_t count) const { return is_whole_ && count_ >= count; }
    [[nodiscard]] bool has_unnamed() const { return has_unnamed_; }

private:
    const names& named_;
    std::string prefix_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    bool is_lettered_ = false;
    bool is_whole_ = true;
    bool has_unnamed_ = false;

    void begin(std::string_view field) {
        is_lettered_ = !is_digit(field.back());
        prefix_ = field.substr(0, field.size() - 1);
        first_ = field.back() == '0' ? 0 : 1;
        // Numbers such as 10, 11, 12 or -1, -2, -3 are not labels with a prefix.
        is_whole_ = is_lettered_ || prefix_.empty() || !(is_digit(prefix_.back()) || number_in(field));
    }
};

/// The fields of a line, after the first so many.
label_run run_across(const line& top, std::size_t skipped, const dialect& rules) {
    label_run run{rules.named};
    field_reader fields{top, rules};
    if (fields.style() == separators::none) return run;
    for (std::size_t count = 0; count != skipped; ++count) fields.next();
    std::optional<std::string_view> field = fields.next();
    while (field && run.add(*field)) field = fields.next();
    return run;
}

/// The first field of each line.
label_run run_down(line_span lines, const dialect& rules) {
    label_run run{rules.named};
    for (const line& each : lines) {
        field_reader fields{each, rules};
        if (fields.style() == separators::none) return label_run{rules.named};
        if (!run.add(*fields.next())) break;
    }
    return run;
}

[[noreturn]] void ask_for_labels(const std::string& which, const char* side) {
    refuse(which + " could be labels or squares; say which with --labels " + side + " or --labels none");
}

bool has_left_labels(line_span lines, const dialect& rules, const char* side) {
    const label_run left = run_down(lines, rules);
    if (!left.has_at_least(least_labels) || count_fields(lines.front(), rules) < 2) return false;
    if (!left.has_unnamed()) ask_for_labels("the first fields from " + lines.front().name() + " on", side);
    return true;
}

/// A line that starts with a corner labels the columns, and the column under the corner labels the rows.
bool has_corner(line_span lines, const dialect& rules) {
    const std::string corner{*field_reader{lines.front(), rules}.next()};
    const label_run top = run_across(lines.front(), 1, rules);
    if (corner == empty_field && !rules.has_empty_squares) return top.has_at_least(1);
    if (!top.has_at_least(least_labels)) return false;
    const label_run left = run_down(lines.subspan(1), rules);
    if (corner != empty_field && !left.has_at_least(1)) return false;
    if (rules.named.fields.has(corner) && !top.has_unnamed() && !(left.has_at_least(1) && left.has_unnamed()))
        ask_for_labels(lines.front().name() + " and the first column", "both");
    return true;
}

} // namespace

bool is_short_heading(const line& top, std::size_t width, const dialect& rules) {
    const label_run run = run_across(top, 0, rules);
    if (!run.has_at_least(2) || count_fields(top, rules) + 1 != width) return false;
    return run.has_at_least(least_labels) || !number_in(*field_reader{top, rules}.next());
}

label_sides labels_of(line_span lines, const dialect& rules) {
    if (lines.size() < 2) return label_sides::none;
    const line_span below = lines.subspan(1);
    const std::size_t width = count_fields(below.front(), rules);
    // A short first row may be a slip, so the rows must be labelled too.
    if (is_short_heading(lines.front(), width, rules))
        return run_down(below, rules).has_at_least(1) ? label_sides::both : label_sides::none;
    if (count_fields(lines.front(), rules) != width) return label_sides::none;

    const label_run top = run_across(lines.front(), 0, rules);
    if (top.has_at_least(least_labels)) {
        if (!top.has_unnamed()) ask_for_labels("the fields of " + lines.front().name(), "top");
        return has_left_labels(below, rules, "both, --labels top") ? label_sides::both : label_sides::top;
    }
    if (has_corner(lines, rules)) return label_sides::both;
    return has_left_labels(lines, rules, "left") ? label_sides::left : label_sides::none;
}

} // namespace cli

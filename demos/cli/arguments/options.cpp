#include "arguments/options.hpp"
#include "text_tools.hpp"

namespace cli {
namespace {

/// A whole number, which a comma may follow.
bool is_number(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    if (text.ends_with(',')) text.remove_suffix(1);
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// Whether a value is, or starts with, some numbers for a square or a leap. Otherwise it is a name or a threshold.
bool has_numbers(const word& value, bool has_names) {
    if (value.given_to->value != takes::square_or_names || !has_names) return true;
    const std::size_t comma = value.text.find(',');
    return comma != std::string::npos && comma != 0 && is_digit(value.text[comma - 1]);
}

[[noreturn]] void refuse_loose_word(const word& value, const std::string& loose) {
    const std::string name = value.given_to->name;
    refuse(in_quotes(loose) + " after " + name + ' ' + in_quotes(value.text) +
           " could be a part of that option or of the problem; write " + name +
           " before each of its values, with commas inside them, and put N, K and the square first");
}

} // namespace

std::vector<word> with_whole_values(const std::vector<word>& words, bool has_names) {
    std::vector<word> whole;
    bool was_spaced = false; // The last value has been put together from numbers with no comma between them.
    for (const word& next : words) {
        word* const value =
            next.is_of_problem && !whole.empty() && whole.back().given_to != nullptr ? &whole.back() : nullptr;
        if (value == nullptr || !has_numbers(*value, has_names)) {
            whole.push_back(next);
            was_spaced = false;
            continue;
        }
        const takes form = value->given_to->value;
        const bool has_commas = contains(next.text, ',') && next.text.find_first_of("xX ") == std::string::npos;
        if (value->text.ends_with(',')) {
            value->text += next.text;
        } else if (form != takes::claim && is_number(value->text) && is_number(next.text)) {
            value->text += ',' + next.text;
            was_spaced = true;
        } else if ((form != takes::claim && has_commas) || (form == takes::leap && was_spaced)) {
            refuse_loose_word(*value, next.text);
        } else {
            whole.push_back(next);
        }
    }
    return whole;
}

} // namespace cli

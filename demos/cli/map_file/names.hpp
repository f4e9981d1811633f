// What the options name in a map file: letters if it is a picture, and whole fields if it is a table.
#pragma once

#include "request.hpp"

#include <map>

namespace cli {

/// An empty field has this text, since naming the space is what makes it a square.
inline constexpr std::string_view empty_field = " ";

/// The value of a field that is a finite number.
std::optional<double> number_in(std::string_view field);

/// The letters that an option names in a picture. In "H, X" the comma and the space only separate.
std::vector<std::string> letters_of(std::string_view name);

/// A letter or a field that has a rule.
struct square_name {
    std::string text;
    const marking* option = nullptr; ///< The last option that names it, or null if it is ground by default.
};

/// The names that the options give rules to. It refers to the markings that it was made from.
class name_list {
public:
    enum class of : std::uint8_t { letters, fields };

    name_list(of kind, const std::vector<marking>& markings);

    /// The index of a field's name, if it has one. Among fields, numbers compare by value.
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view field) const;
    [[nodiscard]] bool has(std::string_view field) const { return find(field).has_value(); }

    /// Null for a field that is ground by default, or that has no rule.
    [[nodiscard]] const marking* option_for(std::string_view field) const {
        const std::optional<std::uint32_t> index = find(field);
        return index ? names_[*index].option : nullptr;
    }

    [[nodiscard]] const std::vector<square_name>& all() const { return names_; }

private:
    std::vector<square_name> names_;
    std::map<std::string, std::uint32_t, std::less<>> by_text_;
    std::map<double, std::uint32_t> by_value_;
    bool compares_numbers_;

    void add(const std::string& text, const marking* option);
};

/// Until a file's rows have been found, it is not known which of the two it is.
struct names {
    name_list letters;
    name_list fields;

    explicit names(const std::vector<marking>& markings)
        : letters{name_list::of::letters, markings}, fields{name_list::of::fields, markings} {}

    /// Whether each letter of the text has a rule.
    [[nodiscard]] bool has_each_letter(std::string_view text) const;
};

} // namespace cli

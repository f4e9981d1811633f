// What the options name, among the letters or the fields of a file.
#pragma once

#include "../request.hpp"
#include "fields.hpp"

#include <set>

namespace cli {

/// How an option such as --wall 395 is taken.
enum class options_name : std::uint8_t {
    letters,     ///< It names 3, 9 and 5. This is so while every square in the file is one letter.
    whole_fields ///< It names 395.
};

class naming {
public:
    explicit naming(const std::vector<marking>& markings) {
        for (const char letter : letters_) fields_.insert(value_of(std::string{letter}));
        for (const marking& each : markings) {
            if (each.square) continue;
            letters_ += each.letters;
            fields_.insert(value_of(each.typed));
        }
    }

    [[nodiscard]] const std::string& letters() const { return letters_; }
    [[nodiscard]] bool has_letter(char letter) const { return letters_.find(letter) != std::string::npos; }

    [[nodiscard]] bool has(const std::string& field, options_name taken) const {
        if (taken == options_name::whole_fields) return fields_.contains(value_of(field));
        return is_letter(field) && has_letter(field[0]);
    }

private:
    std::string letters_ = default_ground;
    std::set<field_value> fields_;
};

} // namespace cli

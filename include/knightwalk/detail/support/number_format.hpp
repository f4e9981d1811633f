// The options in a std::format field for one of our numbers. They are a string's, except that a precision is
// significant digits. A string's formatter would cut the text to that length, so these are read here.
#pragma once

#include "integer.hpp"

#include <version>

// libc++ 17 and 18 have std::format, but do not say so with the standard's macro.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#define KNIGHTWALK_DETAIL_HAS_FORMAT

#include <format>
#include <string>
#include <string_view>

namespace knightwalk::detail {

/// A width or a precision: left out, written in the field, or taken from an argument.
class format_count {
public:
    using iterator = std::format_parse_context::iterator;

    [[nodiscard]] constexpr bool is_given() const noexcept { return is_argument_ || written_ >= 0; }

    /// Returns the place after the count. It returns `at` if there is none.
    constexpr iterator parse(iterator at, std::format_parse_context& context) {
        if (at == context.end() || *at != '{') return parse_number(at, context.end());
        const iterator closing = parse_number(at + 1, context.end());
        if (closing == context.end() || *closing != '}') return at;
        is_argument_ = true;
        if (written_ < 0) {
            written_ = static_cast<int32>(context.next_arg_id());
        } else {
            context.check_arg_id(static_cast<size_t>(written_));
        }
        return closing + 1;
    }

    template <class Context>
    [[nodiscard]] int32 value(Context& context) const {
        const int32 count = is_argument_ ? argument_in(context) : written_;
        // Passing a bad count as a width makes the standard library report it, as it would for a string.
        if (count < 0) static_cast<void>(std::vformat("{:{}}", std::make_format_args(count, count)));
        return count;
    }

private:
    int32 written_ = -1; // The count, or the index of its argument.
    bool is_argument_ = false;

    /// An argument that is not an integer gives -1.
    template <class Context>
    [[nodiscard]] int32 argument_in(Context& context) const {
        const auto as_count = []<class T>([[maybe_unused]] const T& given) -> int32 {
            if constexpr (integer<T>) {
                return argument{given}.value;
            } else {
                return -1;
            }
        };
        auto given = context.arg(static_cast<size_t>(written_));
        if constexpr (requires { given.visit(as_count); }) {
            return given.visit(as_count);
        } else {
            return std::visit_format_arg(as_count, given);
        }
    }

    constexpr iterator parse_number(iterator at, iterator end) noexcept {
        for (; at != end && *at >= '0' && *at <= '9' && written_ < 100'000'000; ++at)
            written_ = 10 * larger<int32>(written_, 0) + (*at - '0');
        return at;
    }
};

class number_format {
public:
    format_count precision;

    /// Stops at the first character that does not belong, which std::format reports unless it closes the field.
    constexpr auto parse(std::format_parse_context& context) {
        const std::string_view field{context.begin(), context.end()};
        alignment_ = field.substr(0, alignment_length(field));
        auto at = context.begin() + std::ssize(alignment_);
        if (at != context.end() && *at != '0') at = width_.parse(at, context);
        if (at != context.end() && *at == '.') {
            const auto after = precision.parse(at + 1, context);
            if (after != at + 1) at = after;
        }
        if (at != context.end() && (*at == 's' || *at == '?')) {
            presentation_ = field.substr(static_cast<size_t>(at - context.begin()), 1);
            ++at;
        }
        return at;
    }

    /// Writes the text with every option but the precision.
    template <class Context>
    auto write(const std::string& text, Context& context) const {
        std::string field = "{:";
        field += alignment_;
        if (width_.is_given() && width_.value(context) != 0) field += std::to_string(width_.value(context));
        field += presentation_;
        field += '}';
        return std::vformat_to(context.out(), field, std::make_format_args(text));
    }

private:
    std::string_view alignment_; // Includes the fill character.
    format_count width_;
    std::string_view presentation_;

    /// A fill is one character, which may take several bytes of UTF-8.
    [[nodiscard]] static constexpr size_t alignment_length(std::string_view field) noexcept {
        const auto aligns = [field](size_t at) {
            return at < field.size() && (field[at] == '<' || field[at] == '^' || field[at] == '>');
        };
        if (field.starts_with('}') || field.starts_with('{')) return 0;
        size_t fill = 1;
        while (fill < field.size() && (static_cast<uint8_t>(field[fill]) & 0xC0) == 0x80) ++fill;
        if (aligns(fill)) return fill + 1;
        return aligns(0) ? 1 : 0;
    }
};

} // namespace knightwalk::detail
#endif

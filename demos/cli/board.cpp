#include "board.hpp"
#include "map_file/map_file.hpp"

#include <knightwalk/invalid_input.hpp>

namespace cli {
namespace {

template <class Where>
kw::rule rule_for(kw::square_kind kind, const Where& where, std::span<const kw::leap> leaps) {
    if (kind == kw::square_kind::hazard) return kw::hazard(where);
    if (kind == kw::square_kind::wall) return kw::wall(where);
    if (kind == kw::square_kind::goal) return kw::goal(where);
    return kw::ground(where, leaps);
}

void find_lettered_squares(request& asked) {
    if (asked.square_letter != 0) asked.square = square_of_letter(asked, asked.square_letter);
    if (asked.from_letter != 0) asked.from = square_of_letter(asked, asked.from_letter);
}

void check_on_board(const request& asked, const std::optional<kw::square>& at) {
    if (at && (at->row < 0 || at->row >= asked.rows || at->column < 0 || at->column >= asked.columns))
        throw kw::invalid_input{kw::error::square_off_board};
}

} // namespace

any_walk walk_of(const request& asked) {
    const auto& own = asked.walker == piece::king ? kw::king : kw::knight;
    return {asked.rows, asked.columns, asked.leaps.empty() ? std::vector(own.begin(), own.end()) : asked.leaps,
            asked.blocked};
}

map_holder::map_holder(const request& asked)
    : picture_{asked.picture}, edge_{asked.edge}, leaps_{walk_of(asked).leaps} {
    if (!asked.map_file) {
        if (std::int64_t{asked.rows} * asked.columns > kw::limits::squares)
            throw kw::invalid_input{kw::error::past_squares_limit};
        const std::string line = std::string(static_cast<std::size_t>(asked.columns), '.') + '\n';
        for (std::int32_t row = 0; row != asked.rows; ++row) picture_ += line;
    }
    rules_.emplace_back(kw::ground(default_ground, leaps_));
    // Squares of one kind that follow each other make one rule, so that there can be any number of them.
    squares_.reserve(asked.markings.size());
    for (auto each = asked.markings.begin(); each != asked.markings.end();) {
        const marking& first = *each;
        const std::vector<kw::leap>& leaps = first.leaps.empty() ? leaps_ : first.leaps;
        if (!first.square) {
            rules_.push_back(rule_for(first.kind, first.letters, leaps));
            ++each;
            continue;
        }
        const std::size_t start = squares_.size();
        for (; each != asked.markings.end() && each->square && each->kind == first.kind && each->leaps == first.leaps;
             ++each)
            squares_.push_back(*each->square);
        rules_.push_back(rule_for(first.kind, std::span<const kw::square>{squares_}.subspan(start), leaps));
    }
    rules_.emplace_back(kw::hazard(asked.blocked));
}

any_map map_holder::map() const {
    return kw::grid_map(std::span<const char>{picture_}, edge_, std::span<const kw::rule>{rules_});
}

std::vector<kw::square_kind> kinds_of(const request& asked) {
    // To find a square's kind is to go through every square that is listed. So each square is first asked of a map that
    // lists none, and only the listed ones are asked of the whole map.
    request by_letters = asked;
    by_letters.blocked.clear();
    std::erase_if(by_letters.markings, [](const marking& each) { return each.square.has_value(); });
    const map_holder letters_holder{by_letters};
    const any_map letters = letters_holder.map();
    std::vector<kw::square_kind> kinds;
    for (std::int32_t row = 0; row != asked.rows; ++row) {
        for (std::int32_t column = 0; column != asked.columns; ++column) kinds.push_back(letters.kind_at(row, column));
    }

    const map_holder holder{asked};
    const any_map map = holder.map();
    std::vector<kw::square> listed = asked.blocked;
    for (const marking& each : asked.markings) {
        if (each.square) listed.push_back(*each.square);
    }
    for (const kw::square& at : listed) *(kinds.begin() + at.row * asked.columns + at.column) = map.kind_at(at);
    return kinds;
}

void load_board(request& asked) {
    if (asked.map_file) {
        read_map_file(asked);
        find_lettered_squares(asked);
        const map_holder holder{asked};
        const auto problem = holder.map().problem();
        if (problem.error != kw::error::none) throw kw::invalid_input{problem};
    }
    if (asked.rows < 1 || asked.columns < 1) throw kw::invalid_input{kw::error::board_too_small};
    check_on_board(asked, asked.square);
    check_on_board(asked, asked.from);
    for (const claim& each : asked.claims) check_on_board(asked, each.square);
}

} // namespace cli

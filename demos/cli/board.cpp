#include "board.hpp"

#include <knightwalk/invalid_input.hpp>

#include <cerrno>
#include <fstream>
#include <iostream>
#include <locale>
#include <regex>

namespace cli {
namespace {

constexpr std::streamsize most_bytes = 1 << 24;
constexpr const char* default_ground = ".SF0";

std::string read_file(const std::string& name) {
    std::ifstream file;
    if (name != "-") file.open(name, std::ios::binary);
    std::istream& in = name == "-" ? std::cin : file;
    std::string text(most_bytes + 1, '\0');
    if (!in || in.read(text.data(), most_bytes + 1).bad())
        throw std::system_error{errno, std::generic_category(), "cannot read '" + name + "'"};
    if (in.gcount() > most_bytes) throw std::invalid_argument{"'" + name + "' is past the limit of 16 MiB for a map"};
    text.resize(static_cast<std::size_t>(in.gcount()));
    return text;
}

/// Takes the header off one of Moving AI's files, and returns the size that it states.
std::optional<kw::square> take_header(std::string& text) {
    static const std::regex header{"^(?:\xEF\xBB\xBF)?"
                                   R"(\s*type\s+\S+\s+height\s+(\d{1,9})\s+width\s+(\d{1,9})\s+map[ \t]*[\r\n])",
                                   std::regex::icase};
    const std::string start = text.substr(0, 200);
    std::smatch parts;
    if (!std::regex_search(start, parts, header)) return std::nullopt;
    text.erase(0, static_cast<std::size_t>(parts.length()));
    return kw::square{std::stoi(parts[1]), std::stoi(parts[2])};
}

void refuse_if_bad(const any_map& map) {
    const auto problem = map.problem();
    if (problem.error == kw::error::none) return;
    if (problem.error == kw::error::space_without_rule)
        throw std::invalid_argument{kw::invalid_input{problem}.what() + std::string{"; name it as in --ground ' '"}};
    if (problem.error != kw::error::letter_without_rule) throw kw::invalid_input{problem};
    const std::string cause = kw::invalid_input{problem}.what();
    throw std::invalid_argument{cause + (std::isgraph(problem.letter, std::locale::classic())
                                             ? "; name it with --ground, --hazard, --wall or --goal"
                                             : ", a control character; save the map as plain ASCII text")};
}

template <class Where>
kw::rule rule_for(kw::square_kind kind, const Where& where, std::span<const kw::leap> leaps) {
    if (kind == kw::square_kind::hazard) return kw::hazard(where);
    if (kind == kw::square_kind::wall) return kw::wall(where);
    if (kind == kw::square_kind::goal) return kw::goal(where);
    return kw::ground(where, leaps);
}

/// The same picture with no separators, in which a map finds any square at once.
std::string evenly_laid_out(const request& asked) {
    std::string named = default_ground;
    for (const marking& each : asked.markings) named += each.square ? "" : each.letters;
    std::string even;
    std::int32_t column = 0;
    for (const char letter : asked.picture) {
        const bool can_be_letter = letter != '\n' && letter != '\r' && static_cast<unsigned char>(letter) < 128;
        if (!can_be_letter || named.find(letter) == std::string::npos) continue;
        even += letter;
        column = (column + 1) % asked.columns;
        if (column == 0) even += '\n';
    }
    return even;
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
        asked.picture = read_file(*asked.map_file);
        const std::optional<kw::square> stated = take_header(asked.picture);
        const map_holder holder{asked};
        const any_map map = holder.map();
        refuse_if_bad(map);
        asked.rows = map.rows;
        asked.columns = map.columns;
        asked.picture = evenly_laid_out(asked);
        if (stated && *stated != kw::square{map.rows, map.columns}) {
            throw std::invalid_argument{"the map's header says " + std::to_string(stated->row) + " x " +
                                        std::to_string(stated->column) + ", but the map is " +
                                        std::to_string(map.rows) + " x " + std::to_string(map.columns)};
        }
    }
    if (asked.rows < 1 || asked.columns < 1) throw kw::invalid_input{kw::error::board_too_small};
    for (const std::optional<kw::square>& at : {asked.square, asked.from}) {
        if (at && (at->row < 0 || at->row >= asked.rows || at->column < 0 || at->column >= asked.columns))
            throw kw::invalid_input{kw::error::square_off_board};
    }
}

} // namespace cli

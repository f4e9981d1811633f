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
kw::rule rule_for(const std::string& kind, const Where& where, std::span<const kw::leap> leaps) {
    if (kind == "ground") return kw::ground(where, leaps);
    if (kind == "wall") return kw::wall(where);
    return kind == "goal" ? kw::rule{kw::goal(where)} : kw::rule{kw::hazard(where)};
}

} // namespace

any_walk walk_of(const request& asked) {
    const auto& piece = asked.piece == "king" ? kw::king : kw::knight;
    return {asked.rows, asked.columns, asked.leaps.empty() ? std::vector(piece.begin(), piece.end()) : asked.leaps,
            asked.blocked};
}

map_holder::map_holder(const request& asked, const std::string& only)
    : picture_{asked.picture}, edge_{asked.edge == "wrap"     ? kw::edge::wrap
                                     : asked.edge == "bounce" ? kw::edge::bounce
                                                              : kw::edge::fall},
      leaps_{walk_of(asked).leaps} {
    if (!asked.map_file) {
        if (std::int64_t{asked.rows} * asked.columns > kw::limits::squares)
            throw kw::invalid_input{kw::error::past_squares_limit};
        for (std::int32_t row = 0; row != asked.rows; ++row)
            picture_.append(static_cast<std::size_t>(asked.columns), '.') += '\n';
    }
    const auto add = [&](const std::string& kind, const auto& where, const std::vector<kw::leap>& leaps) {
        rules_.push_back(rule_for(only.empty()   ? kind
                                  : kind == only ? "goal"
                                                 : "hazard",
                                  where, leaps.empty() ? leaps_ : leaps));
    };
    add("ground", std::string{".SF0"}, leaps_);
    // Squares of one kind that follow each other make one rule, so that there can be any number of them.
    squares_.reserve(asked.markings.size());
    for (auto each = asked.markings.begin(); each != asked.markings.end();) {
        const marking& first = *each;
        const std::size_t start = squares_.size();
        for (; each != asked.markings.end() && each->square && each->kind == first.kind && each->leaps == first.leaps;
             ++each)
            squares_.push_back(*each->square);
        if (first.square)
            add(first.kind, std::span<const kw::square>{squares_}.subspan(start), first.leaps);
        else
            add(first.kind, each++->letters, first.leaps);
    }
    add("hazard", std::span<const kw::square>{asked.blocked}, leaps_);
}

any_map map_holder::map() const {
    return kw::grid_map(std::span<const char>{picture_}, edge_, std::span<const kw::rule>{rules_});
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

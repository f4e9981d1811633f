#include "map_file.hpp"
#include "fault.hpp"
#include "reading.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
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

/// Takes the header off one of Moving AI's files, and returns the size that it states. Its line ends stay, so that
/// the other lines keep their numbers.
std::optional<kw::square> take_header(std::string& text) {
    static const std::regex header{"^(?:\xEF\xBB\xBF)?"
                                   R"(\s*type\s+\S+\s+height\s+(\d{1,9})\s+width\s+(\d{1,9})\s+map[ \t]*[\r\n])",
                                   std::regex::icase};
    const std::string start = text.substr(0, 200);
    std::smatch parts;
    if (!std::regex_search(start, parts, header)) return std::nullopt;
    std::string line_ends = parts.str();
    std::erase_if(line_ends, [](char letter) { return letter != '\n' && letter != '\r'; });
    text.replace(0, static_cast<std::size_t>(parts.length()), line_ends);
    return kw::square{std::stoi(parts[1]), std::stoi(parts[2])};
}

void give_options_their_letters(request& asked, const reading& read) {
    asked.has_long_fields = true;
    for (marking& each : asked.markings) {
        const auto found = read.letters.find(value_of(each.typed));
        each.letters = found == read.letters.end() ? "" : std::string{found->second};
    }
    for (const auto& [value, letter] : read.letters) {
        if (value != value_of({letter})) asked.stand_ins += letter;
    }
}

/// An occupancy grid with no 100 in it has only one-letter fields, so --wall 100 would make a wall of every 0.
void warn_of_numbers_taken_as_letters(request& asked) {
    for (const marking& each : asked.markings) {
        const bool has_zero = each.typed.find('0') != std::string::npos;
        if (each.square || each.kind == kw::square_kind::ground || is_letter(each.typed)) continue;
        if (!is_number(each.typed) || !has_zero) continue;
        asked.warnings.push_back("every square of the map is one letter, so --" + word_for(each.kind) + ' ' +
                                 each.typed + " names each of its letters, and 0 is one");
    }
}

} // namespace

void read_map_file(request& asked) {
    std::string text = read_file(*asked.map_file);
    const std::optional<kw::square> stated = take_header(text);
    const naming names{asked.markings};
    const std::optional<reading> read = try_to_read(text, names);
    if (!read) {
        const std::string file = *asked.map_file == "-" ? "the map" : '\'' + *asked.map_file + '\'';
        throw std::invalid_argument{"in " + file + ", " + fault_in(text, names)};
    }
    if (stated && *stated != kw::square{read->rows, read->columns}) {
        throw std::invalid_argument{"the map's header says " + std::to_string(stated->row) + " x " +
                                    std::to_string(stated->column) + ", but the map is " + std::to_string(read->rows) +
                                    " x " + std::to_string(read->columns)};
    }
    asked.rows = read->rows;
    asked.columns = read->columns;
    asked.picture = read->picture;
    if (read->letters.empty()) {
        warn_of_numbers_taken_as_letters(asked);
    } else {
        give_options_their_letters(asked, *read);
    }
}

std::vector<kw::square> squares_with(const request& asked, char letter) {
    std::vector<kw::square> found;
    if (asked.stand_ins.find(letter) != std::string::npos) return found;
    const std::int32_t line_length = asked.columns + 1;
    for (std::int32_t place = 0; const char each : asked.picture) {
        if (each == letter) found.emplace_back(place / line_length, place % line_length);
        ++place;
    }
    return found;
}

kw::square square_of_letter(const request& asked, char letter) {
    const std::vector<kw::square> found = squares_with(asked, letter);
    if (found.size() != 1) {
        throw std::invalid_argument{"a letter stands for a square only if the map has it once, and '" +
                                    std::string{letter} + "' is there " + std::to_string(found.size()) + " times"};
    }
    return found.front();
}

} // namespace cli

#include "format/formats.hpp"

#include <sstream>

namespace cli {

namespace {

std::string json_string(const std::string& text) {
    const auto escaped = [](char letter) -> std::string {
        if (letter == '\n') return "\\n";
        return letter == '\\' || letter == '"' ? std::string{'\\', letter} : std::string{letter};
    };
    return '"' + joined(text, "", escaped) + '"';
}

} // namespace

std::string as_csv(const problem& asked, const answer& values) {
    const auto line = [&](const std::vector<value>& row) {
        return joined(row, ",", [&](const value& each) { return full_text(asked, each); });
    };
    return joined(values, "\n", line) + '\n';
}

std::string as_json(const problem& asked, const answer& values) {
    const auto number = [&](const value& each) {
        // JSON's numbers have no fractions and no infinity.
        const std::string text = full_text(asked, each);
        return each.exact || each.is_infinite() ? json_string(text) : text;
    };
    const auto line = [&](const std::vector<value>& row) { return "    [" + joined(row, ", ", number) + ']'; };
    std::ostringstream out;
    out << "{\n"
        << R"(  "command": )" << json_string(command_for(asked)) << ",\n"
        << R"(  "rows": )" << asked.rows << ",\n"
        << R"(  "columns": )" << asked.columns << ",\n"
        << R"(  "moves": )" << (asked.moves ? std::to_string(*asked.moves) : R"("inf")") << ",\n";
    if (asked.ask != question::stay) out << R"(  "ask": ")" << word_for(asked.ask) << "\",\n";
    for (const auto& [key, at] : {std::pair{"from", asked.from}, std::pair{"square", asked.square}}) {
        if (at) out << "  \"" << key << "\": [" << at->row << ", " << at->column << "],\n";
    }
    out << R"(  "type": ")" << word_for(asked.type) << "\",\n"
        << R"(  "rounding": ")" << (asked.type == number_type::exact ? "none" : word_for(asked.round)) << "\",\n";
    if (asked.square) {
        out << R"(  "value": )" << number(values[0][0]) << "\n}\n";
    } else {
        out << "  \"values\": [\n" << joined(values, ",\n", line) << "\n  ]\n}\n";
    }
    return out.str();
}

} // namespace cli

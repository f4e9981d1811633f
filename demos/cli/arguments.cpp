#include "arguments.hpp"
#include "joined.hpp"
#include "values.hpp"

#include <knightwalk/version.hpp>

#include <CLI/CLI.hpp>

#include <filesystem>
#include <functional>
#include <locale>
#include <map>

namespace cli {
namespace {

constexpr const char* examples = R"(Examples:
  knightwalk 3 2 0 0                 from one square: 0.0625
  knightwalk "3, 2, 0, 0"            the same
  knightwalk 3 2 0 0 --type exact    1/16
  knightwalk 8 10                    the whole board, as a heat map
  knightwalk 8 10 --from 0,0         where the knight ends
  knightwalk 12x20 30 --piece king --blocked 3,4
  knightwalk 12x20 30 --leap 0,1,5 --leap 1,0,2 --leap -1,0,2 --leap 0,-1
  knightwalk 8 10 --type q15 --round down --format c --name odds

Rows and columns count from 0. Q15 and Q31 values are printed as their stored integers.)";

std::string version() {
    return "knightwalk " + std::to_string(KNIGHTWALK_VERSION_MAJOR) + '.' + std::to_string(KNIGHTWALK_VERSION_MINOR) +
           '.' + std::to_string(KNIGHTWALK_VERSION_PATCH);
}

using texts = std::map<const CLI::Option*, std::vector<std::string>>;

/// The shell splits "--blocked 3, 4" and "--blocked 3,4 3,5" into words of which the option takes only the first.
/// This gives it the rest, which would otherwise be read as the start square.
texts regroup(const CLI::App& app, const CLI::Option* problem) {
    texts grouped;
    std::map<const CLI::Option*, std::size_t> used;
    const CLI::Option* open = nullptr;
    for (const CLI::Option* option : app.parse_order()) {
        const std::string& text = option->results().at(used[option]++);
        const std::size_t comma = text.find(',');
        const bool is_pair = comma != std::string::npos && text.find_first_of("x ") == std::string::npos;
        if (option == problem && open != nullptr && grouped[open].back().ends_with(',')) {
            grouped[open].back() += text;
        } else if (option == problem && open != nullptr && is_pair && !grouped[problem].empty()) {
            grouped[open].push_back(text);
        } else {
            grouped[option].push_back(text);
            open = option->get_type_name().find(',') != std::string::npos ? option : nullptr;
        }
    }
    return grouped;
}

std::string format_for_file(const std::filesystem::path& file) {
    const std::map<std::string, std::string> formats{{".csv", "csv"}, {".json", "json"}, {".h", "c"}, {".svg", "svg"}};
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
    const auto found = formats.find(extension);
    return found != formats.end() ? found->second : "text";
}

} // namespace

std::optional<request> read_arguments(int count, const char* const* arguments) {
    request asked;
    CLI::App app{"The chance that a piece making K random moves stays on a board: exact, or rounded once.",
                 "knightwalk"};
    const auto choice = [&](const char* name, std::string& into, const std::vector<std::string>& choices,
                            const char* help) {
        return app.add_option(name, into, help)->transform(CLI::IsMember(choices, CLI::ignore_case))->type_name("");
    };
    const auto repeated = [&](const char* name, const char* form, const std::string& help) {
        return app.add_option(name, help)->type_name(form)->expected(1)->take_all();
    };
    const CLI::Option* problem =
        app.add_option("problem", "Board size (N or ROWSxCOLUMNS), moves, and a square; with no square, all of them")
            ->type_name("N K [ROW COLUMN]")
            ->expected(0, -1)
            ->allow_extra_args();
    choice("--type", asked.type, {"double", "float", "q15", "q31", "exact"}, "Type of the values (default: double)");
    choice("--round", asked.round, {"nearest", "down", "up"}, "Direction of the rounding (default: nearest)");
    CLI::Option* piece = choice("--piece", asked.piece, {"knight", "king"}, "What moves (default: knight)");
    const CLI::Option* leaps =
        repeated("--leap", "ROWS,COLUMNS[,WEIGHT]", "A leap of your own piece; repeat for each")->excludes(piece);
    const CLI::Option* blocked = repeated("--blocked", "ROW,COLUMN", "A square that ends the walk; repeat for each");
    const CLI::Option* from =
        repeated("--from", "ROW,COLUMN", "Give the chance of ending on each square, from this one");
    const CLI::Option* format = choice("--format", asked.format, {"text", "csv", "json", "c", "svg"},
                                       "Default: what the output file's extension says, or text");
    app.add_option("--name", asked.name, "Name of the C array (default: odds)");
    const CLI::Option* output =
        app.add_option("-o,--output", asked.output, "File to write, in place of standard output");
    app.set_version_flag("--version", version());
    app.footer(examples);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& answered) {
        app.exit(answered);
        return std::nullopt;
    }

    texts given = regroup(app, problem);
    read_problem(joined(given[problem], " ", std::identity{}), asked);
    for (const std::string& text : given[leaps]) asked.leaps.push_back(read_leap(text));
    for (const std::string& text : given[blocked]) asked.blocked.push_back(read_square("--blocked", text));
    if (given[from].size() > 1) throw std::invalid_argument{"--from takes one square"};
    if (!given[from].empty()) asked.from = read_square("--from", given[from].front());
    if (*output && asked.output.empty()) throw std::invalid_argument{"--output needs the name of a file"};
    if (!*format) asked.format = format_for_file(asked.output);
    check_name(asked.name);
    return asked;
}

} // namespace cli

#include "arguments.hpp"
#include "c_names.hpp"
#include "joined.hpp"
#include "leaps.hpp"
#include "output.hpp"
#include "values.hpp"

#include <knightwalk/version.hpp>

#include <CLI/CLI.hpp>

#include <filesystem>
#include <functional>
#include <locale>
#include <map>
#include <regex>
#include <sstream>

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
  knightwalk 8 inf 0 0 --ask moves   the mean number of moves until it falls off
  knightwalk 8 20 --goal 7,7 --ask reach

With a map in a file, where . S F and 0 are ground:
  knightwalk --map lake.txt 100 --leaper 0,1 --edge bounce --hazard H --goal G --ask reach
  knightwalk --map yard.txt 50 7 3 --leap 0,1,0.8 --leap 1,0,0.1 --leap -1,0,0.1 --wall '#' --ask risk
  knightwalk --map lake.txt 20 --piece king --ground 'H=0,1,3 1,0' --goal G
  knightwalk --map lake.txt inf S --piece king --hazard H --goal G --ask reach
  knightwalk --map tiles.csv 5 --piece king --ground=-1 --wall 395

For a C build, which fails with status 2 if the claim is false:
  knightwalk --map lake.txt 3 --piece king --hazard H --goal G --type uq8 --at-least S=0.01 --format c --extern

Rows and columns count from 0. Fixed-point values are printed as their stored integers.)";

std::string version() {
    return "knightwalk " + std::to_string(KNIGHTWALK_VERSION_MAJOR) + '.' + std::to_string(KNIGHTWALK_VERSION_MINOR) +
           '.' + std::to_string(KNIGHTWALK_VERSION_PATCH);
}

// CLI11 takes a word in square brackets for a list, and splits it. This goes in front of one, so that it does not.
constexpr char shield = '\x01';

std::string unshielded(const std::string& text) {
    return text.starts_with(shield) ? text.substr(1) : text;
}

constexpr const char* claim_form = "[SQUARE=]P";

/// Each option's text, in the order given.
using texts = std::vector<std::pair<const CLI::Option*, std::string>>;

/// The shell splits "--blocked 3, 4", "--blocked 3 4" and "--blocked 3,4 3,5" into words of which the option takes only
/// the first. This gives it the rest, which would otherwise be read as the start square.
texts regroup(const CLI::App& app, const CLI::Option* problem, bool has_letters) {
    static const std::regex number{R"([-+]?\d{1,10},?)"};
    texts grouped;
    std::map<const CLI::Option*, std::size_t> used;
    const CLI::Option* open = nullptr;
    bool has_problem = false;
    for (const CLI::Option* option : app.parse_order()) {
        const std::string text = unshielded(option->results().at(used[option]++));
        const bool is_pair = text.find(',') != std::string::npos && text.find_first_of("x ") == std::string::npos;
        const bool follows = option == problem && open != nullptr;
        const bool is_letters = follows && has_letters && open->get_type_name().starts_with("LETTERS") &&
                                !std::regex_search(grouped.back().second, std::regex{R"(\d,)"});
        if (follows && !is_letters && grouped.back().second.ends_with(',')) {
            grouped.back().second += text;
        } else if (follows && !is_letters && std::regex_match(grouped.back().second, number) &&
                   std::regex_match(text, number)) {
            grouped.back().second += ',' + text;
        } else if (follows && !is_letters && is_pair && has_problem) {
            grouped.emplace_back(open, text);
        } else {
            grouped.emplace_back(option, text);
            has_problem |= option == problem;
            const bool takes_pairs = option->get_type_name().find(',') != std::string::npos;
            const bool is_cut_short = option->get_type_name() == claim_form && text.ends_with(',');
            open = takes_pairs || is_cut_short ? option : nullptr;
        }
    }
    return grouped;
}

std::vector<std::string> texts_of(const texts& given, const CLI::Option* wanted) {
    std::vector<std::string> found;
    for (const auto& [option, text] : given) {
        if (option == wanted) found.push_back(text);
    }
    return found;
}

/// False if --help or --version has answered.
bool parse(CLI::App& app, int count, const char* const* arguments) {
    std::vector<std::string> words; // CLI11 takes them last first.
    for (int index = count - 1; index > 0; --index)
        words.push_back((arguments[index][0] == '[' ? std::string{shield} : "") + arguments[index]);
    try {
        app.parse(words);
        return true;
    } catch (const CLI::Success& answered) {
        std::ostringstream out;
        app.exit(answered, out);
        // As a footer, newer versions of CLI11 would fill the examples into a paragraph.
        if (answered.get_name() == "CallForHelp") out << '\n' << examples << '\n';
        print(out.str());
        return false;
    }
}

format format_for_file(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
    const auto is = [&](const char* names) {
        return std::regex_match(extension, std::regex{std::string{"\\.("} + names + ')'});
    };
    if (is("png|jpe?g|gif|bmp|webp|tiff?|pdf|e?ps|xlsx?|ods|docx?|html?"))
        throw std::invalid_argument{"cannot make a " + extension +
                                    " file; the formats are .svg, .csv, .json, .h and text"};
    if (is("csv")) return format::csv;
    if (is("json")) return format::json;
    if (is("svg")) return format::svg;
    return is("h|hh|hpp|hxx|c|cc|cpp|cxx|inc|ino") ? format::c : format::text;
}

/// An option that takes one of the words for an enum, in any case.
template <class Choice>
CLI::Option* add_choice(CLI::App& app, const char* name, Choice& into, const char* help) {
    const auto all = words_for(into);
    const std::vector<std::string> words(all.begin(), all.end());
    const auto take = [&into, words](const std::string& word) {
        into = static_cast<Choice>(std::ranges::find(words, word) - words.begin());
    };
    return app.add_option_function<std::string>(name, take, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case).description(""))
        ->type_name(joined(words, "|", std::identity{}));
}

void read_leaper(const std::vector<std::string>& given, request& into) {
    if (given.empty()) return;
    if (given.size() > 1) throw std::invalid_argument{"--leaper takes one pair"};
    const auto [first, second] = read_square("--leaper", given[0]);
    into.leaps = leaps_of_leaper(first, second);
}

void read_start(const std::vector<std::string>& given, request& into) {
    if (given.empty()) return;
    if (given.size() > 1) throw std::invalid_argument{"--from takes one square"};
    into.from_letter = read_letter(given[0], into.map_file.has_value());
    if (into.from_letter == 0) into.from = read_square("--from", given[0]);
    if (into.ask != question::stay)
        throw std::invalid_argument{"--from gives where the walk ends, so it cannot go with --ask " +
                                    word_for(into.ask)};
    if (!into.moves)
        throw std::invalid_argument{"--from gives where the walker is after a number of moves, so K cannot be inf"};
}

} // namespace

std::optional<request> read_arguments(int count, const char* const* arguments) {
    request asked;
    CLI::App app{"The chance that a piece making K random moves stays on a board: exact, or rounded once.",
                 "knightwalk"};
    const auto repeated = [&](const char* name, const char* form, const std::string& help) {
        return app.add_option(name, help)->type_name(form)->expected(1)->take_all();
    };
    const CLI::Option* problem =
        app.add_option("problem", "Board size (N or ROWSxCOLUMNS), moves (or inf), and a square (or its letter in a "
                                  "map); with no square, all of them")
            ->type_name("N K [ROW COLUMN]")
            ->expected(0, -1)
            ->allow_extra_args();
    add_choice(app, "--type", asked.type, "Type of the values (default: double)");
    add_choice(app, "--round", asked.round, "Direction of the rounding (default: nearest)");
    CLI::Option* walker = add_choice(app, "--piece", asked.walker, "What moves (default: knight)");
    const CLI::Option* leaps =
        repeated("--leap", "ROWS,COLUMNS[,WEIGHT]",
                 "A leap of your own piece, with a weight such as 3, 0.1 or 1/3; repeat for each")
            ->excludes(walker);
    const CLI::Option* leaper = app.add_option("--leaper", "A piece that leaps A squares one way and B across")
                                    ->type_name("A,B")
                                    ->excludes(walker)
                                    ->excludes("--leap");
    const CLI::Option* blocked = repeated("--blocked", "ROW,COLUMN", "A square that ends the walk; repeat for each");
    const CLI::Option* map =
        app.add_option("--map", "A picture or a CSV grid of the board, in place of N; - for standard input")
            ->type_name("FILE");
    const std::map<const CLI::Option*, kw::square_kind> kinds{
        {repeated("--hazard", "LETTERS|ROW,COLUMN", "Landing there ends the walk, lost"), kw::square_kind::hazard},
        {repeated("--wall", "LETTERS|ROW,COLUMN", "A leap that would land there stays put"), kw::square_kind::wall},
        {repeated("--goal", "LETTERS|ROW,COLUMN", "Landing there ends the walk, safe"), kw::square_kind::goal},
        {repeated("--ground", "LETTERS[=LEAP ...]", "More ground, which may have leaps of its own"),
         kw::square_kind::ground}};
    add_choice(app, "--edge", asked.edge, "What a leap off the board does (default: fall)");
    add_choice(app, "--ask", asked.ask,
               "The chance of not being lost, of being lost, of being at a goal; or the mean moves (default: stay)");
    const CLI::Option* from =
        repeated("--from", "ROW,COLUMN|LETTER", "Give the chance of ending on each square, from this one");
    const std::map<const CLI::Option*, bound> bounds{
        {repeated(
             "--at-least", claim_form,
             "Exit with status 2 if a true value is below P: on ground, on that square, or on those with that letter"),
         bound::at_least},
        {repeated("--at-most", claim_form, "The same if one is above P"), bound::at_most}};
    const CLI::Option* chosen_format =
        add_choice(app, "--format", asked.output_format, "Default: what the output file's extension says, or text");
    app.add_option("--name", asked.name, "Name of the C array (default: odds)");
    const CLI::Option* attribute =
        app.add_option("--attribute", asked.attribute, "Places the C array, as PROGMEM does");
    app.add_flag("--extern", asked.is_extern,
                 "Declare the C array, and define it only where a macro such as ODDS_DEFINE is defined");
    const CLI::Option* output =
        app.add_option("-o,--output", asked.output, "File to write, in place of standard output");
    app.set_version_flag("--version", version());
    if (!parse(app, count, arguments)) return std::nullopt;

    if (*map) asked.map_file = unshielded(map->as<std::string>());
    const bool has_letters = asked.map_file.has_value();
    const texts given = regroup(app, problem, has_letters);
    read_problem(joined(texts_of(given, problem), " ", std::identity{}), asked);
    asked.leaps = read_leaps("--leap", texts_of(given, leaps), asked.warnings);
    read_leaper(texts_of(given, leaper), asked);
    read_start(texts_of(given, from), asked);
    for (const auto& [option, text] : given) {
        if (option == blocked) asked.blocked.push_back(read_square("--blocked", text));
        if (bounds.contains(option)) asked.claims.push_back(read_claim(bounds.at(option), text, has_letters));
        if (kinds.contains(option))
            asked.markings.push_back(read_marking(kinds.at(option), text, has_letters, asked.warnings));
    }
    if (*output && asked.output.empty()) throw std::invalid_argument{"--output needs the name of a file"};
    asked.output = asked.output == "-" ? "" : unshielded(asked.output);
    if (!*chosen_format) asked.output_format = format_for_file(asked.output);
    check_name(asked.name);
    if (*attribute) check_attribute(asked.attribute);
    return asked;
}

} // namespace cli

#include "arguments/arguments.hpp"
#include "arguments/c_names.hpp"
#include "arguments/leaps.hpp"
#include "arguments/options.hpp"
#include "arguments/values.hpp"
#include "arguments/words.hpp"
#include "output/output.hpp"
#include "text_tools.hpp"

#include <knightwalk/version.hpp>

#include <CLI/CLI.hpp>

#include <functional>
#include <map>
#include <set>
#include <sstream>

namespace cli {
namespace {

constexpr const char* examples = R"(Examples:
  knightwalk 3 2 0 0                 from one square: 0.0625
  knightwalk "3, 2, 0, 0"            the same
  knightwalk 3 2 0 0 --type exact    1/16
  knightwalk 8 10                    the whole board, as a heat map
  knightwalk 8 10 --from 0,0         where the knight ends
  knightwalk 8 30 --from 0,0 --scale log
  knightwalk 12x20 30 --piece king --blocked 3,4
  knightwalk 12x20 30 --leap 0,1,5 --leap 1,0,2 --leap -1,0,2 --leap 0,-1
  knightwalk 8 10 --type q15 --round down --format c --name odds
  knightwalk 8 inf 0 0 --ask moves   the mean number of moves until it falls off
  knightwalk 8 20 --goal 7,7 --ask reach

With a map file. By default . S F and 0 are ground. A NAME is a set of letters in a picture, or one field in a table:
  knightwalk --map lake.txt 100 --leaper 0,1 --edge bounce --hazard H --goal G --ask reach
  knightwalk --map yard.txt 50 7 3 --leap 0,1,0.8 --leap 1,0,0.1 --leap -1,0,0.1 --wall '#' --ask risk
  knightwalk --map lake.txt 20 --piece king --ground 'H=0,1,3 1,0' --goal G
  knightwalk --map lake.txt inf S --piece king --hazard H --goal G --ask reach
  knightwalk --map tiles.csv 5 --piece king --ground=-1 --wall 395

For a C build, which fails with status 2 if the claim is false:
  knightwalk --map lake.txt 3 --piece king --hazard H --goal G --type uq8 --at-least S=0.01 --format c --extern
  knightwalk --map lake.txt inf --piece king --hazard H --goal G --ask reach --above SF=0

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

const option* option_named(std::string_view name) {
    for (const option& each : options) {
        if (each.name == name) return &each;
    }
    return nullptr;
}

/// The words that were given to the problem and to each option, in their order.
std::vector<word> words_of(const CLI::App& app, const CLI::Option* problem) {
    std::vector<word> words;
    std::map<const CLI::Option*, std::size_t> used;
    for (const CLI::Option* given : app.parse_order()) {
        const option* const listed = option_named(given->get_name());
        const std::string& text = given->results().at(used[given]);
        ++used[given];
        words.push_back({listed, given == problem, unshielded(text)});
    }
    return words;
}

bool is_for(const word& value, std::string_view name) {
    return value.given_to != nullptr && value.given_to->name == name;
}

std::vector<std::string> values_of(const std::vector<word>& words, std::string_view name) {
    std::vector<std::string> found;
    for (const word& each : words) {
        if (is_for(each, name)) found.push_back(each.text);
    }
    return found;
}

std::optional<std::string> only_value_of(const std::vector<word>& words, const std::string& name, const char* what) {
    const std::vector<std::string> found = values_of(words, name);
    if (found.size() > 1) refuse(name + " takes " + what);
    return found.empty() ? std::nullopt : std::optional{found.front()};
}

/// The option that a word such as --type or --type=q15 names, if there is one.
const CLI::Option* option_in(const CLI::App& app, const std::string& word) {
    return word.starts_with('-') ? app.get_option_no_throw(word.substr(0, word.find('='))) : nullptr;
}

/// Given no value, an option would take the next word for one, even if that were another option.
void refuse_missing_values(const CLI::App& app, const std::vector<std::string>& arguments) {
    for (std::size_t index = 0; index != arguments.size(); ++index) {
        const std::string& word = arguments[index];
        const CLI::Option* const named = option_in(app, word);
        if (named == nullptr || named->get_items_expected_max() == 0) continue;
        const std::string next = index + 1 == arguments.size() ? "" : arguments[index + 1];
        const bool is_before_option = !contains(word, '=') && next.starts_with("--") && option_in(app, next) != nullptr;
        if (is_before_option || word.find('=') == word.size() - 1) refuse(named->get_name() + " needs a value");
    }
}

/// False if --help or --version has answered.
bool parse(CLI::App& app, const std::vector<std::string>& arguments) {
    refuse_missing_values(app, arguments);
    std::vector<std::string> words;
    for (const std::string& each : arguments) words.push_back(each.starts_with('[') ? shield + each : each);
    std::ranges::reverse(words); // CLI11 takes them last first.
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

format format_for_file(const std::string& file) {
    const std::string extension = lowered(name_of(path_of(file).extension()));
    const auto is = [&](const std::set<std::string>& names) {
        return !extension.empty() && names.contains(extension.substr(1));
    };
    if (is({"png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "pdf", "ps", "eps", "xls", "xlsx", "ods", "doc",
            "docx", "htm", "html"}))
        refuse("cannot make a " + extension + " file; the formats are .svg, .csv, .json, .h and text");
    if (is({"csv"})) return format::csv;
    if (is({"json"})) return format::json;
    if (is({"svg"})) return format::svg;
    return is({"h", "hh", "hpp", "hxx", "c", "cc", "cpp", "cxx", "inc", "ino"}) ? format::c : format::text;
}

/// An option that takes one of the words for an enum, in any case. `into` is such an enum, or an optional one.
template <class Choice, class Into>
CLI::Option* add_choice(CLI::App& app, const char* name, Into& into, const char* help) {
    const auto all = words_for(Choice{});
    const std::vector<std::string> words(all.begin(), all.end());
    const auto take = [&into, words](const std::string& chosen) {
        into = static_cast<Choice>(std::ranges::find(words, chosen) - words.begin());
    };
    return app.add_option_function<std::string>(name, take, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case).description(""))
        ->type_name(joined(words, "|", std::identity{}));
}

void read_values(const std::vector<word>& words, request& into) {
    const bool has_names = into.map_file.has_value();
    std::string problem;
    for (const word& each : words) {
        if (each.is_of_problem) problem += (problem.empty() ? "" : " ") + each.text;
    }
    read_problem(problem, into);

    into.leaps = read_leaps("--leap", values_of(words, "--leap"));
    if (const std::optional<std::string> pair = only_value_of(words, "--leaper", "one pair")) {
        const auto [first, second] = read_square("--leaper", *pair);
        into.leaps = leaps_of_leaper(first, second);
    }
    if (const std::optional<std::string> start = only_value_of(words, "--from", "one square"))
        into.start = read_start(*start, has_names);
    for (const word& each : words) {
        using enum kw::square_kind;
        if (is_for(each, "--blocked")) into.blocked.push_back(read_square("--blocked", each.text));
        for (const relation claimed : {relation::at_least, relation::above, relation::at_most, relation::below}) {
            if (is_for(each, "--" + word_for(claimed)))
                into.claims.push_back(read_claim(claimed, each.text, has_names));
        }
        for (const kw::square_kind kind : {ground, hazard, wall, goal}) {
            if (is_for(each, "--" + word_for(kind))) into.markings.push_back(read_marking(kind, each.text, has_names));
        }
    }
}

std::uint32_t read_line_count(const std::string& text) {
    check_length("--skip", text);
    const std::int32_t count = read_integer("the number of lines in --skip", text);
    if (count < 0) refuse("the number of lines in --skip is negative");
    return static_cast<std::uint32_t>(count);
}

void refuse_clashes(const request& asked) {
    if (asked.start.is_given() && asked.ask != question::stay)
        refuse("--from gives where the walk ends, so it cannot go with --ask " + word_for(asked.ask));
    if (asked.start.is_given() && !asked.moves)
        refuse("--from gives where the walker is after a number of moves, so K cannot be inf");
    if (asked.skipped_lines && !asked.map_file) refuse("--skip is for a --map");
    if (asked.separated_by && !asked.map_file) refuse("--separator is for a --map");
    if (asked.labels && !asked.map_file) refuse("--labels is for a --map");
    if (asked.output_format == format::svg && asked.one_square.is_given())
        refuse("--format svg draws a whole board: leave out the square");
    if (asked.scale != heat_scale::linear && !is_heat_map(asked.output_format))
        refuse("--scale is for a heat map, which is --format text or svg");
    if (asked.scale != heat_scale::linear && asked.one_square.is_given())
        refuse("--scale is for a heat map of the whole board: leave out the square");
    if (asked.output_format != format::c && !asked.attribute.empty()) refuse("--attribute is for --format c");
    if (asked.output_format != format::c && asked.is_extern) refuse("--extern is for --format c");
    if (asked.output_format == format::c && asked.type == number_type::exact)
        refuse("C has no exact fractions: choose another --type");
}

} // namespace

std::optional<request> read_arguments(const std::vector<std::string>& arguments) {
    request asked;
    CLI::App app{
        "Computes the probability that a piece making K random moves stays on a board, exactly or rounded once.",
        "knightwalk"};
    app.allow_windows_style_options(false); // A word that starts with a slash is a path or a letter, on every system.
    const CLI::Option* problem =
        app.add_option("problem", "Board size (N or ROWSxCOLUMNS), moves (or inf), and a square (or its letter in a "
                                  "map); with no square, all of them")
            ->type_name("N K [ROW COLUMN]")
            ->expected(0, -1)
            ->allow_extra_args();
    const CLI::Option* map =
        app.add_option("--map", "Read the board from a file, in place of N; - for standard input")->type_name("FILE");
    const CLI::Option* skip =
        app.add_option("--skip", "Lines to skip at the top of the map file (default: detect)")->type_name("LINES");
    add_choice<separator>(app, "--separator", asked.separated_by,
                          "Separator between the squares in the map file (default: detect)");
    add_choice<label_sides>(app, "--labels", asked.labels, "Sides of the map file that have labels (default: detect)");
    CLI::Option* walker =
        add_choice<piece>(app, "--piece", asked.walker, "The piece that moves (default: knight; a map has no default)");
    for (const option& each : options)
        app.add_option(each.name, each.help)->type_name(each.form)->expected(1)->take_all();
    app.get_option("--leap")->excludes(walker);
    app.get_option("--leaper")->excludes(walker)->excludes("--leap");
    add_choice<kw::edge>(app, "--edge", asked.edge, "What a leap off the board does (default: fall)");
    add_choice<question>(
        app, "--ask", asked.ask,
        "Probability of staying, of being lost or of reaching a goal, or the mean number of moves (default: stay)");
    add_choice<number_type>(app, "--type", asked.type, "Type of the values (default: double)");
    add_choice<kw::rounding>(app, "--round", asked.round, "Rounding direction (default: nearest)");
    const CLI::Option* chosen_format = add_choice<format>(
        app, "--format", asked.output_format, "Output format (default: from the output file's extension, or text)");
    add_choice<heat_scale>(app, "--scale", asked.scale,
                           "Colour scale of a heat map; log shows small values apart from 0 (default: linear)");
    const CLI::Option* name = app.add_option("--name", asked.name, "Name of the C array (default: odds)");
    const CLI::Option* attribute =
        app.add_option("--attribute", asked.attribute, "Attribute for the C array, such as PROGMEM");
    app.add_flag("--extern", asked.is_extern,
                 "Declare the C array, and define it only where a macro such as ODDS_DEFINE is defined");
    const CLI::Option* output =
        app.add_option("-o,--output", asked.output, "File to write, in place of standard output");
    app.set_version_flag("--version", version());
    if (!parse(app, arguments)) return std::nullopt;

    if (*map) asked.map_file = unshielded(map->as<std::string>());
    if (*skip) asked.skipped_lines = read_line_count(skip->as<std::string>());
    read_values(with_whole_values(words_of(app, problem), asked.map_file.has_value()), asked);
    if (*output && asked.output.empty()) refuse("--output needs the name of a file");
    asked.output = asked.output == "-" ? "" : unshielded(asked.output);
    if (!*chosen_format) asked.output_format = format_for_file(asked.output);
    if (*name) check_name(asked.name);
    if (*attribute) check_attribute(asked.attribute);
    refuse_clashes(asked);
    return asked;
}

} // namespace cli

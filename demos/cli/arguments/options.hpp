// The options whose values a shell may have split into words, and what each of them takes.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace cli {

enum class takes : std::uint8_t {
    square,          ///< Two numbers.
    leap,            ///< Two numbers, and optionally a weight.
    square_or_names, ///< With a map file, one number is a name.
    claim,           ///< A threshold, optionally after a square.
};

struct option {
    const char* name;
    takes value;
    const char* form;
    const char* help;
};

inline constexpr std::array<option, 12> options{{
    {"--leap", takes::leap, "ROWS,COLUMNS[,WEIGHT]",
     "One leap of a custom piece, with a weight such as 3, 0.1 or 1/3; repeat for each leap"},
    {"--leaper", takes::square, "A,B", "A piece that leaps A squares along one axis and B along the other"},
    {"--blocked", takes::square, "ROW,COLUMN", "A square on which the walker is lost; repeat for each square"},
    {"--hazard", takes::square_or_names, "NAME|ROW,COLUMN", "Squares on which the walker is lost"},
    {"--wall", takes::square_or_names, "NAME|ROW,COLUMN",
     "Squares that the walker cannot enter; it stays where it was"},
    {"--goal", takes::square_or_names, "NAME|ROW,COLUMN", "Squares on which the walk ends safely"},
    {"--ground", takes::square_or_names, "NAME[=LEAP ...]", "More ground squares, optionally with their own leaps"},
    {"--from", takes::square, "ROW,COLUMN|LETTER",
     "Give the probability of ending on each square, starting from this one"},
    {"--at-least", takes::claim, "[SQUARE=]P",
     "Exit with status 2 if a true value is below P on any ground square, or on the square or letters given"},
    {"--at-most", takes::claim, "[SQUARE=]P", "Like --at-least, but fails if a true value is above P"},
    {"--above", takes::claim, "[SQUARE=]P", "Like --at-least, but a value of exactly P fails too"},
    {"--below", takes::claim, "[SQUARE=]P", "Like --at-most, but a value of exactly P fails too"},
}};

/// A word of the command line, and what it was given to.
struct word {
    const option* given_to = nullptr; ///< Null for a positional word, or for a word of any other option.
    bool is_of_problem = false;
    std::string text;
};

/// The shell splits "--blocked 3, 4" and "--blocked 3 4" into words, of which the option is given only the first. This
/// gives it the rest. It refuses a word that could be either the option's or the problem's, so that the order of the
/// words never changes the board.
std::vector<word> with_whole_values(const std::vector<word>& words, bool has_names);

} // namespace cli

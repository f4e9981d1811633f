// A random grid, saved in a random style, reads back the same. With one square spoilt, it is refused with that line.
// Damaged in any other way, it is refused, or else read with every square that was written.
#include "shell.hpp"
#include "support/dice.hpp"
#include "support/oracle.hpp"

#include <algorithm>

namespace {

/// How a file spells ground, a wall, a hazard and a goal, and a square that has no rule.
struct alphabet {
    std::array<std::string, 4> names;
    std::string options;
    std::string slip;
    std::vector<std::string> separators;
};

const std::vector<std::string> any_separator{",", ", ", ";", "\t", " ", "   "};

const std::vector<alphabet> alphabets{
    {{".", "#", "H", "G"}, "--wall '#' --hazard H --goal G", "h", {""}},
    {{"░", "█", "☠", "★"}, "--ground ░ --wall █ --hazard ☠ --goal ★", "▒", {"", ",", " "}},
    {{".", "#", "x", "G"}, "--wall '#' --hazard x --goal G", "?", any_separator},
    {{"0", "5", "7", "9"}, "--wall 5 --hazard 7 --goal 9", "8", any_separator},
    {{"254", "0", "-1", "100"}, "--ground 254 --wall 0 --hazard=-1 --goal 100", "255", any_separator},
    {{"0.0", "5.0", "7.50", "9e0"}, "--wall 5 --hazard 7.5 --goal 9", "8.0", any_separator},
    {{"0,0", "5,0", "7,5", "9,0"}, "--wall 5 --hazard 7.5 --goal 9", "8,0", {";", "\t"}},
    {{"\"open\"", "\"a wall\"", "\"pit, deep\"", "\"end\""},
     "--ground open --wall 'a wall' --hazard 'pit, deep' --goal end",
     "\"door\"",
     {",", ";", "\t"}},
};

enum class labelling : std::uint8_t { none, pandas, r_csv, r_table, spreadsheet, heading };

enum class harm : std::uint8_t { joined, cut, lengthened, rule_left_out, counting_row };

class saved_grid {
public:
    std::string options;

    explicit saved_grid(std::uint64_t seed) : die_{seed}, spelling_{alphabets[seed % alphabets.size()]} {
        for (int at = 0; at != rows_ * columns_; ++at) squares_ += pick(std::string_view{"aaa#HG"});
        squares_[0] = 'a';
        options = spelling_.options;
        const bool can_be_empty = separator_.find_first_of(",;\t") != std::string::npos;
        if (!separator_.empty() && die_.roll(0, 1) == 0)
            labels_ = can_be_empty ? static_cast<labelling>(die_.roll(1, 5)) : labelling::r_table;
        add_top_lines();
        for (int row = 0; row != rows_; ++row) {
            if (is_double_spaced_) lines_.emplace_back();
            row_lines_.push_back(lines_.size());
            lines_.push_back(row_text(row, -1));
        }
        if (is_fenced_) lines_.emplace_back("```");
    }

    [[nodiscard]] std::string text() const {
        std::string whole;
        for (const std::string& line : lines_) whole += line + line_end_;
        return whole;
    }

    /// Gives the number of the spoilt line.
    std::size_t spoil() {
        const int row = die_.roll(0, rows_ - 1);
        const std::size_t index = row_lines_[static_cast<std::size_t>(row)];
        lines_[index] = row_text(row, die_.roll(0, columns_ - 1));
        return index + 1;
    }

    /// Gives whether what has been written can still be read as a grid.
    bool damage(harm kind) {
        const int row = die_.roll(0, rows_ - 1);
        std::string& line = lines_[row_lines_[static_cast<std::size_t>(row)]];
        switch (kind) {
        case harm::joined: {
            const std::vector<std::string> first = lines_;
            lines_.resize(lines_.size() + (is_double_spaced_ ? 2 : 1));
            lines_.insert(lines_.end(), first.begin(), first.end());
            return false;
        }
        case harm::cut: line = row_text(row, -1, die_.roll(1, columns_ - 1)); return false;
        case harm::lengthened: line += separator_ + pick(spelling_.names); return false;
        case harm::rule_left_out: {
            const std::size_t start = options.find(pick(std::array{"--wall", "--hazard", "--goal"}));
            options.erase(start, options.find(" --", start) - start);
            return true;
        }
        case harm::counting_row: return count_up_first_row();
        }
        return false;
    }

    /// These are the chances of staying for two moves.
    [[nodiscard]] std::string values(const std::vector<kw::leap>& leaps) const {
        return oracle{sketch{rows_, columns_, sketch::fall, squares_, {leaps}}, asked::stay}.after(2).csv();
    }

private:
    dice die_;
    const alphabet& spelling_;
    int rows_ = die_.roll(3, 7);
    int columns_ = die_.roll(3, 7);
    std::string separator_ = pick(spelling_.separators);
    std::string line_end_ = pick(std::array{"\n", "\r\n", "\r"});
    bool is_fenced_ = die_.roll(0, 3) == 0;
    bool is_double_spaced_ = die_.roll(0, 7) == 0;
    labelling labels_ = labelling::none;
    std::string squares_;
    std::vector<std::string> lines_;
    std::vector<std::size_t> row_lines_;

    template <class List>
    typename List::value_type pick(const List& list) {
        return list[static_cast<std::size_t>(die_.roll(0, static_cast<int>(list.size()) - 1))];
    }

    void add_top_lines() {
        if (is_fenced_) lines_.emplace_back("```csv");
        if (separator_ == ";" && die_.roll(0, 1) == 0) lines_.emplace_back("sep=;");
        if (die_.roll(0, 2) == 0)
            lines_.emplace_back(pick(std::array{"Warehouse", "# made on 2024-05-01", "Ground floor"}));
        if (labels_ == labelling::none) {
            if (die_.roll(0, 2) == 0) lines_.push_back(std::to_string(rows_) + ' ' + std::to_string(columns_));
            return;
        }
        const bool has_corner = labels_ != labelling::r_table && labels_ != labelling::heading;
        std::string heading = labels_ == labelling::r_csv ? "\"\"" : "";
        for (int column = 0; column != columns_; ++column) {
            if (column != 0 || has_corner) heading += separator_;
            heading += column_label(column);
        }
        lines_.push_back(heading);
    }

    [[nodiscard]] std::string column_label(int column) const {
        if (labels_ == labelling::pandas) return std::to_string(column);
        if (labels_ == labelling::spreadsheet) return {static_cast<char>('A' + column)};
        return "\"V" + std::to_string(column + 1) + '"';
    }

    /// The first row becomes squares that count up. Some are named as goals, and the others need have no rule.
    bool count_up_first_row() {
        const int named = die_.roll(1, columns_);
        std::string line = row_text(0, -1, 0);
        for (int number = 1; number <= columns_; ++number) {
            line += (number == 1 ? "" : separator_) + std::to_string(number);
            // The file may have had this number for another kind of square.
            char kind = '?';
            for (std::size_t index = 0; index != spelling_.names.size(); ++index) {
                const std::string& name = spelling_.names[index];
                if (std::atoi(name.c_str()) == number && name.find('5', 1) == std::string::npos) kind = "a#HG"[index];
            }
            if (kind == '?' && number <= named) {
                options += " --goal " + std::to_string(number);
                kind = 'G';
            }
            squares_.data()[number - 1] = kind;
        }
        lines_[row_lines_.front()] = line;
        return squares_.find('?') == std::string::npos;
    }

    [[nodiscard]] std::string row_text(int row, int spoilt_column, int most_columns = 99) const {
        std::string line;
        if (labels_ != labelling::none && labels_ != labelling::heading)
            line = std::to_string(labels_ == labelling::pandas ? row : row + 1) + separator_;
        for (int column = 0; column != std::min(columns_, most_columns); ++column) {
            const std::size_t kind = std::string_view{"a#HG"}.find(squares_.data()[row * columns_ + column]);
            if (column != 0) line += separator_;
            line += column == spoilt_column ? spelling_.slip : spelling_.names.at(kind);
        }
        return line;
    }
};

outcome read_back(const shell& sh, const saved_grid& grid) {
    std::ofstream{sh.folder / "map", std::ios::binary} << grid.text();
    return sh.run("knightwalk --map map 2 --leap 0,1,3 --leap 1,0 --leap 0,-1,2 --leap -1,0,5 --type exact "
                  "--format csv " +
                  grid.options);
}

const std::vector leaps{kw::leap{0, 1}.weighted(3), {1, 0}, kw::leap{0, -1}.weighted(2), kw::leap{-1, 0}.weighted(5)};

} // namespace

BOOST_FIXTURE_TEST_SUITE(saved_grids, shell)

BOOST_AUTO_TEST_CASE(a_damaged_grid_is_refused_or_read_whole) {
    int refused = 0;
    for (std::uint64_t seed = 0; seed != 400; ++seed) {
        saved_grid grid{seed};
        const bool is_a_grid = grid.damage(static_cast<harm>(seed % 5));
        const outcome ran = read_back(*this, grid);
        BOOST_TEST_INFO_SCOPE("seed " << seed << ": " << grid.options << '\n' << grid.text() << ran.err);
        if (ran.status == 0) BOOST_TEST((is_a_grid && ran.out == grid.values(leaps)));
        if (ran.status != 0) BOOST_TEST((ran.out.empty() && has(ran.err, "line ")));
        refused += ran.status != 0 ? 1 : 0;
    }
    BOOST_TEST((refused > 240 && refused < 400));
}

BOOST_AUTO_TEST_CASE(a_saved_grid_reads_back_and_a_spoilt_one_is_refused_with_its_line) {
    for (std::uint64_t seed = 0; seed != 160; ++seed) {
        saved_grid grid{seed};
        const outcome whole = read_back(*this, grid);
        BOOST_TEST(whole.out == grid.values(leaps), "seed " << seed << ":\n" << grid.text() << whole.err);

        const std::string line = "line " + std::to_string(grid.spoil()) + ',';
        const outcome spoilt = read_back(*this, grid);
        BOOST_TEST((spoilt.out.empty() && has(spoilt.err, line)), "seed " << seed << ":\n"
                                                                          << grid.text() << spoilt.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()

// A request with its board: the file has been read, each square has its rule, and each name has its squares.
#pragma once

#include "map_file/grid.hpp"

#include <knightwalk/grid_map.hpp>

#include <span>

namespace cli {

using any_walk = kw::walk<std::vector<kw::leap>, std::vector<kw::square>>;
using any_map = decltype(kw::grid_map(0, 0, kw::edge{}, std::span<const kw::rule>{}));

class problem : public request {
public:
    /// Throws std::invalid_argument for a bad map, or a square that is off the board.
    explicit problem(const request& asked);
    /// Its parts refer to each other.
    problem(const problem&) = delete;
    problem& operator=(const problem&) = delete;

    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::optional<kw::square> square; ///< The one square to answer for.
    std::optional<kw::square> from;   ///< The start of a distribution.
    bool uses_piece = true;           ///< False if every ground square has its own leaps.

    /// The board, if the request does not need a map, and if it does.
    [[nodiscard]] any_walk walk() const;
    [[nodiscard]] any_map map() const;

    /// What each square is, row by row.
    [[nodiscard]] std::vector<kw::square_kind> kinds() const;

    /// The names that an option's text stands for: its letters if the map's file is a picture, and otherwise itself.
    [[nodiscard]] std::vector<std::string> names_in(const std::string& text) const;

    /// The squares that have this letter or field in the map's file, row by row.
    [[nodiscard]] std::vector<kw::square> squares_named(const std::string& text) const;

    /// What was dropped from the map's file.
    [[nodiscard]] dropped_parts dropped() const { return file_ ? file_->dropped : dropped_parts{}; }

private:
    /// The squares that have one rule.
    struct region {
        kw::square_kind kind;
        std::vector<kw::leap> own_leaps;
        std::vector<kw::square> squares{};
    };

    std::optional<grid> file_;
    std::vector<region> regions_; // The first is ground with the piece's leaps, and lists no squares.
    std::vector<kw::rule> rules_;

    void read_file();
    [[nodiscard]] std::optional<kw::square> square_at(const place& where) const;
    std::size_t region_for(kw::square_kind kind, const std::vector<kw::leap>& own_leaps);
    void find_regions();
    void make_rules();
};

} // namespace cli

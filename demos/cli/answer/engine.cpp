// This is the one file that goes beneath the library's interface. It has to in order to show progress, to judge a claim
// just as a static_assert does, and to read the paths of a board without stating the rules of a map again.
//
// A problem's board, type and rounding are known only at run time, and the library takes them as types. So each is
// turned into one here, in turn.
#include "engine.hpp"
#include "text_tools.hpp"

#include <knightwalk/solve.hpp>
#include <knightwalk/unbounded.hpp>

namespace cli {
namespace {

namespace detail = kw::detail;
using enum detail::subject;

/// Gives visit(board), where the board is a walk, a map, or a question about a map.
template <class Visit>
auto with_board(const problem& asked, const Visit& visit) {
    if (!asked.needs_map()) return visit(asked.walk());
    const any_map map = asked.map();
    if (asked.ask == question::risk) return visit(kw::risk(map));
    if (asked.ask == question::reach) return visit(kw::reach(map));
    if (asked.ask == question::moves) return visit(kw::expected_moves(map));
    return visit(map);
}

/// A question has no distribution.
template <class Board>
concept can_spread = std::is_same_v<Board, any_walk> || std::is_same_v<Board, any_map>;

template <class T, class Visit>
auto with_rounding(kw::rounding way, const Visit& visit) {
    if (way == kw::rounding::down) return visit.template operator()<T, kw::rounding::down>();
    if (way == kw::rounding::up) return visit.template operator()<T, kw::rounding::up>();
    return visit.template operator()<T, kw::rounding::nearest>();
}

/// Gives visit<T, Rounding>(), for any type but the exact one.
template <class Visit>
auto with_rounded_type(number_type type, kw::rounding way, const Visit& visit) {
    if (type == number_type::binary32) return with_rounding<float>(way, visit);
    if (type == number_type::q7) return with_rounding<kw::q7>(way, visit);
    if (type == number_type::uq7) return with_rounding<kw::uq7>(way, visit);
    if (type == number_type::uq8) return with_rounding<kw::uq8>(way, visit);
    if (type == number_type::q15) return with_rounding<kw::q15>(way, visit);
    if (type == number_type::uq15) return with_rounding<kw::uq15>(way, visit);
    if (type == number_type::q31) return with_rounding<kw::q31>(way, visit);
    return with_rounding<double>(way, visit);
}

struct counting_meter : detail::no_meter {
    move_count* made;

    void add_setup() const noexcept { made->store(0, std::memory_order_relaxed); }
    void add_moves(std::int32_t moves) const noexcept { made->fetch_add(moves, std::memory_order_relaxed); }
};

template <class T, kw::rounding Rounding, class Board>
kw::board<T> solve_in(const Board& board, const problem& asked, std::optional<kw::square> square, move_count& made) {
    if (!asked.moves && square) return detail::solve_without_end<T, Rounding, one_square>(board, *square);
    if (!asked.moves) return kw::solve<T, Rounding>(board, kw::unbounded);
    const counting_meter meter{{}, &made};
    if constexpr (can_spread<Board>) {
        if (asked.from)
            return detail::solve_board<T, Rounding>(board, detail::request<distribution>{*asked.moves, *asked.from},
                                                    meter);
    }
    if (square)
        return detail::solve_board<T, Rounding>(board, detail::request<one_square>{*asked.moves, *square}, meter);
    return detail::solve_board<T, Rounding>(board, detail::request<every_square>{*asked.moves, {}}, meter);
}

template <class T, kw::rounding Rounding>
answer solve_as(const problem& asked, const wanted_values& wanted, move_count& made) {
    const kw::board<T> values =
        with_board(asked, [&](const auto& board) { return solve_in<T, Rounding>(board, asked, wanted.square, made); });
    // A distribution has every square, even if only one is wanted.
    if (asked.from && wanted.square) return {{describe(values(*wanted.square), wanted.round)}};
    answer all(static_cast<std::size_t>(values.rows));
    for (std::int32_t row = 0; std::vector<value> & line : all) {
        for (std::int32_t column = 0; column != values.columns; ++column)
            line.push_back(describe(values(row, column), wanted.round));
        ++row;
    }
    return all;
}

/// The cell of each square, counted from the first that is read; or -1 where a distribution cannot reach.
template <detail::subject About, class Work>
std::vector<std::int32_t> cells_of(const Work& work) {
    std::vector<std::int32_t> cells(About == one_square ? 1 : static_cast<std::size_t>(detail::squares_of(work.land)));
    detail::unfold<About>(work.land, work.job, cells.data(), [](std::int32_t index) { return index + 1; });
    for (std::int32_t& cell : cells) --cell;
    return cells;
}

using claim_terms = detail::claim_terms<detail::heap_digits>;
using open_claim = detail::open_claim<detail::heap_digits>;

claim_terms terms_of(const problem& asked, const claim& claimed) {
    const bool counts_moves = asked.ask == question::moves;
    return {.threshold = rational_of(claimed.threshold),
            .bound = claimed.side == bound::at_least ? detail::bound_is::least : detail::bound_is::most,
            .counts_moves = counts_moves,
            .top = counts_moves ? asked.moves.value_or(detail::no_top) : 1};
}

/// `work` has been prepared, and will read so many cells. read(open claim) runs it, and gives the claim back.
template <detail::subject About, class Work, class Read>
std::optional<kw::square> false_among(const Work& work, std::int32_t cell_count, const claim_terms& terms,
                                      const std::vector<kw::square>& squares, const Read& read) {
    const std::vector<std::int32_t> cells = cells_of<About>(work);
    const auto cell_of = [&](kw::square at) {
        return cells.data()[About == one_square ? 0 : at.row * work.land.columns + at.column];
    };
    std::vector<std::uint32_t> is_open(static_cast<std::size_t>(cell_count));
    for (const kw::square& at : squares) {
        if (cell_of(at) >= 0) {
            is_open.data()[cell_of(at)] = 1;
        } else if (terms.bound == detail::bound_is::least && terms.threshold > 0) {
            return at;
        }
    }
    const std::int32_t failed = read(open_claim{&terms, is_open.data(), cell_count}).failed;
    if (failed < 0) return std::nullopt;
    return *std::ranges::find(squares, failed, cell_of);
}

template <detail::subject About, class Board>
std::optional<kw::square> false_after_moves(const Board& board, const detail::request<About>& wanted,
                                            const claim_terms& terms, const std::vector<kw::square>& squares,
                                            move_count& made) {
    using reader = detail::claim_reader<detail::heap_digits>;
    detail::computation_for<Board, About, reader, detail::heap_memory> work;
    detail::prepare_or_raise(work, board, wanted);
    const std::int32_t cell_count = work.progress.wanted.end_cell - work.progress.wanted.first_cell;
    return false_among<About>(work, cell_count, terms, squares, [&](const open_claim& open) {
        work.progress.reader = reader{open};
        detail::raise_if(work.run(work.words, counting_meter{{}, &made}));
        return work.progress.reader.claim;
    });
}

template <class Board>
std::optional<kw::square> false_in_the_end(const Board& board, const claim_terms& terms,
                                           const std::vector<kw::square>& squares) {
    detail::unbounded_computation<Board> work;
    detail::prepare_or_raise(work, board, detail::request<every_square>{1, {}});
    return false_among<every_square>(work, work.end_cell, terms, squares, [&](const open_claim& open) {
        detail::unbounded_claim_reader<detail::heap_digits> reader{open};
        detail::raise_if(work.run(reader, nullptr));
        return reader.claim;
    });
}

template <detail::subject About, class Board>
paths paths_on(const Board& board, const detail::request<About>& wanted) {
    static_assert(paths::above_zero == detail::starts_at_one && paths::below_one == detail::starts_below_top);
    constexpr detail::direction flow = detail::direction_of(About);
    detail::computation_for<Board, About, detail::exact_reader, detail::heap_memory> work;
    detail::prepare_or_raise(work, board, wanted);
    std::vector<std::uint32_t> for_each_cell(static_cast<std::size_t>(work.job.facts.cells));
    std::uint32_t* out = for_each_cell.data();

    paths found;
    for (std::int32_t slot = 0; slot != work.job.facts.slot_count; ++slot) {
        detail::write_sources<flow>(work.land, work.job, slot, out);
        found.sources.push_back(for_each_cell);
    }
    detail::write_first_values<flow>(work.land, work.job, out);
    found.first_values.assign(for_each_cell.begin(), for_each_cell.end());
    found.first_on_ground = detail::question_of<Board>.first.ground;
    found.moves = work.job.facts.moves;
    found.cells = About == one_square ? std::vector{work.job.start_cell()} : cells_of<About>(work);
    return found;
}

} // namespace

answer solve(const problem& asked, const wanted_values& wanted, move_count& made) try {
    if (wanted.type == number_type::exact) return solve_as<kw::rational, kw::rounding::nearest>(asked, wanted, made);
    return with_rounded_type(wanted.type, wanted.round, [&]<class T, kw::rounding Rounding>() {
        return solve_as<T, Rounding>(asked, wanted, made);
    });
} catch (const kw::invalid_input& failure) {
    if (failure.code() != kw::error::rounding_up_saturates) throw;
    refuse("a value is above the largest that " + word_for(wanted.type) +
           " holds, so it cannot be rounded up; --type " + word_for(holding_one(wanted.type)) +
           " has the same width, and holds 1");
}

kw::rational rational_of(const exact_number& number) {
    const auto whole = [](const std::string& figures) {
        const auto count = static_cast<std::int32_t>(figures.size());
        detail::heap_digits digits(count / 9 + 1);
        detail::append_figures(digits.number(), figures.c_str(), count);
        return digits;
    };
    return detail::ratio<detail::heap_digits>{whole(number.above), whole(number.below), detail::any_base};
}

std::optional<bool> holds_as_stored(const problem& asked, const claim& claimed, const value& stored) {
    const claim_terms terms = terms_of(asked, claimed);
    if (stored.exact)
        return claimed.side == bound::at_least ? *stored.exact >= terms.threshold : *stored.exact <= terms.threshold;
    const detail::judgement found = with_rounded_type(asked.type, asked.round, [&]<class T, kw::rounding Rounding>() {
        return detail::judge_stored<T, Rounding>(terms, stored.encoding);
    });
    if (found == detail::judgement::open) return std::nullopt;
    return found == detail::judgement::holds;
}

std::optional<kw::square> first_false(const problem& asked, const claim& claimed,
                                      const std::vector<kw::square>& squares, move_count& made) {
    const claim_terms terms = terms_of(asked, claimed);
    return with_board(asked, [&]<class Board>(const Board& board) {
        if (!asked.moves) return false_in_the_end(board, terms, squares);
        if constexpr (can_spread<Board>) {
            if (asked.from)
                return false_after_moves<distribution>(board, {*asked.moves, *asked.from}, terms, squares, made);
        }
        if (squares.size() == 1)
            return false_after_moves<one_square>(board, {*asked.moves, squares[0]}, terms, squares, made);
        return false_after_moves<every_square>(board, {*asked.moves, {}}, terms, squares, made);
    });
}

paths paths_of(const problem& asked, path_scope scope) {
    const std::int32_t moves = asked.moves.value_or(1);
    return with_board(asked, [&]<class Board>(const Board& board) {
        if constexpr (can_spread<Board>) {
            if (scope == path_scope::distribution) return paths_on<distribution>(board, {moves, *asked.from});
            if (scope == path_scope::start_alone) return paths_on<one_square>(board, {moves, *asked.from});
        }
        return paths_on<every_square>(board, {moves, {}});
    });
}

} // namespace cli

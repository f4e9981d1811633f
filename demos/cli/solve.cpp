// The request's board, type and rounding are known only at run time, and the library takes them as types. So each is
// turned into one here, in turn.
#include "solve.hpp"
#include "board.hpp"
#include "describe.hpp"

#include <knightwalk/solve.hpp>
#include <knightwalk/unbounded.hpp>

#include <algorithm>

namespace cli {
namespace {

namespace detail = kw::detail;

template <class T>
answer described(const kw::board<T>& values, kw::rounding way) {
    answer all(static_cast<std::size_t>(values.rows));
    for (std::int32_t row = 0; std::vector<value> & line : all) {
        for (std::int32_t column = 0; column != values.columns; ++column)
            line.push_back(describe(values(row, column), way));
        ++row;
    }
    return all;
}

/// The public functions cannot tell how far they have got. So this is given to the function that is under all of them.
struct counting_meter : detail::no_meter {
    move_count* made;

    void add_setup() const noexcept { made->store(0, std::memory_order_relaxed); }
    void add_moves(std::int32_t moves) const noexcept { made->fetch_add(moves, std::memory_order_relaxed); }
};

template <class T, kw::rounding Rounding, detail::subject About, class Board>
kw::board<T> solve_counting(const Board& board, std::int32_t moves, kw::square start, move_count& made) {
    return detail::solve_board<T, Rounding>(board, detail::request<About>{moves, start}, counting_meter{{}, &made});
}

template <class T, kw::rounding Rounding, class Board>
answer solve_in(const Board& board, const request& asked, move_count& made) {
    using detail::subject;
    if (!asked.moves) {
        if (asked.square)
            return {{describe(kw::probability<T, Rounding>(board, kw::unbounded, *asked.square), asked.round)}};
        return described(kw::solve<T, Rounding>(board, kw::unbounded), asked.round);
    }
    if constexpr (can_spread<Board>) {
        if (asked.from) {
            const auto values =
                solve_counting<T, Rounding, subject::distribution>(board, *asked.moves, *asked.from, made);
            return asked.square ? answer{{describe(values(*asked.square), asked.round)}}
                                : described(values, asked.round);
        }
    }
    if (asked.square)
        return described(solve_counting<T, Rounding, subject::one_square>(board, *asked.moves, *asked.square, made),
                         asked.round);
    return described(solve_counting<T, Rounding, subject::every_square>(board, *asked.moves, {}, made), asked.round);
}

template <class T, class Visit>
auto with_rounding(kw::rounding way, const Visit& visit) {
    if (way == kw::rounding::down) return visit.template operator()<T, kw::rounding::down>();
    if (way == kw::rounding::up) return visit.template operator()<T, kw::rounding::up>();
    return visit.template operator()<T, kw::rounding::nearest>();
}

/// Gives visit<T, Rounding>(), for a request that is not for exact values.
template <class Visit>
auto with_rounded_type(const request& asked, const Visit& visit) {
    switch (asked.type) {
    case number_type::binary32: return with_rounding<float>(asked.round, visit);
    case number_type::q7: return with_rounding<kw::q7>(asked.round, visit);
    case number_type::uq7: return with_rounding<kw::uq7>(asked.round, visit);
    case number_type::uq8: return with_rounding<kw::uq8>(asked.round, visit);
    case number_type::q15: return with_rounding<kw::q15>(asked.round, visit);
    case number_type::uq15: return with_rounding<kw::uq15>(asked.round, visit);
    case number_type::q31: return with_rounding<kw::q31>(asked.round, visit);
    case number_type::binary64:
    case number_type::exact: break;
    }
    return with_rounding<double>(asked.round, visit);
}

template <class Board>
answer solve_typed(const Board& board, const request& asked, move_count& made) {
    if (asked.type == number_type::exact) return solve_in<kw::rational, kw::rounding::nearest>(board, asked, made);
    return with_rounded_type(
        asked, [&]<class T, kw::rounding Rounding>() { return solve_in<T, Rounding>(board, asked, made); });
}

using claim_terms = detail::claim_terms<detail::heap_digits>;

claim_terms terms_of(const request& asked, const claim& claimed) {
    const bool counts_moves = asked.ask == question::moves;
    return {.threshold = claimed.threshold,
            .bound = claimed.side == bound::at_least ? detail::bound_is::least : detail::bound_is::most,
            .counts_moves = counts_moves,
            .top = counts_moves ? asked.moves.value_or(detail::no_top) : 1};
}

/// `work` has been prepared, and will read so many cells. read(open claim) runs it, and gives the claim back.
template <detail::subject About, class Work, class Read>
std::optional<kw::square> false_among(const Work& work, std::int32_t cells, const claim_terms& terms,
                                      const std::vector<kw::square>& squares, const Read& read) {
    constexpr bool is_one = About == detail::subject::one_square;
    // This is one more than the index of each square's cell, or 0 where a distribution cannot reach.
    std::vector<std::int32_t> after_cell(is_one ? 1 : static_cast<std::size_t>(detail::squares_of(work.land)));
    detail::unfold<About>(work.land, work.job, after_cell.data(), [](std::int32_t index) { return index + 1; });
    const auto cell_of = [&](kw::square at) {
        return after_cell.data()[is_one ? 0 : at.row * work.land.columns + at.column] - 1;
    };

    std::vector<std::uint32_t> is_open(static_cast<std::size_t>(cells));
    for (const kw::square& at : squares) {
        if (cell_of(at) >= 0) {
            is_open.data()[cell_of(at)] = 1;
        } else if (terms.bound == detail::bound_is::least && terms.threshold > 0) {
            return at;
        }
    }
    const std::int32_t failed = read(detail::open_claim<detail::heap_digits>{&terms, is_open.data(), cells}).failed;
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
    const std::int32_t cells = work.progress.wanted.end_cell - work.progress.wanted.first_cell;
    return false_among<About>(work, cells, terms, squares, [&](const auto& open) {
        work.progress.reader = reader{open};
        detail::raise_if(work.run(work.words, counting_meter{{}, &made}));
        return work.progress.reader.claim;
    });
}

template <class Board>
std::optional<kw::square> false_in_the_end(const Board& board, const claim_terms& terms,
                                           const std::vector<kw::square>& squares) {
    constexpr auto every_square = detail::subject::every_square;
    detail::unbounded_computation<Board> work;
    detail::prepare_or_raise(work, board, detail::request<every_square>{1, {}});
    return false_among<every_square>(work, work.end_cell, terms, squares, [&](const auto& open) {
        detail::unbounded_claim_reader<detail::heap_digits> reader{open};
        detail::raise_if(work.run(reader, nullptr));
        return reader.claim;
    });
}

} // namespace

answer solve(const request& asked, move_count& made) {
    try {
        return with_board(asked, [&](const auto& board) { return solve_typed(board, asked, made); });
    } catch (const kw::invalid_input& failure) {
        if (failure.code() != kw::error::rounding_up_saturates) throw;
        throw std::invalid_argument{"a value is above the largest that " + word_for(asked.type) +
                                    " holds, so it cannot be rounded up; --type " + word_for(holding_one(asked.type)) +
                                    " has the same width, and holds 1"};
    }
}

std::optional<bool> holds_as_stored(const request& asked, const claim& claimed, const value& stored) {
    if (stored.exact)
        return claimed.side == bound::at_least ? *stored.exact >= claimed.threshold
                                               : *stored.exact <= claimed.threshold;
    const detail::judgement found = with_rounded_type(asked, [&]<class T, kw::rounding Rounding>() {
        return detail::judge_stored<T, Rounding>(terms_of(asked, claimed), stored.encoding);
    });
    if (found == detail::judgement::open) return std::nullopt;
    return found == detail::judgement::holds;
}

std::optional<kw::square> first_false(const request& asked, const claim& claimed,
                                      const std::vector<kw::square>& squares, move_count& made) {
    using enum detail::subject;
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

} // namespace cli

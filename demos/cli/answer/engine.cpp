// This file uses the library's solvers directly, below the public interface. That lets it show progress, and judge a
// claim exactly as a static_assert does.
//
// A problem's board, type and rounding are known only at run time, and the library takes them as types. So each is
// turned into one here, in turn.
#include "answer/engine.hpp"
#include "text_tools.hpp"

#include <knightwalk/detail/claims/shown_value.hpp>
#include <knightwalk/detail/claims/unbounded_reader.hpp>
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
    switch (asked.ask) {
    case question::stay: return visit(map);
    case question::risk: return visit(kw::risk(map));
    case question::reach: return visit(kw::reach(map));
    case question::moves: return visit(kw::expected_moves(map));
    }
    no_such_choice();
}

/// A question has no distribution.
template <class Board>
concept can_spread = std::is_same_v<Board, any_walk> || std::is_same_v<Board, any_map>;

template <class T, class Visit>
auto with_rounding(kw::rounding way, const Visit& visit) {
    switch (way) {
    case kw::rounding::nearest: return visit.template operator()<T, kw::rounding::nearest>();
    case kw::rounding::down: return visit.template operator()<T, kw::rounding::down>();
    case kw::rounding::up: return visit.template operator()<T, kw::rounding::up>();
    }
    no_such_choice();
}

/// Gives visit<T, Rounding>().
template <class Visit>
auto with_type(const wanted_values& wanted, const Visit& visit) {
    switch (wanted.type) {
    case number_type::binary64: return with_rounding<double>(wanted.round, visit);
    case number_type::binary32: return with_rounding<float>(wanted.round, visit);
    case number_type::q7: return with_rounding<kw::q7>(wanted.round, visit);
    case number_type::uq7: return with_rounding<kw::uq7>(wanted.round, visit);
    case number_type::uq8: return with_rounding<kw::uq8>(wanted.round, visit);
    case number_type::q15: return with_rounding<kw::q15>(wanted.round, visit);
    case number_type::uq15: return with_rounding<kw::uq15>(wanted.round, visit);
    case number_type::q31: return with_rounding<kw::q31>(wanted.round, visit);
    case number_type::exact: return visit.template operator()<kw::rational, kw::rounding::nearest>();
    }
    no_such_choice();
}

template <class T>
value value_of(T stored) {
    return {static_cast<double>(stored), std::bit_cast<typename detail::value_traits<T>::encoding>(stored)};
}

value value_of(const kw::rational& exact) {
    return {.number = kw::round_to<double>(exact), .exact = std::make_shared<const kw::rational>(exact)};
}

struct counting_meter : detail::no_meter {
    move_count* made;

    void add_setup() const noexcept { made->store(0, std::memory_order_relaxed); }
    void add_moves(std::int32_t moves) const noexcept { made->fetch_add(moves, std::memory_order_relaxed); }
};

template <class T, kw::rounding Rounding, class Board>
kw::board<T> solve_in(const Board& board, const problem& asked, std::optional<kw::square> square, move_count& made) {
    if (!asked.moves && square) return detail::solve_unbounded<T, Rounding, one_square>(board, *square);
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
    if (asked.from && wanted.square) return {{value_of(values(*wanted.square))}};
    answer all(static_cast<std::size_t>(values.rows));
    for (std::int32_t row = 0; std::vector<value> & line : all) {
        for (std::int32_t column = 0; column != values.columns; ++column) line.push_back(value_of(values(row, column)));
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

detail::relation in_library(relation claimed) {
    switch (claimed) {
    case relation::at_least: return detail::relation::at_least;
    case relation::above: return detail::relation::above;
    case relation::at_most: return detail::relation::at_most;
    case relation::below: return detail::relation::below;
    }
    no_such_choice();
}

claim_terms terms_of(const problem& asked, const claim& claimed) {
    return {.threshold = rational_of(claimed.threshold),
            .claimed = in_library(claimed.claimed),
            .counts_moves = counts_moves(asked.ask),
            .maximum = counts_moves(asked.ask) ? asked.moves.value_or(detail::no_maximum) : 1};
}

/// There is no text for infinity.
std::optional<std::string> text_of(const detail::shown_end& end, const claim& claimed) {
    switch (end.is) {
    case detail::shown_end::kind::infinity: return std::nullopt;
    case detail::shown_end::kind::threshold: return claimed.threshold_text;
    case detail::shown_end::kind::decimal: break;
    }
    const std::string significand = std::to_string(end.number.significand);
    const auto exponent = end.number.exponent + static_cast<std::int32_t>(significand.size()) - 1;
    return detail::as_percent_g(detail::decimal_of(significand, exponent), 6);
}

/// `work` has been prepared, and will read `cells` cells. read(open claim) runs it, and returns the claim.
template <detail::subject About, class Work, class Read>
std::optional<kw::square> false_among(const Work& work, std::int32_t cell_count, const claim_terms& terms,
                                      const std::vector<kw::square>& squares, const Read& read) {
    const std::vector<std::int32_t> cells = cells_of<About>(work);
    const auto cell_of = [&](kw::square at) {
        return cells.data()[About == one_square ? 0 : at.row * work.land.columns + at.column];
    };
    const detail::order zero_against_threshold = terms.threshold == 0 ? detail::order::equal : detail::order::below;
    std::vector<std::uint32_t> is_open(static_cast<std::size_t>(cell_count));
    for (const kw::square& at : squares) {
        if (cell_of(at) >= 0) {
            is_open.data()[cell_of(at)] = 1;
        } else if (terms.judge(zero_against_threshold) == detail::judgement::fails) {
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
        detail::raise_if(work.run(work.results, counting_meter{{}, &made}));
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

bool is_past_a_limit(kw::error failure) {
    using enum kw::error;
    return failure == past_work_limit || failure == past_workspace_limit || failure == past_unbounded_work_limit;
}

/// Rounds each probability to a whole number, and says which of them give `bound`.
template <kw::rounding Rounding>
square_flags rounds_to(std::uint8_t bound, const problem& asked, move_count& made) try {
    using whole = kw::fixed_point<std::uint8_t, 0>;
    const kw::board<whole> rounded =
        with_board(asked, [&](const auto& board) { return solve_in<whole, Rounding>(board, asked, {}, made); });
    std::vector<bool> flags;
    for (const whole& each : rounded) flags.push_back(each.raw == bound);
    return flags;
} catch (const kw::invalid_input& failure) {
    if (!is_past_a_limit(failure.code())) throw;
    return std::nullopt;
}

} // namespace

answer solve(const problem& asked, const wanted_values& wanted, move_count& made) try {
    return with_type(wanted,
                     [&]<class T, kw::rounding Rounding>() { return solve_as<T, Rounding>(asked, wanted, made); });
} catch (const kw::invalid_input& failure) {
    if (failure.code() != kw::error::rounding_up_saturates) throw;
    refuse("a value is above the largest that " + word_for(wanted.type) +
           " holds, so it cannot be rounded up; --type " + word_for(facts_of(wanted.type).holding_one) +
           " has the same width, and holds 1");
}

kw::rational rational_of(const exact_number& number) {
    const auto whole = [](const std::string& text) {
        const auto count = static_cast<std::int32_t>(text.size());
        detail::heap_digits digits(count / 9 + 1);
        detail::append_decimal_digits(digits.number(), text.c_str(), count);
        return digits;
    };
    return detail::ratio<detail::heap_digits>{whole(number.above), whole(number.below), detail::any_base};
}

std::optional<bool> holds_as_stored(const problem& asked, const claim& claimed, const wanted_values& form,
                                    const value& stored) {
    const claim_terms terms = terms_of(asked, claimed);
    const detail::judgement found = with_type(form, [&]<class T, kw::rounding Rounding>() {
        if constexpr (std::is_same_v<T, kw::rational>) {
            return detail::judge_exact(terms, *stored.exact);
        } else {
            return detail::judge_stored<T, Rounding>(terms, stored.encoding);
        }
    });
    if (found == detail::judgement::open) return std::nullopt;
    return found == detail::judgement::holds;
}

std::string known_of(const problem& asked, const claim& claimed, const wanted_values& form, const value& stored) {
    const claim_terms terms = terms_of(asked, claimed);
    const detail::shown_value shown = with_type(form, [&]<class T, kw::rounding Rounding>() {
        if constexpr (std::is_same_v<T, kw::rational>) {
            return detail::shown_from_exact(terms, *stored.exact);
        } else {
            return detail::shown_from_stored<T, Rounding>(terms, stored.encoding);
        }
    });
    std::string low = text_of(shown.low, claimed).value();
    if (shown.is_one_decimal) return low;
    const std::optional<std::string> high = text_of(shown.high, claimed);
    return high ? "a value between " + low + " and " + *high : "more than " + low + ", or infinitely many";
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

square_flags exact_zeros(const problem& asked, move_count& made) {
    return rounds_to<kw::rounding::up>(0, asked, made);
}

square_flags exact_ones(const problem& asked, move_count& made) {
    return rounds_to<kw::rounding::down>(1, asked, made);
}

} // namespace cli

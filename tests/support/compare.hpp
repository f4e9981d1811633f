// Holds the library's values against the oracle's, bit for bit.
#pragma once

#include "oracle.hpp"

#include <knightwalk/knightwalk.hpp>

#include <boost/test/unit_test.hpp>

#include <cstring>
#include <ostream>

namespace knightwalk {
inline std::ostream& operator<<(std::ostream& out, error code) {
    return out << message(code);
}
} // namespace knightwalk

template <class T>
std::uint64_t bits_of(T value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof value);
    return bits;
}

/// Calls visit<T, Rounding>() for each rounding.
template <class T, class Visit>
void for_each_rounding(Visit visit) {
    visit.template operator()<T, kw::rounding::nearest>();
    visit.template operator()<T, kw::rounding::down>();
    visit.template operator()<T, kw::rounding::up>();
}

template <class Visit>
void for_each_type_and_rounding(Visit visit) {
    for_each_rounding<double>(visit);
    for_each_rounding<float>(visit);
    for_each_rounding<kw::q15>(visit);
    for_each_rounding<kw::q31>(visit);
}

/// Fails at the first square where value(row, column) is not the oracle's.
template <class Value>
void expect_board(const oracle& truth, kw::rounding mode, const Value& value) {
    using T = std::remove_cvref_t<decltype(value(0, 0))>;
    for (int row = 0; row != truth.walk().rows; ++row) {
        for (int column = 0; column != truth.walk().columns; ++column) {
            const std::optional<T> wanted = truth.rounded<T>(row, column, mode);
            if (wanted && bits_of(*wanted) == bits_of(value(row, column))) continue;
            BOOST_ERROR("square (" << row << ", " << column << "), rounding " << static_cast<int>(mode) << ", "
                                   << sizeof(T) << " bytes: bits " << bits_of(value(row, column)) << " for "
                                   << truth.text(row, column));
            return;
        }
    }
    BOOST_TEST_PASSPOINT();
}

/// Solves in a workspace of exactly workspace_size, which must give the oracle's values or its refusal to saturate.
template <class T, kw::rounding Rounding, class Board, class Start = std::nullptr_t>
void expect_solve(const oracle& truth, const Board& board, int moves, Start start = {}) {
    const int columns = truth.walk().columns;
    std::vector<T> out(static_cast<std::size_t>(truth.walk().rows) * static_cast<std::size_t>(columns));
    std::vector<std::uint64_t> workspace;
    kw::result<void> done;
    if constexpr (std::is_same_v<Start, kw::square>) {
        workspace.assign(kw::workspace_size(board, moves, start), ~std::uint64_t{0});
        done = kw::try_solve_distribution<T, Rounding>(board, moves, start, out, workspace);
    } else {
        workspace.assign(kw::workspace_size(board, moves), ~std::uint64_t{0});
        done = kw::try_solve<T, Rounding>(board, moves, out, workspace);
    }
    if (done.error() == kw::error::rounding_up_saturates || done.error() == kw::error::moves_do_not_fit) {
        bool saturates = false;
        for (int at = 0; at != std::ssize(out); ++at)
            saturates |= !truth.rounded<T>(at / columns, at % columns, Rounding);
        BOOST_TEST(saturates);
        return;
    }
    BOOST_TEST_REQUIRE(done.error() == kw::error::none);
    expect_board(truth, Rounding, [&](int row, int column) { return *(out.begin() + row * columns + column); });
}

template <class Board, class Start = std::nullptr_t>
void expect_every_solve(const oracle& truth, const Board& board, int moves, Start start = {}) {
    for_each_type_and_rounding(
        [&]<class T, kw::rounding Rounding>() { expect_solve<T, Rounding>(truth, board, moves, start); });
}

/// The error that a call throws; error::none if it returns.
template <class Call>
kw::error thrown_by(Call call) {
    try {
        static_cast<void>(call());
    } catch (const kw::invalid_input& failure) {
        return failure.code();
    }
    return kw::error::none;
}

// The functions of max_moves.hpp again, for a volatile size. The page for maintainers says why.

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr int32_t max_moves(detail::argument size, detail::argument row, detail::argument column,
                                          const rational& threshold, detail::argument cap) {
    return knightwalk::max_moves<Walk>(detail::as_walk(size), row, column, threshold, cap);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr int32_t max_moves(detail::argument size, square start, const rational& threshold,
                                          detail::argument cap) {
    return knightwalk::max_moves<Walk>(detail::as_walk(size), start, threshold, cap);
}

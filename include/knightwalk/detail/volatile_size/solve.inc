// The functions of solve.hpp again, for a volatile size. The page for maintainers says why.

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto probability(detail::argument size, detail::argument moves, detail::argument row,
                                         detail::argument column) {
    return knightwalk::probability<T, Rounding>(detail::as_walk(size), moves, row, column);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr rational exact_probability(detail::argument size, detail::argument moves, detail::argument row,
                                                   detail::argument column) {
    return knightwalk::exact_probability<Walk>(detail::as_walk(size), moves, row, column);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto solve(detail::argument size, detail::argument moves) {
    return knightwalk::solve<T, Rounding>(detail::as_walk(size), moves);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto solve_distribution(detail::argument size, detail::argument moves, square start) {
    return knightwalk::solve_distribution<T, Rounding>(detail::as_walk(size), moves, start);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto probability(detail::argument size, detail::argument moves, square start) {
    return knightwalk::probability<T, Rounding>(detail::as_walk(size), moves, start);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr rational exact_probability(detail::argument size, detail::argument moves, square start) {
    return knightwalk::exact_probability<Walk>(detail::as_walk(size), moves, start);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto probability(detail::argument size, detail::without_end moves, square start) {
    return knightwalk::probability<T, Rounding>(detail::as_walk(size), moves, start);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto probability(detail::argument size, detail::without_end moves, detail::argument row,
                                         detail::argument column) {
    return knightwalk::probability<T, Rounding>(detail::as_walk(size), moves, row, column);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr rational exact_probability(detail::argument size, detail::without_end moves, square start) {
    return knightwalk::exact_probability<Walk>(detail::as_walk(size), moves, start);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr rational exact_probability(detail::argument size, detail::without_end moves,
                                                   detail::argument row, detail::argument column) {
    return knightwalk::exact_probability<Walk>(detail::as_walk(size), moves, row, column);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr auto solve(detail::argument size, detail::without_end moves) {
    return knightwalk::solve<T, Rounding>(detail::as_walk(size), moves);
}

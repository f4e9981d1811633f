// The functions of runtime.hpp again, for a volatile size. The page for maintainers says why.

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr size_t workspace_size(detail::argument size, detail::argument moves) noexcept {
    return knightwalk::workspace_size<Walk>(detail::as_walk(size), moves);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr size_t workspace_size(detail::argument size, detail::argument moves, square start) noexcept {
    return knightwalk::workspace_size<Walk>(detail::as_walk(size), moves, start);
}

template <detail::value_type T = double, rounding Rounding = rounding::nearest>
constexpr auto try_probability(detail::argument size, detail::argument moves, detail::argument row,
                               detail::argument column, const detail::lib::span<uint64_t>& workspace) noexcept {
    return knightwalk::try_probability<T, Rounding>(detail::as_walk(size), moves, row, column, workspace);
}

template <detail::value_type T = double, rounding Rounding = rounding::nearest>
constexpr auto try_solve(detail::argument size, detail::argument moves,
                         const detail::lib::span<detail::lib::type_identity_t<T>>& out,
                         const detail::lib::span<uint64_t>& workspace) noexcept {
    return knightwalk::try_solve<T, Rounding>(detail::as_walk(size), moves, out, workspace);
}

template <detail::value_type T = double, rounding Rounding = rounding::nearest>
constexpr auto try_solve_distribution(detail::argument size, detail::argument moves, square start,
                                      const detail::lib::span<detail::lib::type_identity_t<T>>& out,
                                      const detail::lib::span<uint64_t>& workspace) noexcept {
    return knightwalk::try_solve_distribution<T, Rounding>(detail::as_walk(size), moves, start, out, workspace);
}

template <detail::value_type T = double, rounding Rounding = rounding::nearest>
constexpr auto try_probability(detail::argument size, detail::argument moves, square start,
                               const detail::lib::span<uint64_t>& workspace) noexcept {
    return knightwalk::try_probability<T, Rounding>(detail::as_walk(size), moves, start, workspace);
}

template <detail::value_type T = double, rounding Rounding = rounding::nearest>
[[nodiscard]] constexpr size_t usual_workspace_size(detail::argument size, detail::argument moves) noexcept {
    return knightwalk::usual_workspace_size<T, Rounding>(detail::as_walk(size), moves);
}

// The functions of precomputed.hpp again, for a volatile size. The page for maintainers says why.

template <class Walk = detail::sized_walk>
static constexpr auto try_lookup(detail::argument size, detail::argument moves, detail::argument row,
                                 detail::argument column) noexcept {
    return try_lookup<Walk>(detail::as_walk(size), moves, row, column);
}

template <class Walk = detail::sized_walk>
static constexpr auto try_probability(detail::argument size, detail::argument moves, detail::argument row,
                                      detail::argument column, const detail::lib::span<uint64_t>& workspace) noexcept {
    return try_probability<Walk>(detail::as_walk(size), moves, row, column, workspace);
}

template <class Walk = detail::sized_walk>
static constexpr auto try_lookup(detail::argument size, detail::argument moves, square start) noexcept {
    return try_lookup<Walk>(detail::as_walk(size), moves, start);
}

template <class Walk = detail::sized_walk>
static constexpr auto try_probability(detail::argument size, detail::argument moves, square start,
                                      const detail::lib::span<uint64_t>& workspace) noexcept {
    return try_probability<Walk>(detail::as_walk(size), moves, start, workspace);
}

// The functions of reference.hpp again, for a volatile size. The page for maintainers says why.

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr double breadth_first(detail::argument size, detail::argument moves, detail::argument row,
                                             detail::argument column) {
    return reference::breadth_first<Walk>(detail::as_walk(size), moves, row, column);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr double memoised(detail::argument size, detail::argument moves, detail::argument row,
                                        detail::argument column) {
    return reference::memoised<Walk>(detail::as_walk(size), moves, row, column);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr double bottom_up(detail::argument size, detail::argument moves, detail::argument row,
                                         detail::argument column) {
    return reference::bottom_up<Walk>(detail::as_walk(size), moves, row, column);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr double breadth_first(detail::argument size, detail::argument moves, square start) {
    return reference::breadth_first<Walk>(detail::as_walk(size), moves, start);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr double memoised(detail::argument size, detail::argument moves, square start) {
    return reference::memoised<Walk>(detail::as_walk(size), moves, start);
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr double bottom_up(detail::argument size, detail::argument moves, square start) {
    return reference::bottom_up<Walk>(detail::as_walk(size), moves, start);
}

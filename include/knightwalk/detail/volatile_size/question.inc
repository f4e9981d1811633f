// The functions of question.hpp again, for a volatile size. The page for maintainers says why.

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr auto reach(detail::argument size) {
    return knightwalk::reach<Walk>(detail::as_walk(size));
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr auto risk(detail::argument size) {
    return knightwalk::risk<Walk>(detail::as_walk(size));
}

template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr auto expected_moves(detail::argument size) {
    return knightwalk::expected_moves<Walk>(detail::as_walk(size));
}

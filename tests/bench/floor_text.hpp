// The picture of a floor, as a constant.
#pragma once

template <class Floor>
struct drawn_floor {
    char text[Floor::rows * (Floor::columns + 1)];
};

template <class Floor>
inline constexpr auto drawing_of = [] {
    drawn_floor<Floor> made{};
    Floor::draw(made.text);
    return made;
}();

template <class Floor>
constexpr const auto& text_of() {
    if constexpr (requires { Floor::text; }) {
        return Floor::text;
    } else {
        return drawing_of<Floor>.text;
    }
}

// Solves an overlay of the clinic on a Cortex-M beside the textbook DP, and prints each figure in hexadecimal.
#include "../../../demos/firmware/startup.hpp"
#include "../../firmware/stack.hpp"
#include "clinic_jobs.hpp"
#include "counting.hpp"

#include <algorithm>

namespace {

using baseline::clinic;

constexpr kw::square crate{clinic::start_row, clinic::start_column - 1};
constexpr int certain_bits = 25; // The weights sum to at most 100, so a sum fits 32 bits.

char picture[sizeof clinic::text];
std::uint32_t layers[2][squares];
std::uint64_t workspace[kw::usual_workspace_size<value>(plan, moves)];
value out[squares];

/// baseline::docking in 32-bit fixed point. It truncates.
[[gnu::noinline]] const std::uint32_t* textbook(const baseline::rules_by_letter& rules, int rows, int columns) {
    std::uint32_t* now = layers[0];
    std::uint32_t* next = layers[1];
    const auto letter = [&](int row, int column) { return picture[row * (columns + 1) + column]; };
    for (int at = 0; at != rows * columns; ++at)
        now[at] = next[at] = letter(at / columns, at % columns) == 'G' ? 1U << certain_bits : 0;
    for (int move = 0; move != moves; ++move) {
        for (int row = 0; row != rows; ++row) {
            for (int column = 0; column != columns; ++column) {
                const baseline::rule* const own = rules.of[static_cast<unsigned char>(letter(row, column))];
                if (own == nullptr) continue;
                const int here = row * columns + column;
                std::uint32_t sum = 0;
                for (const baseline::leap* step = own->leaps; step != own->leaps + own->count; ++step) {
                    const int to_row = row + step->rows, to_column = column + step->columns;
                    const int there = letter(to_row, to_column) == '#' ? here : to_row * columns + to_column;
                    sum += now[there] * static_cast<std::uint32_t>(step->weight);
                }
                next[here] = sum / static_cast<std::uint32_t>(own->total);
            }
        }
        std::swap(now, next);
    }
    return now;
}

bool agrees_with(const std::uint32_t* rough) {
    return std::ranges::equal(out, std::span{rough, squares}, [](value ours, std::uint32_t theirs) {
        const auto units = static_cast<int>(theirs >> (certain_bits - value::fraction_bits));
        return ours.raw >= units - 1 && ours.raw <= units + 1;
    });
}

} // namespace

bool run() {
    std::ranges::copy(clinic::text, picture);
    picture[crate.row * (clinic::columns + 1) + crate.column] = '#';
    const baseline::rules_by_letter rules{clinic::rules};
    int rows = clinic::rows;
    int columns = clinic::columns;
    // The textbook is not to be compiled for one board.
    asm volatile("" : "+r"(rows), "+r"(columns) : "r"(&rules) : "memory");
    const std::uint32_t* rough = nullptr;
    print("textbook", instructions_in([&] { rough = textbook(rules, rows, columns); }));

    bool is_right = true;
    const auto solve = [&] { is_right &= solve_clinic(crate.row, crate.column, out, workspace, std::size(workspace)); };
    print("solve_workspace", sizeof workspace);
    print("solve", instructions_in(solve));
    print("solve_stack", stack_used_by(solve));
    is_right &= agrees_with(rough);

    constexpr std::size_t words = kw::bound_workspace_size(plan, moves);
    const auto bound = [&] { is_right &= bound_clinic(crate.row, crate.column, out, workspace, words); };
    print("bound_workspace", 8 * words);
    print("bound", instructions_in(bound));
    print("bound_stack", stack_used_by(bound));
    return is_right && agrees_with(rough);
}

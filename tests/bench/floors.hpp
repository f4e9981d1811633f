// Floors with several kinds of ground, and the textbook DP for them. That works in doubles and does not round
// correctly. It serves at run time, and as a constant with the compiler's limit raised.
//
// In a picture, # is a wall, x is a hazard and G is a dock. The border is all wall, and as thick as the longest leap.
#pragma once

#include "fields.hpp"

namespace baseline {

struct rule {
    const char* letters;
    int count, total;
    leap leaps[24];
};

/// The clinic has wood, carpet, doorways, ramps and linoleum.
struct clinic {
    static constexpr int rows = 38, columns = 54;
    static constexpr int start_row = 18, start_column = 5;
    static constexpr rule rules[]{
        {".SA", 4, 4, {{0, 1, 1}, {0, -1, 1}, {1, 0, 1}, {-1, 0, 1}}},
        {"c", 5, 20, {{0, 1, 3}, {0, -1, 3}, {1, 0, 3}, {-1, 0, 3}, {0, 0, 8}}},
        {"d", 5, 10, {{0, 1, 1}, {0, -1, 1}, {1, 0, 1}, {-1, 0, 1}, {0, 0, 6}}},
        {"rg", 4, 100, {{0, 1, 12}, {0, -1, 48}, {1, 0, 20}, {-1, 0, 20}}},
        {"l",
         8,
         100,
         {{0, 1, 22}, {0, -1, 22}, {1, 0, 22}, {-1, 0, 22}, {1, 1, 3}, {1, -1, 3}, {-1, 1, 3}, {-1, -1, 3}}}};
    static constexpr char text[] = "######################################################\n"
                                   "########llllllll#..................#llllllllll########\n"
                                   "########llllllll#..................#llllllllll########\n"
                                   "########llllllll#...cccccccccccc...#llllllllll########\n"
                                   "#lllllllllllllll#...cccccccccccc...#llllllllll########\n"
                                   "#lllllllllllllll#...ccc######ccc...#llllllllll########\n"
                                   "#llllllllll######...ccc######ccc...#llllllllll########\n"
                                   "#llllllllll######...ccc######ccc...#llllllllll########\n"
                                   "#llllllllll######...cccccccccccc...#llllllllll########\n"
                                   "#llllllllll######...cccccccccccc...#lllllllllllllllll#\n"
                                   "#llllllllll######...cccccccccccc...#lllllllllllllllll#\n"
                                   "#llllllllll######..................#lllllllllllllllll#\n"
                                   "#lllllllllllllll#..................#lllllllllllllllll#\n"
                                   "#lllllllllllllll#..................#lllllllllllllllll#\n"
                                   "######ddd###############ddd#################ddd#######\n"
                                   "#.....................................rrrrrr.....xxxx#\n"
                                   "#G......AAAAAAAAAAAAAAAAA.............rrrrrr.....xxxx#\n"
                                   "#G......AAAAAAAAAAAAAAAAA.............rrrrrr.....xxxx#\n"
                                   "#G...S..AAAAAAAAAAAAAAAAA.............rrrrrr.....xxxx#\n"
                                   "#.......AAAAAAAAAAAAAAAAA.............rrrrrr.....xxxx#\n"
                                   "#.....................................rrrrrr.....xxxx#\n"
                                   "################ddd#########ddd##############ddd######\n"
                                   "#....................#.............GGG#gggggggggggggg#\n"
                                   "#....................#................#gggggggggggggg#\n"
                                   "#....................#................#gggggggggggggg#\n"
                                   "#..cccccccccccc......#................#gggggggggggggg#\n"
                                   "#..cccccccccccc......#....#######.....#gggggggggggggg#\n"
                                   "#..cccccccccccc......#....#######.....#gggggggggggggg#\n"
                                   "#..cc#######ccc......#....#######.....#gggggggggggggg#\n"
                                   "#..cc#######ccc......#....#######.....#gggggggggggggg#\n"
                                   "#..cc#######ccc......#....#######.....#gggggxxxxggggg#\n"
                                   "#..cccccccccccc......#....#######.....#gggggxxxxggggg#\n"
                                   "#..cccccccccccc......#................#gggggggggggggg#\n"
                                   "#..cccccccccccc......#................#gggggggggggggg#\n"
                                   "#....................#................#gggggggggggggg#\n"
                                   "#....................##########.......#gggggggggggggg#\n"
                                   "#....................##########.......#gggggggggggggg#\n"
                                   "######################################################\n";
};

/// The chance of having docked, from every square. `text` has a line end after each row. The answer is in `even` if
/// `moves` is even, and otherwise in `odd`. An evaluator reads these arrays twice as fast as it follows pointers.
template <int Rows, int Columns, class Text>
constexpr void docking(const Text& text, const rule* const (&rules)[128], int moves, double (&even)[Rows][Columns],
                       double (&odd)[Rows][Columns]) {
    for (int r = 0; r < Rows; ++r)
        for (int c = 0; c < Columns; ++c) even[r][c] = odd[r][c] = text[r * (Columns + 1) + c] == 'G';
    for (int k = 0; k < moves; ++k) {
        const auto& now = k % 2 == 0 ? even : odd;
        auto& next = k % 2 == 0 ? odd : even;
        for (int r = 0; r < Rows; ++r)
            for (int c = 0; c < Columns; ++c) {
                const char letter = text[r * (Columns + 1) + c];
                if (letter == '#' || letter == 'x' || letter == 'G') continue;
                const rule& here = *rules[static_cast<unsigned char>(letter)];
                double sum = 0;
                for (int i = 0; i < here.count; ++i) {
                    const int y = r + here.leaps[i].rows, x = c + here.leaps[i].columns;
                    sum += here.leaps[i].weight * (text[y * (Columns + 1) + x] == '#' ? now[r][c] : now[y][x]);
                }
                next[r][c] = sum / here.total;
            }
    }
}

/// Each letter's rule. At run time, make this at run time, as the library is given its rules then too.
struct rules_by_letter {
    const rule* of[128]{};

    constexpr explicit rules_by_letter(const auto& listed) {
        for (const rule& one : listed) {
            for (const char* letter = one.letters; *letter != 0; ++letter)
                of[static_cast<unsigned char>(*letter)] = &one;
        }
    }
};

template <class Floor>
struct two_layers {
    double even[Floor::rows][Floor::columns]{};
    double odd[Floor::rows][Floor::columns]{};
};

} // namespace baseline

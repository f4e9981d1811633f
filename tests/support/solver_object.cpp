// The solver, in a function named SOLVE. The tests build this at two levels of optimisation, and link both.
#include <knightwalk/solve.hpp>

knightwalk::board<double> SOLVE(int size, int moves) {
    return knightwalk::solve(size, moves);
}

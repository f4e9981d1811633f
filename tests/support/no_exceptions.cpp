// Built with -fno-exceptions, and linked with objects that have them.
#include <knightwalk/solve.hpp>

double probability_without_exceptions(int size) {
    return knightwalk::probability(size, 2, 0, 0);
}

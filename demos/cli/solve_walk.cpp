#include "solver.hpp"

cli::answer cli::walk_answer(const request& asked) {
    return answer_on(walk_of(asked), asked);
}

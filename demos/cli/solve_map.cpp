#include "solver.hpp"

cli::answer cli::map_answer(const request& asked) {
    const map_holder holder{asked};
    const any_map map = holder.map();
    if (asked.ask == "risk") return answer_on(kw::risk(map), asked);
    if (asked.ask == "reach") return answer_on(kw::reach(map), asked);
    if (asked.ask == "moves") return answer_on(kw::expected_moves(map), asked);
    return answer_on(map, asked);
}

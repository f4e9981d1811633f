#include "answer/progress.hpp"

#include <iostream>

namespace cli {
namespace {

using namespace std::chrono_literals;

/// With fewer moves than this, a job that takes seconds has a board that is too large for unbounded K.
constexpr std::int32_t many_moves = 10'000;

std::string status_of(const request& asked, std::chrono::seconds spent, std::int32_t made) {
    const std::string working = "knightwalk: working for " + std::to_string(spent.count()) + " s";
    if (!asked.moves || made == 0) return working;
    const std::int64_t percent = std::int64_t{100} * made / *asked.moves;
    return working + ", at move " + std::to_string(made) + " of " + std::to_string(*asked.moves) + " (" +
           std::to_string(percent) + "%)";
}

} // namespace

void show_progress(const request& asked, const std::future<std::string>& job, const move_count& made) {
    std::chrono::seconds spent = 2s;
    if (job.wait_for(spent) == std::future_status::ready) return;
    if (asked.moves >= many_moves && !asked.start.is_given())
        std::cerr << "knightwalk: for the limit as K grows, give inf as K; its time does not depend on the moves\n";
    std::string line;
    do {
        // The count starts again if more precision is needed, so a line may be shorter than the one that it covers.
        const std::size_t covered = line.size();
        line = status_of(asked, spent, made);
        if (line.size() < covered) line.resize(covered, ' ');
        std::cerr << '\r' << line;
        spent += 1s;
    } while (job.wait_for(1s) != std::future_status::ready);
    std::cerr << '\r' << std::string(line.size(), ' ') << '\r';
}

} // namespace cli

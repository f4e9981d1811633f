// Tells someone at a terminal that a long job is working, and how far it has got.
#pragma once

#include "request.hpp"

#include <atomic>
#include <future>

namespace cli {

/// The moves that the attempt in hand has made. The thread that solves writes it, and the one that waits reads it.
using move_count = std::atomic<std::int32_t>;

/// Waits for the job. From two seconds on it keeps a line on standard error up to date, and at the end rubs that out.
void show_progress(const request& asked, const std::future<std::string>& job, const move_count& made);

} // namespace cli

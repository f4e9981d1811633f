// Times one run of a job.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

template <class Job>
double milliseconds(const Job& job) {
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(job());
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

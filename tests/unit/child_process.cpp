// What can only be seen from outside the process: traps, and refusals under a cap on memory and processor time.
#include "support/compare.hpp"

#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Built with -fno-exceptions.
double probability_without_exceptions(int size);

namespace {

void cap(int resource, rlim_t most) {
    const rlimit limit{most, most};
    if (setrlimit(resource, &limit) != 0) _exit(255);
}

/// The wait status of a child that exits with what `call` returns.
template <class Call>
int status_of(Call call) {
    const pid_t child = fork();
    if (child == 0) {
        for (const int number : {SIGILL, SIGTRAP, SIGABRT, SIGSEGV}) static_cast<void>(std::signal(number, SIG_DFL));
        cap(RLIMIT_CORE, 0);
        [&]() noexcept { _exit(static_cast<int>(call())); }();
    }
    int status = 0;
    BOOST_TEST_REQUIRE(waitpid(child, &status, 0) == child);
    return status;
}

template <class Call>
bool traps(Call call) {
    const int status = status_of(call);
    return WIFSIGNALED(status) && (WTERMSIG(status) == SIGILL || WTERMSIG(status) == SIGTRAP);
}

template <class Call>
void expect_quick_refusal(kw::error wanted, Call call) {
    const int status = status_of([&] {
#ifndef KNIGHTWALK_TEST_SANITIZED // AddressSanitizer has already mapped far more
        cap(RLIMIT_AS, rlim_t{1} << 30);
#endif
        cap(RLIMIT_CPU, 2);
        return thrown_by(call);
    });
    BOOST_TEST_REQUIRE(WIFEXITED(status));
    BOOST_TEST(static_cast<kw::error>(WEXITSTATUS(status)) == wanted);
    BOOST_TEST(std::string{kw::message(wanted)}.find("limits::") != std::string::npos);
}

} // namespace

BOOST_AUTO_TEST_SUITE(child_process)

BOOST_AUTO_TEST_CASE(plain_lookups_trap) {
    BOOST_TEST(!traps([] { return kw::table<8, 1>(7, 7); }));
    BOOST_TEST(traps([] { return kw::table<8, 1>(8, 0); }));
    BOOST_TEST(traps([] { return kw::table<8, 1>(0, -1); }));
    BOOST_TEST(traps([] { return kw::table<8, 1>(std::int64_t{1} << 32, 0); }));
    BOOST_TEST(traps([] { return kw::series<8, 1>(2, 0, 0); }));
    BOOST_TEST(traps([] { return kw::exact<8, 1>(0, 8) == 0; }));
    BOOST_TEST(traps([] { return kw::solve(8, 1)(0, 8); }));
    BOOST_TEST(traps([] { return *kw::table<8, 1>.try_at(8, 0); }));
    BOOST_TEST(traps([] { return kw::fraction{1, 0} == 0; }));
    BOOST_TEST(traps([] { return kw::workspace_size(0, 1); }));
    BOOST_TEST(traps([] { return kw::usual_workspace_size(0, 1); }));
    const auto row = kw::grid_map(std::string_view{".."}, kw::ground(".S", kw::king));
    BOOST_TEST(traps([&] { return row.kind_at(0, 2); }));
    BOOST_TEST(traps([&] { return row.find('S').row; }));
    BOOST_TEST(traps([&] { return row.find('.').row; }));
    BOOST_TEST(traps([] { return kw::grid_map(1, 2, kw::ground(kw::king), kw::wall({0, 2})).kind_at(0, 0); }));
    auto owner = kw::grid_map('S' + std::string(99, '.'), kw::ground(".S", kw::king));
    const auto heir = std::move(owner);
    BOOST_TEST(!traps([&] { return heir.find('S').row; }));
    BOOST_TEST(!traps([&] { return owner.find('S').row; })); // NOLINT(bugprone-use-after-move): a move copies
}

BOOST_AUTO_TEST_CASE(each_object_file_keeps_its_own_way_to_fail) {
    BOOST_TEST(probability_without_exceptions(3) == 0.0625);
    BOOST_TEST(traps([] { return probability_without_exceptions(0); }));
    BOOST_TEST(thrown_by([] { return kw::probability(0, 2, 0, 0); }) == kw::error::board_too_small);
}

BOOST_AUTO_TEST_CASE(jobs_past_a_limit_are_refused_at_once) {
    using kw::error;
    expect_quick_refusal(error::past_squares_limit, [] { return kw::solve(1'000'000, 1'000'000); });
    expect_quick_refusal(error::past_squares_limit, [] { return kw::solve(1'000'000, 1); });
    expect_quick_refusal(error::past_squares_limit, [] { return kw::probability(INT32_MAX, INT32_MAX, 0, 0); });
    expect_quick_refusal(error::past_squares_limit, [] { return kw::reference::bottom_up(1'000'000, 1, 0, 0); });
    expect_quick_refusal(error::past_work_limit, [] { return kw::solve(5000, 1'000'000); });
    expect_quick_refusal(error::past_work_limit, [] { return kw::exact_probability(8, 10'000'000, 0, 0); });
    expect_quick_refusal(error::past_workspace_limit, [] { return kw::exact_probability(25, INT32_MAX, 0, 0); });
    expect_quick_refusal(error::past_workspace_limit, [] { return kw::solve<kw::rational>(4000, 100); });
    expect_quick_refusal(error::past_workspace_limit, [] { return kw::solve_distribution(8000, 4000, {0, 1}); });
    expect_quick_refusal(error::past_recursion_limit, [] { return kw::reference::memoised(8, 1'000'000, 0, 0); });
}

BOOST_AUTO_TEST_CASE(a_map_that_lists_every_square_is_quick_to_make) {
    const int status = status_of([] {
        cap(RLIMIT_CPU, 10); // Quadratic time would take minutes.
        std::vector<kw::square> all;
        for (int at = 0; at != 2048 * 2048; ++at) all.emplace_back(at % 2048, at / 2048);
        const bool is_whole = kw::grid_map(2048, 2048, kw::goal(all)).rows == 2048;
        all.resize(std::size_t{1024} * 2048 - 1);
        return is_whole && kw::grid_map(2048, 1024, kw::goal(all)).problem().square == kw::square{2047, 1023};
    });
    BOOST_TEST((WIFEXITED(status) && WEXITSTATUS(status) == 1));
}

BOOST_AUTO_TEST_CASE(kind_at_and_find_trap_on_a_picture_that_has_changed_shape) {
    const auto traps_after = [](const char* edit, auto use) {
        return !WIFEXITED(status_of([&] {
            char picture[16] = "aH\naa\naa";
            const auto map = kw::grid_map(std::span{picture}, kw::ground("a", kw::king), kw::hazard("H"));
            std::strcpy(picture, edit);
            use(map);
            return true;
        }));
    };
    const auto look = [](const auto& map) { static_cast<void>(map.kind_at(1, 0)); };
    const auto search = [](const auto& map) { static_cast<void>(map.find('H')); };
    for (const char* edit : {"a\nHaa\naa", "aHa\naaa\n", "aH\naa\naa\naa"})
        BOOST_TEST((traps_after(edit, look) && traps_after(edit, search)), edit);
    BOOST_TEST((!traps_after("aa\nHa\naa", look) && !traps_after("aa\nHa\naa", search)));
}

BOOST_AUTO_TEST_SUITE_END()

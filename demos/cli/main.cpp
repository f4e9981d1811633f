// The knightwalk command: explore a walk, draw it, or export its table.
#include "arguments.hpp"
#include "board.hpp"
#include "claims.hpp"
#include "formats.hpp"
#include "output.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <future>
#include <iostream>
#include <sys/ioctl.h>
#include <unistd.h>

namespace cli {
namespace {

void check_format(const request& asked) {
    const std::int64_t squares = asked.square ? 1 : std::int64_t{std::max(asked.rows, 0)} * asked.columns;
    const std::int64_t most = asked.output_format == format::svg ? 1 << 16 : 1 << 20;
    if (squares > most) {
        throw std::invalid_argument{"the board is past the limit of " + std::to_string(most) +
                                    " squares for --format " + word_for(asked.output_format)};
    }
    if (asked.output_format == format::svg && asked.square)
        throw std::invalid_argument{"--format svg draws a whole board: leave out the square"};
    if (asked.output_format != format::c && !asked.attribute.empty())
        throw std::invalid_argument{"--attribute is for --format c"};
    if (asked.output_format != format::c && asked.is_extern) throw std::invalid_argument{"--extern is for --format c"};
    if (asked.output_format == format::c && asked.type == number_type::exact)
        throw std::invalid_argument{"C has no exact fractions: choose another --type"};
}

std::string render(const request& asked, const screen& shown_on, move_count& made) {
    const answer values = work_out(asked, made);
    if (asked.output_format == format::csv) return as_csv(values);
    if (asked.output_format == format::json) return as_json(asked, values);
    if (asked.output_format == format::c) return as_c_header(asked, values);
    if (asked.output_format == format::svg) return as_svg(asked, values);
    return as_text(asked, values, shown_on);
}

/// A file or a pipe has no colour, and any width unless COLUMNS gives one.
screen screen_for(const request& asked) {
    screen shown_on;
    if (!asked.output.empty()) return shown_on;
    const char* const no_color = std::getenv("NO_COLOR");
    shown_on.coloured = isatty(STDOUT_FILENO) != 0 && (no_color == nullptr || *no_color == '\0');
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col != 0)
        shown_on.columns = size.ws_col;
    if (const char* const stated = std::getenv("COLUMNS"); stated != nullptr && std::atoi(stated) > 0)
        shown_on.columns = static_cast<std::size_t>(std::atoi(stated));
    return shown_on;
}

void run(request asked) {
    if (!asked.output.empty()) check_writable(asked.output);
    if (asked.map_file) check_spares_input(asked.output, *asked.map_file);
    load_board(asked);
    check_format(asked);
    check_thresholds(asked);

    const bool is_watched = isatty(STDERR_FILENO) != 0;
    if (is_watched) std::cerr << "knightwalk: " << title_for(asked) << '\n';
    move_count made = 0;
    std::future<std::string> text = std::async(std::launch::async, render, asked, screen_for(asked), std::ref(made));
    if (is_watched) show_progress(asked, text, made);
    const std::string result = text.get();
    if (asked.output.empty()) {
        print(result);
    } else {
        save(result, asked.output);
    }
    for (const std::string& warning : asked.warnings) std::cerr << "knightwalk: warning: " << warning << '\n';
}

void report(const std::exception& failure) {
    std::string cause = failure.what(); // It may quote the user's text, which must not break the line.
    std::ranges::replace_if(cause, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << "knightwalk: " << cause << '\n';
}

} // namespace
} // namespace cli

int main(int count, char** arguments) {
    // A cap on the size of files then fails the write, which can be undone, and does not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        if (const std::optional<cli::request> asked = cli::read_arguments(count, arguments)) cli::run(*asked);
        return EXIT_SUCCESS;
    } catch (const cli::false_claim& failure) {
        cli::report(failure);
        return 2;
    } catch (const std::exception& failure) {
        cli::report(failure);
        return EXIT_FAILURE;
    }
}

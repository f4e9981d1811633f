// The knightwalk command: explore a walk, draw it, or export its table. A run goes one way:
//
//     arguments -> a request -> a problem, with its map -> an answer, with its claims checked -> a format -> the output
#include "answer.hpp"
#include "arguments.hpp"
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

/// The text may quote the user's, which must not break the line.
void say(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << "knightwalk: " << text << '\n';
}

void check_size_of_output(const problem& asked) {
    const std::int64_t squares = asked.square ? 1 : std::int64_t{asked.rows} * asked.columns;
    const std::int64_t most = asked.output_format == format::svg ? 1 << 16 : 1 << 20;
    if (squares > most)
        refuse("the board is past the limit of " + std::to_string(most) + " squares for --format " +
               word_for(asked.output_format));
}

std::string render(const problem& asked, const screen& shown_on, move_count& made) {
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

void run(const request& given) {
    if (!given.output.empty()) check_writable(given.output);
    if (given.map_file) check_spares_input(given.output, *given.map_file);
    const problem asked{given};
    check_size_of_output(asked);
    check_thresholds(asked);

    const bool is_watched = isatty(STDERR_FILENO) != 0;
    if (is_watched) say(title_for(asked));
    move_count made = 0;
    std::future<std::string> text =
        std::async(std::launch::async, render, std::cref(asked), screen_for(asked), std::ref(made));
    if (is_watched) show_progress(asked, text, made);
    const std::string result = text.get();
    if (asked.output.empty()) {
        print(result);
    } else {
        save(result, asked.output);
    }
    // These come only with a result, so that a refusal stays one line.
    for (const std::string& part : asked.dropped()) say("dropped from the map: " + part);
}

} // namespace
} // namespace cli

int main(int count, char** arguments) {
    // A cap on the size of files then fails the write, and does not end the program before it has tidied up.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        if (const std::optional<cli::request> asked = cli::read_arguments(count, arguments)) cli::run(*asked);
        return EXIT_SUCCESS;
    } catch (const cli::false_claim& failure) {
        cli::say(failure.what());
        return 2;
    } catch (const std::exception& failure) {
        cli::say(failure.what());
        return EXIT_FAILURE;
    }
}

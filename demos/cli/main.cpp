// The knightwalk command: explore a walk, draw it, or export its table. A run goes one way, and each stage has a
// folder:
//
//     arguments -> a problem, with its map_file -> an answer, with its claims checked -> a format -> the output
//
// What the arguments ask for is in request.hpp, and all that depends on the operating system is in system/.
#include "answer/answer.hpp"
#include "answer/claims.hpp"
#include "arguments/arguments.hpp"
#include "format/formats.hpp"
#include "output/output.hpp"
#include "system/system.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>
#include <iostream>

namespace cli {
namespace {

/// The text may quote the user's, which must not break the line.
void say(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << "knightwalk: " + text + '\n';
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
    switch (asked.output_format) {
    case format::text: return as_text(asked, values, shown_on);
    case format::csv: return as_csv(asked, values);
    case format::json: return as_json(asked, values);
    case format::c: return as_c_header(asked, values);
    case format::svg: return as_svg(asked, values);
    }
    no_such_choice();
}

void run(const request& given) {
    check_output(given);
    const problem asked{given};
    check_size_of_output(asked);
    check_claims_make_sense(asked);

    const bool is_watched = system::errors_go_to_terminal();
    if (is_watched) say(title_for(asked));
    move_count made = 0;
    std::future<std::string> text =
        std::async(std::launch::async, render, std::cref(asked), screen_for(asked), std::ref(made));
    if (is_watched) show_progress(asked, text, made);
    write_output(asked, text.get());
    // These notes are printed only with a result, so that a refusal stays one line.
    for (const std::string& part : asked.dropped()) say("dropped from the map: " + part);
}

} // namespace
} // namespace cli

int main(int count, char** arguments) {
    try {
        const std::optional<cli::request> asked = cli::read_arguments(cli::system::start(count, arguments));
        if (asked) cli::run(*asked);
        return EXIT_SUCCESS;
    } catch (const cli::false_claim& failure) {
        cli::say(failure.what());
        return 2;
    } catch (const std::exception& failure) {
        cli::say(failure.what());
        return EXIT_FAILURE;
    }
}

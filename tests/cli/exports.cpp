// The files that the command writes.
#include "shell.hpp"

#include <knightwalk/table.hpp>

namespace {

namespace kw = knightwalk;

/// Compiles the export with each toolchain, as old and new C and C++, and holds the bytes in the object file against
/// the table's.
template <class Table>
void expect_c_export(const shell& sh, const std::string& arguments, const Table& values) {
    const auto dense = values.dense();
    const std::string wanted{reinterpret_cast<const char*>(dense.data()), sizeof dense};
    const std::string header = sh("knightwalk " + arguments + " --format c --name odds | tee odds.h");
    BOOST_TEST(sh("eval \"$(sed -n 's/.*Made by: //p' odds.h)\"") == header);
    std::ofstream{sh.folder / "use.c"} << "#include \"odds.h\"\n#include \"odds.h\"\n"
                                       << "const void *row(int index) { return odds[index]; }\n";
    std::vector<std::pair<std::string, std::string>> toolchains{{"cc", "objcopy"}};
#ifdef KNIGHTWALK_HAS_ARM
    toolchains.emplace_back("arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb", "arm-none-eabi-objcopy");
#endif
    for (const auto& [compiler, objcopy] : toolchains) {
        for (const char* flags : {" -std=c99", " -std=c89 -fsingle-precision-constant", " -x c++ -std=c++98",
                                  " -x c++ -std=c++11 -fsingle-precision-constant -ffast-math"}) {
            sh(compiler + flags + " -pedantic -Wall -Wextra -Wconversion -Werror -c use.c");
            BOOST_TEST((sh(objcopy + " -O binary -j .rodata use.o bytes && cat bytes") == wanted), arguments << flags);
        }
    }
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(exports, shell)

BOOST_AUTO_TEST_CASE(the_c_header_equals_the_table) {
    expect_c_export(*this, "8 10 --type q15 --round down", kw::table<8, 10, kw::q15, kw::rounding::down>);
    expect_c_export(*this, "5 1 --type q31", kw::table<5, 1, kw::q31>);
    expect_c_export(*this, "4 100 --type float --round up", kw::table<4, 100, float, kw::rounding::up>);
    expect_c_export(*this, "8 30", kw::table<8, 30>);
    expect_c_export(*this, "5 1 --type uq15", kw::table<5, 1, kw::uq15>);
    expect_c_export(*this, "5 1 --type q7", kw::table<5, 1, kw::q7>);
    expect_c_export(*this, "5 1 --type uq7 --round up", kw::table<5, 1, kw::uq7, kw::rounding::up>);
    expect_c_export(*this, "5 1 --type uq8", kw::table<5, 1, kw::uq8>);
    expect_c_export(*this, "4 780", kw::table<4, 780>);
    constexpr kw::walk drift{3, 5, std::array{kw::leap{0, 1}.weighted(2), kw::leap{-1, 0}},
                             std::array{kw::square{1, 1}}};
    expect_c_export(*this, "3x5 3 --leap 0,1,2 --leap -1,0 --blocked 1,1", kw::table<drift, 3>);
    BOOST_TEST(
        has((*this)("knightwalk 8 10 --type q15 --format c --name odds"), "static const int16_t odds[8][8] = {"));
}

BOOST_AUTO_TEST_CASE(csv_and_json_keep_their_form) {
    BOOST_TEST((*this)("knightwalk 2x3 1 --format csv") == "0.125,0,0.125\n0.125,0,0.125\n");
    BOOST_TEST((*this)("knightwalk 2x3 1 --type exact --format json") == R"({
  "command": "knightwalk 2x3 1 --type exact --format json",
  "rows": 2,
  "columns": 3,
  "moves": 1,
  "type": "exact",
  "rounding": "none",
  "values": [
    ["1/8", "0", "1/8"],
    ["1/8", "0", "1/8"]
  ]
}
)");
    BOOST_TEST(has((*this)("knightwalk 3 2 0 0 --format json"), "\"rounding\": \"nearest\",\n  \"value\": 0.0625\n}"));
}

BOOST_AUTO_TEST_CASE(the_picture_in_the_readme_is_what_the_command_makes) {
    BOOST_TEST(has(contents(KNIGHTWALK_ROOT "/README.md"), "(demos/heat_map.svg)"));
    BOOST_TEST((*this)("knightwalk 8 10 --format svg") == contents(KNIGHTWALK_ROOT "/demos/heat_map.svg"));
}

BOOST_AUTO_TEST_CASE(a_picture_of_equal_or_blocked_squares_has_real_colours) {
    for (const std::string arguments : {"1 0", "2 1", "1 0 --blocked 0,0", "40 30 --type exact"}) {
        const std::string picture = (*this)("knightwalk --format svg " + arguments);
        BOOST_TEST((picture.ends_with("</svg>\n") && !has(picture, "nan") && !has(picture, "(-")), arguments);
    }
}

BOOST_AUTO_TEST_CASE(the_extension_of_a_c_or_cxx_file_chooses_c) {
    for (const std::string file : {"t.hpp", "t.c"})
        BOOST_TEST(has((*this)("knightwalk 3 2 -o " + file + " && cat " + file), "static const"));
}

BOOST_AUTO_TEST_CASE(the_export_of_one_square_says_which) {
    BOOST_TEST(has((*this)("knightwalk 8 2 1 2 --format c"), "a knight from (1, 2) is still on"));
    BOOST_TEST(has((*this)("knightwalk 8 2 1 2 --from 0,3 --format c"), "a knight from (0, 3) ends on (1, 2) of"));
    BOOST_TEST(has((*this)("knightwalk 8 2 1 2 --from 0,3 --format json"), "\"from\": [0, 3],\n  \"square\": [1, 2],"));
}

BOOST_AUTO_TEST_CASE(an_attribute_places_the_array) {
    const std::string use = " -o odds.h && echo 'const void *table = odds;' | cc -include odds.h -x c -c -o use.o - ";
    const std::string placed = "&& objdump -t use.o | grep odds | grep -cF .tables";
    BOOST_TEST((*this)(R"(knightwalk 3 2 --attribute '__attribute__((section(".tables"), aligned(8)))')" + use +
                       placed) == "1\n");
}

BOOST_AUTO_TEST_CASE(two_tables_of_one_name_do_not_compile_together) {
    (*this)("knightwalk 8 10 --type q15 -o one.h && knightwalk 8 2 --type q15 -o two.h && cp one.h same.h");
    for (const std::string language : {"c", "c++"}) {
        const std::string compile = "cc -fsyntax-only -x " + language + " /dev/null -include one.h -include ";
        (*this)(compile + "same.h");
        BOOST_TEST(has(run(compile + "two.h").err, "redefinition"));
    }
}

BOOST_AUTO_TEST_CASE(an_extern_array_is_linked_once) {
    (*this)("knightwalk 8 10 --type q15 --name edge_odds --extern -o odds.h");
    (*this)("eval \"$(sed -n 's/.*Made by: //p' odds.h)\" | cmp - odds.h");
    // The file that defines the array has had the header before, as it would through another header.
    std::ofstream{folder / "table.c"} << "#include \"odds.h\"\n#define EDGE_ODDS_DEFINE\n#include \"odds.h\"\n"
                                      << "#include \"odds.h\"\n";
    std::ofstream{folder / "other.c"} << "#include \"odds.h\"\nconst void *other(void) { return edge_odds; }\n";
    std::ofstream{folder / "main.c"}
        << "#include \"odds.h\"\n#include <stdio.h>\n"
        << "int main(void) { return fwrite(edge_odds, sizeof edge_odds, 1, stdout) != 1; }\n";
    const auto dense = kw::table<8, 10, kw::q15>.dense();
    const std::string wanted{reinterpret_cast<const char*>(dense.data()), sizeof dense};
    const std::string strict = " -pedantic -Wall -Wextra -Werror -c ";
    for (const char* const definer : {"cc -std=c89", "cc -x c++ -std=c++98"}) {
        for (const char* const reader : {"cc -std=c99", "cc -x c++"}) {
            (*this)(definer + strict + "table.c && " + reader + strict + "other.c main.c");
            BOOST_TEST(((*this)("cc table.o other.o main.o -o app && ./app") == wanted));
            BOOST_TEST((*this)("nm app | grep -c edge_odds") == "1\n");
        }
    }
    BOOST_TEST(has(run("cc other.o main.o").err, "edge_odds"));
}

BOOST_AUTO_TEST_CASE(two_checkouts_give_the_same_bytes) {
    (*this)("mkdir one two && echo S.. | tee one/plan.txt >two/plan.txt");
    for (const std::string format : {"c", "json", "svg"}) {
        const std::string made = (*this)("knightwalk --map one/plan.txt 1 --piece king --format " + format);
        BOOST_TEST(made == (*this)("knightwalk --map \"$PWD/two/plan.txt\" 1 --piece king --format " + format));
        BOOST_TEST(has(made, "--map plan.txt 1"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

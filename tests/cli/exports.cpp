// The files that the command writes.
#include "shell.hpp"

#include <knightwalk/table.hpp>

namespace {

namespace kw = knightwalk;

/// Compiles the export as C99 with each toolchain, and holds the bytes in the object file against the table's.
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
        sh(compiler + " -std=c99 -pedantic -Wall -Wextra -Wconversion -Werror -c use.c");
        BOOST_TEST((sh(objcopy + " -O binary -j .rodata use.o bytes && cat bytes") == wanted), arguments);
    }
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(exports, shell)

BOOST_AUTO_TEST_CASE(the_c_header_equals_the_table) {
    expect_c_export(*this, "8 10 --type q15 --round down", kw::table<8, 10, kw::q15, kw::rounding::down>);
    expect_c_export(*this, "5 1 --type q31", kw::table<5, 1, kw::q31>);
    expect_c_export(*this, "4 100 --type float --round up", kw::table<4, 100, float, kw::rounding::up>);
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

BOOST_AUTO_TEST_CASE(an_output_file_is_replaced_whole) {
    BOOST_TEST((*this)("knightwalk 2x3 1 -o new.CSV && cat new.CSV") == "0.125,0,0.125\n0.125,0,0.125\n");
    BOOST_TEST((*this)("seq 99 >old && chmod 640 old && ln -s old link && knightwalk 3 2 0 0 --output link && "
                       "cat old && stat -c %a old && readlink link") == "0.0625\n640\nold\n");
    BOOST_TEST((*this)("knightwalk 3 2 0 0 --output /dev/stdout | cat") == "0.0625\n");
}

BOOST_AUTO_TEST_SUITE_END()

// Map files as people save them: each is read as the same map, or refused with its true cause.
#include "shell.hpp"
#include "support/oracle.hpp"

#include <algorithm>

namespace {

struct saved_map {
    std::string text;
    std::string options;
};

outcome read_map(const shell& sh, const saved_map& map) {
    std::ofstream{sh.folder / "map", std::ios::binary} << map.text;
    return sh.run("knightwalk --map map 3 --leap 0,1,3 --leap 1,0 --leap -1,-1,2 --type exact --format csv " +
                  map.options);
}

struct bad_map {
    saved_map map;
    std::string cause;
    /// This is the map with the hint followed. With no text, the message must have no hint.
    saved_map mended{};
};

const std::string zero = "0.000000000000000000e+00";
const std::string one = "1.000000000000000000e+00";

} // namespace

BOOST_FIXTURE_TEST_SUITE(map_files, shell)

BOOST_AUTO_TEST_CASE(one_map_however_it_was_saved) {
    const sketch plain{
        2, 3, sketch::fall, "a#aaaa", {{kw::leap{0, 1}.weighted(3), {1, 0}, kw::leap{-1, -1}.weighted(2)}}};
    oracle truth{plain, asked::stay};
    truth.after(3);
    std::string wanted;
    for (int at = 0; at != 6; ++at) wanted += truth.text(at / 3, at % 3) + (at % 3 == 2 ? '\n' : ',');

    const std::vector<saved_map> maps{
        {"010\n000\n", "--wall 1"},
        {"\xEF\xBB\xBF"
         "0,1,0\r\n0,0,0\r\n\r\n",
         "--wall 1,@"},
        {"  0; 1; 0\n  0; 0; 0", "--wall 12"},
        {"type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T.\r\n...\r\n", "--wall T"},
        {zero + ' ' + one + ' ' + zero + '\n' + zero + ' ' + zero + ' ' + zero + '\n', "--wall 1"},
        {"0.0,1.0,0.0\n0.0,0.0,0.0\n", "--wall 1"},
        {"\n0.0,1.0,-0\r0,0.00,0e0\r", "--wall 1.0"},
        {"0,0;1,0;0,0\n0,0;0,0;0,0\n", "--wall 1"},
        {"-1,395,-1\n-1,-1,-1\n", "--ground=-1 --wall 395"},
        {"-1,395,-1,\r\r\n-1,-1,-1\r\r\n", "--ground -1 --hazard 395 --wall 395 --goal 39"},
        {"\t  0 100   0\n\t  0   0   0\n", "--wall 100"},
        {"\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\"\n", "--wall 1"},
        {"\"0\" \"1\" \"0\"\n\"0\" \"0\" \"0\"\n", "--wall 1"},
        {"open, \"wall, 6\"\" thick\", open\nopen, S, open\n", "--ground open --wall 'wall, 6\" thick'"},
        {"░,█,░\n░,░,░\n", "--ground ░ --wall █"},
        {",#,\n,,\n", "--wall '#' --ground ' '"},
        {"\t#\t\n\t\t\n", "--wall '#' --ground ' '"},
        {";395; \n\"\";;\n \n", "--wall 395 --ground ' '"},
        {"\t # \n\t   \n", "--wall '#' --ground ' '"},
        {"0,1,0,\n0,0,0,\n,,,\n", "--wall 1"},
        {"0.0\t1.0\t0.0\t\n0.0\t0.0\t0.0\t\n\t\t\t\n", "--wall 1"},
    };
    for (const saved_map& map : maps) {
        const outcome ran = read_map(*this, map);
        BOOST_TEST(ran.out + ran.err == wanted, map.text << ran.err);
    }
    BOOST_TEST(read_map(*this, {zero + '\n' + one + '\n', "--wall 1"}).out ==
               read_map(*this, {"0\n1", "--wall 1"}).out);
}

BOOST_AUTO_TEST_CASE(any_other_file_gets_its_cause_and_only_a_hint_that_works) {
    const std::string room = "#####\n#   #\n#####\n";
    const std::string grid = "0,1,0\n0,0,0\n";
    const std::vector<bad_map> maps{
        {{room, "--wall '#'"}, "line 2, at row 1, column 1: the space has no rule", {room, "--wall '#' --ground ' '"}},
        {{room, ""}, "'#' has no rule, and nor has the space on line 2", {room, "--wall '#' --ground ' '"}},
        {{"11111\n1   1\n", "--wall 1"}, "the space has no rule", {"11111\n1   1\n", "--wall 1 --ground ' '"}},
        {{"S # \n # .\n", "--wall '#'"}, "the space has no rule", {"S # \n # .\n", "--wall '#' --ground ' '"}},
        {{",#,\n,,\n", "--wall '#'"}, "an empty field has no rule", {",#,\n,,\n", "--wall '#' --ground ' '"}},
        {{"S\t\t.\n\t.\t\n", ""}, "column 1: an empty field", {"S\t\t.\n\t.\t\n", "--ground ' '"}},
        {{"0,,0,\n0,0,0\n", ""}, "line 1, at row 0, column 1: an empty field"},
        {{"..,#\n.#..\n", "--wall '#'"}, "the letter ',' has no rule", {"..,#\n.#..\n", "--wall '#' --ground ,"}},
        {{"S,G\n0,0\n", ""}, "the letter 'G' has no rule", {"S,G\n0,0\n", "--goal G"}},
        {{"0,1.0,2\n0,1,0\n", "--wall 12"},
         "'1.0' has no rule, and nor has the field '2' on line 1;",
         {"0,1.0,2\n0,1,0\n", "--wall 1 --wall 2"}},
        {{"type x\nheight 2\nwidth 1\nmap\n.\nT\n", ""}, "line 6, at row 1", {".\nT\n", "--wall T"}},
        {{"\"S.\",\n\"..\",\n", ""}, "line 1 has a whole row in quotes", {"S.\n..\n", ""}},
        {{"\"S.\",\n\".G\",\n", ""}, "line 1 has a whole row in quotes"},
        {{"S.,\n..,\n", ""}, "line 1 has a whole row in one field", {"S.\n..\n", ""}},
        {{"[[0, 1],\n [0, 0]]\n", "--wall 1"}, "line 1 has brackets"},
        {{"0|1|0\n0|0|0\n", "--wall 1"}, "line 1 has '|' between its squares"},
        {{"```csv\n" + grid + "```\n\n", "--wall 1"}, "line 1 is a Markdown fence", {grid, "--wall 1"}},
        {{"Floor plan\n" + grid, "--wall 1"}, "line 1 is a title", {grid, "--wall 1"}},
        {{"\nFloor plan,,\n,,\n" + grid, "--wall 1"}, "line 2 is a title", {grid, "--wall 1"}},
        {{"Level 1\n\n" + room, ""}, "line 1 is a title"},
        {{"# Exported: 2018-03-12\n# Floor: 2\n" + grid, "--wall 1"}, "line 1 is a title", {grid, "--wall 1"}},
        {{"A,B,C,0\n" + grid, "--wall 1"}, "line 2 has 3 squares, and line 1 has 4"},
        {{"Lake\nSFFF\nFFFF\n", ""}, "line 1 is a title", {"SFFF\nFFFF\n", ""}},
        {{"x0,x1,x2\n" + grid, "--wall 1"}, "line 1 is a title or a heading", {grid, "--wall 1"}},
        {{"0,1,2\n" + grid, "--wall 1"}, "line 1 numbers the columns", {grid, "--wall 1"}},
        {{",0,1,2\n0,0,1,0\n1,0,0,0\n", "--wall 1"}, "the first column labels the rows"},
        {{"0,1,0\n0,0\n", "--wall 1"}, "line 2 has 2 squares, and line 1 has 3"},
        {{".0\n0.0\n", ""}, "line 2 has 3 squares, and line 1 has 2"},
        {{"...\n\n...\n", ""}, "line 2 is blank"},
        {{"...\n.█.\n", ""}, "line 2 has a character that is not ASCII, at row 1, column 1"},
        {{std::string{"\xFF\xFE.\0.\0\n\0", 8}, ""}, "line 1 has the control character 0"},
    };
    for (const auto& [map, cause, mended] : maps) {
        const outcome ran = read_map(*this, map);
        BOOST_TEST_INFO_SCOPE(map.text << ran.err);
        BOOST_TEST((ran.status != 0 && ran.out.empty() && std::ranges::count(ran.err, '\n') == 1));
        BOOST_TEST(has(ran.err, cause));
        if (mended.text.empty()) {
            BOOST_TEST((!has(ran.err, "for a map of") && !has(ran.err, "--")));
            continue;
        }
        const std::string values = read_map(*this, mended).out;
        const auto rows = std::ranges::count(values, '\n');
        BOOST_TEST_REQUIRE(rows != 0);
        const auto columns = std::ranges::count(values, ',') / rows + 1;
        BOOST_TEST(ran.err.ends_with("for a map of " + std::to_string(rows) + " x " + std::to_string(columns) + '\n'));
    }
}

BOOST_AUTO_TEST_CASE(as_many_different_fields_as_the_limit_says) {
    const auto with_fields = [&](int count) {
        saved_map map{"0", ""};
        for (int field = 1000; field != 1000 + count; ++field) {
            map.text += ',' + std::to_string(field);
            map.options += " --ground " + std::to_string(field);
        }
        return map;
    };
    BOOST_TEST(read_map(*this, with_fields(121)).out == read_map(*this, {std::string(122, '.'), ""}).out);
    BOOST_TEST(has(read_map(*this, with_fields(122)).err, "limit of 121 different fields"));
    BOOST_TEST(has(read_map(*this, {with_fields(122).text, ""}).err, "limit of 121 different fields"));
}

BOOST_AUTO_TEST_CASE(a_number_that_is_taken_as_its_digits_gets_a_warning) {
    BOOST_TEST(has(read_map(*this, {"0,0\n0,0\n", "--wall 100"}).err, "--wall 100 names each of its letters"));
}

BOOST_AUTO_TEST_SUITE_END()

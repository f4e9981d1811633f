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
    saved_map mended{}; ///< This is the map with the message's advice followed, if it gives any.
};

/// What read_map() should print for a picture of a, #, H and G.
std::string values_of(int rows, int columns, const std::string& picture) {
    const std::vector leaps{kw::leap{0, 1}.weighted(3), {1, 0}, kw::leap{-1, -1}.weighted(2)};
    oracle truth{sketch{rows, columns, sketch::fall, picture, {leaps}}, asked::stay};
    return truth.after(3).csv();
}

void expect_refusal(const shell& sh, const bad_map& bad) {
    const outcome ran = read_map(sh, bad.map);
    BOOST_TEST_INFO_SCOPE(bad.map.text.substr(0, 200) << ran.err);
    BOOST_TEST((ran.status != 0 && ran.out.empty() && std::ranges::count(ran.err, '\n') == 1));
    BOOST_TEST(has(ran.err, bad.cause));
    if (!bad.mended.text.empty()) BOOST_TEST(read_map(sh, bad.mended).status == 0);
}

const std::string grid = "0,1,0\n0,0,0\n";
const std::string zero = "0.000000000000000000e+00";
const std::string one = "1.000000000000000000e+00";

} // namespace

BOOST_FIXTURE_TEST_SUITE(map_files, shell)

BOOST_AUTO_TEST_CASE(one_map_however_it_was_saved) {
    const std::vector<saved_map> maps{
        {"010\n000\n", "--wall 1"},
        {"\xEF\xBB\xBF"
         "0,1,0\r\n0,0,0\r\n\r\n",
         "--wall 1 --wall @"},
        {"  0; 1; 0\n  0; 0; 0", "--wall 1 --wall 2"},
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
        {"0,\"\"\"\",0\n\"0\",0,0\n", "--wall '\"' --separator comma"},
        {" \t#\t \n \t \t \n", "--wall '#' --ground ' ' --separator tab"},
        {"open floor;wall, brick;.\n.; . ;.\n", "--ground 'open floor' --wall 'wall, brick' --separator semicolon"},
        {"  #  \n     \n", "--wall '#' --ground ' ' --separator space"},
        {"P2\n3 2\n255\n255 0 255\n255 255 255\n", "--ground 255 --wall 0 --skip 3"},
        {"0;\"1,000\";0\n0;0;0\n", "--wall 1"},
        {"\t.#.\n\t...\n", "--wall '#' --ground ' '"},
        {"░█░\n░░░\n", "--ground ░ --wall █"},
        {"0, 1;0\n0\t0 0\n", "--wall 1"},
        {"\"0,0\",\"1,5\",0\n0,0,0\n", "--wall 1.5"},
        {"░,█,░\n░,░,░\n", "--ground ░ --wall █"},
        {",#,\n,,\n", "--wall '#' --ground ' ' --separator comma"},
        {"\t#\t\n\t\t\n", "--wall '#' --ground ' ' --separator tab"},
        {";395; \n\"\";;\n \n", "--wall 395 --ground ' ' --separator semicolon"},
        {"\t\n0,1,0\n0,0,0\n \t\n", "--wall 1 --separator comma"},
        {"\t # \n\t   \n", "--wall '#' --ground ' '"},
    };
    for (const saved_map& map : maps) {
        const outcome ran = read_map(*this, map);
        BOOST_TEST(ran.out + ran.err == values_of(2, 3, "a#aaaa"), map.text << ran.err);
    }
}

BOOST_AUTO_TEST_CASE(a_line_of_spaces_is_a_square_in_a_single_column) {
    const outcome ran = read_map(*this, {"#\n.\n \n", "--wall '#' --ground ' ' --separator comma"});
    BOOST_TEST(ran.out + ran.err == values_of(3, 1, "#aa"));
    const saved_map titled{"Plan, level 2\nNorth, up\n#\n \n", "--wall '#' --ground ' ' --separator comma"};
    BOOST_TEST(read_map(*this, titled).out == values_of(2, 1, "#a"));
}

BOOST_AUTO_TEST_CASE(a_blank_line_that_could_be_labels_or_a_row_is_refused) {
    const std::string options = "--wall 1 --ground ' ' --separator comma ";
    for (const std::string blank : {" ", "\t"}) {
        const std::string labelled = blank + "\n,0\n0,1\n1, \n";
        expect_refusal(*this, {{labelled, options + "--labels both"}, "could have the labels; give --skip 1"});
        BOOST_TEST(read_map(*this, {labelled, options + "--skip 1 --labels both"}).out == values_of(2, 1, "#a"));
        BOOST_TEST(read_map(*this, {labelled, options + "--skip 1 --labels left"}).out == values_of(3, 1, "a#a"));
    }

    // The second heading is the map's size.
    for (const std::string heading : {"Plan, level 2", "1,1"}) {
        expect_refusal(*this, {{heading + "\n \n", options}, "remove the blank lines, or else give --skip 1"});
        BOOST_TEST(read_map(*this, {heading + "\n \n", options + "--skip 1"}).out == values_of(1, 1, "a"));
    }
}

BOOST_AUTO_TEST_CASE(an_option_names_one_whole_field_of_a_table) {
    BOOST_TEST(read_map(*this, {"0,1,0", "--hazard 1 --ground=-1"}).out == values_of(1, 3, "aHa"));
    BOOST_TEST(read_map(*this, {"0,1,0", "--wall 1 --hazard 100"}).out == values_of(1, 3, "a#a"));
    BOOST_TEST(read_map(*this, {"0,1,0\n1,0,0", "--wall 1.0"}).out == values_of(2, 3, "a#a#aa"));
    BOOST_TEST(read_map(*this, {"010\n200", "--wall 12"}).out == values_of(2, 3, "a#a#aa"));
}

BOOST_AUTO_TEST_CASE(a_decimal_is_one_field) {
    BOOST_TEST(read_map(*this, {"0;1,5\n0;1,5", "--wall 1.5"}).out == values_of(2, 2, "a#a#"));
    BOOST_TEST(read_map(*this, {"0,0\t1,0\n0,0\t1,0\n", "--wall 1"}).out == values_of(2, 2, "a#a#"));
    BOOST_TEST(read_map(*this, {"0.0\n1.0\n0.0", "--wall 1 --separator comma"}).out == values_of(3, 1, "a#a"));
    BOOST_TEST(read_map(*this, {zero + '\n' + one + '\n', "--wall 1 --separator space"}).out == values_of(2, 1, "a#"));
}

BOOST_AUTO_TEST_CASE(a_table_may_have_only_one_column_with_anything_in_it) {
    BOOST_TEST(read_map(*this, {"\"0\"\n\"1\"\n", "--wall 1"}).out == values_of(2, 1, "a#"));
    for (const std::string ground : {"0", "\"0\"", "\"open\""}) {
        const saved_map quotes{ground + "\n\"\"\"\"\n", "--wall '\"' --ground open --separator comma"};
        BOOST_TEST(read_map(*this, quotes).out == values_of(2, 1, "a#"), ground);
    }
    BOOST_TEST(read_map(*this, {"1\t \n0\t \n", "--wall 1 --ground ' ' --separator tab"}).out ==
               values_of(2, 2, "#aaa"));
}

BOOST_AUTO_TEST_CASE(what_is_not_grid_is_dropped_and_named) {
    const std::vector<std::pair<saved_map, std::string>> maps{
        {{"0,1,0,\n0,0,0,\n,,,\n", ""}, "the empty column at the end"},
        {{"0.0\t1.0\t0.0\t\n0.0\t0.0\t0.0\t\n\t\t\t\n", ""}, "the empty column at the end"},
        {{"Floor plan\n" + grid, ""}, "line 1, a heading: 'Floor plan'"},
        {{"\nFloor plan,,\n,,\n" + grid, ""}, "line 2, a heading"},
        {{"# Exported: 2018-03-12\n# Floor: 2\n" + grid, ""}, "and 1 more"},
        {{"Level 1\n\n010\n000\n", ""}, "line 1, a heading"},
        {{"sep=;\n0;1;0\n0;0;0\n", ""}, "'sep=;'"},
        {{"```csv\n" + grid + "```\n\n", ""}, "the code fences"},
        {{"010\n\n000\n", ""}, "the blank lines between the rows"},
        {{"2 3\n0 1 0\n0 0 0\n", ""}, "'2 3'"},
        {{"3 2\n010\n000\n", ""}, "'3 2'"},
        {{"type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.1.\r\n...\r\n", ""}, "and 3 more"},
        {{"width 3\nheight 2\nmap\n.1.\n...\n", ""}, "and 2 more"},
        {{"# made by a planner\n# rows: 2\n 0 1 0\n 0 0 0\n", ""}, "and 1 more"},
        {{"\xC9tage 1\n" + grid, ""}, "line 1, a heading"},
        // These are as pandas, R's write.csv and write.table, and a spreadsheet write their labels.
        {{",0,1,2\n0,0,1,0\n1,0,0,0\n", ""}, "the labels of the rows"},
        {{"2,3,4\n" + grid, "--labels top"}, "line 1, the labels of the columns"},
        {{"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,0\n", ""}, "the labels of the rows"},
        {{"\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 0 0 0\n", ""}, "the labels of the rows"},
        {{"\tA\tB\tC\n1\t0\t1\t0\n2\t0\t0\t0\n", ""}, "the labels of the columns"},
        {{"x0,x1,x2\n" + grid, ""}, "the labels of the columns"},
        {{"0,1,2\n" + grid, "--goal 2 --labels top"}, "the labels of the columns"},
        {{"north,0,1,0\nsouth,0,0,0\n", "--labels left"}, "the labels of the rows"},
        {{"y,west,mid,east\nnorth,0,1,0\nsouth,0,0,0\n", "--labels both"}, "the labels of the rows"},
    };
    for (const auto& [map, note] : maps) {
        const outcome ran = read_map(*this, {map.text, "--wall 1 " + map.options});
        BOOST_TEST(ran.out == values_of(2, 3, "a#aaaa"), map.text << ran.err);
        BOOST_TEST((has(ran.err, "dropped from the map: ") && has(ran.err, note)), map.text << ran.err);
    }
}

BOOST_AUTO_TEST_CASE(a_heading_and_the_labels_are_not_confused) {
    const std::vector<saved_map> titled{
        {"Plan, level 2\n,0,1\n0,0,1\n1,0,0\n", "--labels both"},
        {"Plan, level 2\ny,0,1\n0,0,1\n1,0,0\n", "--labels both"},
        {"My,floor,plan\n,1,0\n0,0,1\n1,0,0\n", "--labels both"},
        {"Floor plan\n0 0 1\n0 0 1\n1 0 0\n", "--labels both"},
    };
    for (const saved_map& map : titled) {
        const std::string options = map.options + " --wall 1";
        expect_refusal(*this, {{map.text, options}, "if so, give --skip 1, and otherwise --skip 0"});
        BOOST_TEST(read_map(*this, {map.text, options + " --skip 1"}).out == values_of(2, 2, "a#aa"), map.text);
    }
    const saved_map wide{"Our floor plan\n0 1 2\n0 1 0\n", "--labels top --wall 1 --goal 2"};
    expect_refusal(*this, {wide, "line 1 could be a title, with the labels on line 2"});
    BOOST_TEST(read_map(*this, {wide.text, wide.options + " --skip 0"}).out == values_of(2, 3, "a#Ga#a"));

    const saved_map sized{"1,2\n1,0,1\n2,0,0\n", "--labels both --wall 1"};
    expect_refusal(*this, {sized, "line 2 may not be the one with the labels"});
    BOOST_TEST(read_map(*this, {sized.text, sized.options + " --skip 0"}).out == values_of(2, 2, "a#aa"));

    const std::string words = "west;east\n0;0;1\n1;0;0\n";
    expect_refusal(*this, {{words, "--wall 1"}, "--labels both or --labels none"});
    BOOST_TEST(read_map(*this, {words, "--wall 1 --labels both"}).out == values_of(2, 2, "a#aa"));
    BOOST_TEST(read_map(*this, {words, "--wall 1 --labels none"}).out == values_of(2, 3, "aa##aa"));

    // In these the first row counts up too, but the labels show where the grid starts.
    for (const std::string text : {"west,east\nr1,0,1\nr2,0,0\n", ",west,east\nnorth,0,1\nsouth,0,0\n"})
        BOOST_TEST(read_map(*this, {text, "--labels both --wall 1"}).out == values_of(2, 2, "a#aa"), text);
}

BOOST_AUTO_TEST_CASE(labels_that_could_be_squares_are_asked_about) {
    const std::string rules = "--wall 1 --goal 2 ";
    expect_refusal(*this, {{"0,1,2\n0,0,0\n", rules}, "--labels top or --labels none"});
    expect_refusal(*this, {{"0,0\n1,0\n2,0\n", rules}, "--labels left or --labels none"});
    expect_refusal(*this, {{"\"\";A B C\n1 0 0 0\n", rules}, "--labels both or --labels none"});
    BOOST_TEST(read_map(*this, {"0,1,2\n0,0,0\n", rules + "--labels none"}).out == values_of(2, 3, "a#Gaaa"));
    BOOST_TEST(read_map(*this, {"0,0\n1,0\n2,0\n", rules + "--labels left"}).out == values_of(3, 1, "aaa"));
}

BOOST_AUTO_TEST_CASE(any_other_file_gets_its_cause_and_only_advice_that_works) {
    const std::string room = "#####\n#   #\n#####\n";
    const std::vector<bad_map> maps{
        {{room, "--wall '#'"}, "--ground ' '", {room, "--wall '#' --ground ' '"}},
        {{"11111\n1   1\n", "--wall 1"}, "--ground ' '", {"11111\n1   1\n", "--wall 1 --ground ' '"}},
        {{"S # \n # .\n", "--wall '#'"}, "--ground ' '", {"S # \n # .\n", "--wall '#' --ground ' '"}},
        {{"#    #\n# #\n", "--wall '#'"}, "the space has no rule"},
        {{",#,\n,,#\n", "--wall '#'"}, "if an empty field is a square", {",#,\n,,#\n", "--wall '#' --ground ' '"}},
        {{"#\t\t#\n#\t\t#\n", "--wall '#'"}, "line 1, at row 0, column 1: an empty field has no rule"},
        {{"0,,0,\n0,0,0\n", ""}, "line 1, at row 0, column 1: an empty field"},
        {{"S,G\n0,0\n", ""}, "the letter 'G' has no rule", {"S,G\n0,0\n", "--goal G"}},
        {{"254,0\n254,254", "--ground 254"}, "0 has no rule", {"254,0\n254,254", "--ground 254 --wall 0"}},
        {{"S.F", "--hazard f"}, "the map has 'F', but --hazard names 'f'", {"S.F", "--hazard F"}},
        {{"0,1,2\n", "--wall 12"}, "write --wall '1' --wall '2'", {"0,1,2\n", "--wall '1' --wall '2'"}},
        {{"0,1.0,2\n0,1,0\n", ""}, "'1.0' has no rule, and nor has the letter '2' on line 1"},
        {{"type x\nheight 2\nwidth 1\nmap\n.\nT\n", ""}, "line 6, at row 1"},
        {{"type x\nheight 3\nwidth 1\nmap\n.\n.\n", ""}, "is not that of the map under it, which is 2 x 1"},
        {{"4 4\n" + grid, "--wall 1"},
         "the size on line 1, '4 4', is not that of the map",
         {"4 4\n" + grid, "--wall 1 --skip 1"}},
        {{"\"S.\",\n\"..\",\n", ""}, "line 1 has a whole row in one field"},
        {{"S.,\n..,\n", ""}, "line 1 has a whole row in one field"},
        {{"0|1|0\n0|0|0\n", "--wall 1"}, "line 1 has '|' between its squares"},
        {{"0,1,0\n0,0\n", "--wall 1"}, "line 1 has 3 fields, and line 2 has 2"},
        {{"0,1,0\n0,0,0,0\n0,0,0,0\n", "--wall 1"}, "line 1 has 3 fields, and line 3 has 4"},
        {{".0\n0.0\n", ""}, "line 1 has 2 fields, and line 2 has 3"},
        {{"...\n.█.\n", ""}, "line 2, at row 1, column 1: the letter '█' has no rule"},
        {{"x,y,z\n" + grid, "--wall 1"}, "give --skip 1", {"x,y,z\n" + grid, "--wall 1 --skip 1"}},
        {{"\n \n", ""}, "there are no squares"},
        {{"[[0, 1],\n [0, 0]]\n", "--wall 1"}, "JSON"},
        {{"{\"grid\": [[0, 1]]}", "--wall 1"}, "JSON"},
        {{"P2\n2 2\n255\n0 255\n255 0\n", "--wall 0 --ground 255"}, "PGM"},
        {{std::string{"P5\n1 2\n255\n\0\xFE", 13}, ""}, "PGM"},
        {{std::string{"\xFF\xFE.\0.\0\n\0", 8}, ""}, "UTF-16"},
        {{"..\n.\x02\n", ""}, "line 2 has the control character 2"},
    };
    for (const bad_map& bad : maps) expect_refusal(*this, bad);
}

BOOST_AUTO_TEST_CASE(a_file_with_two_readings_is_refused_with_its_line_and_its_cure) {
    struct doubtful_map {
        saved_map map;
        std::string line;
        std::string cure;         ///< Empty where the cure would drop lines that look like rows, so is not advised.
        std::string more_options; ///< These follow the cure, and give this picture of so many rows.
        int rows;
        std::string picture;
    };
    const std::string maze = "--wall '#' --goal G ";
    const std::string spaced = "# # # #\n# S   #\n# # G #\n";
    const std::vector<doubtful_map> maps{
        {{"#S#\n#.#\n\n#.#\n#G#\n", maze}, "line 3 has no squares", "", "--skip 3", 2, "#a##G#"},
        {{"####\n    \n####\n", maze}, "line 2 has no squares", "--ground ' '", "", 3, "####aaaa####"},
        {{"#,#\n,\n#,#\n", maze}, "line 2 has no squares", "--ground ' '", "", 3, "##aa##"},
        {{"```\n#S\n```\n```\n#G\n```\n", maze}, "line 3 has no squares", "", "--skip 3", 1, "#G"},
        {{"0,1,2\n0,0,0\n0,0,0\n", "--hazard 1"}, "line 1 could be", "--labels none", "--goal 2", 3, "aHGaaaaaa"},
        {{"A,0,0\nB,1,0\nC,0,0\n", "--wall 1 --goal A --hazard B"},
         "column from line 1",
         "--labels left",
         "",
         3,
         "aa#aaa"},
        {{"+-- --+\n#.....#\n#######\n", maze}, "line 1 has 2", "--skip 1", "", 2, "#aaaaa########"},
        {{"#  S  #\n#  #  #\n# G   #\n", maze}, "line 1 looks", "--ground ' '", "", 3, "#aaaaa##aa#aa##aGaaa#"},
        {{spaced, maze + "--ground ' '"}, "line 1", "--separator space", "", 3, "#####aa###G#"},
        {{spaced, maze + "--ground ' '"}, "line 1", "--separator none", "", 3, "#a#a#a##aaaaa##a#aGa#"},
        {{"width 5\nheight 3\nmap\n.....\n..T..\n", "--wall T"}, "size on line 1", "", "--skip 3", 2, "aaaaaaa#aa"},
        {{"3 3\n2 0\n1 0 1\n0 0 0\n0 1 1\n", "--wall 1"}, "line 2 has 2", "", "--skip 2", 3, "#a#aaaa##"},
        {{"2 2\n0 1\n1 0\n", "--wall 1 --goal 2"}, "line 1 could be", "--skip 0", "", 3, "GGa##a"},
        {{"Open plan\n....#....\n", maze}, "line 1", "--skip 1", "", 1, "aaaa#aaaa"},
        {{"0.0\n1.0\n", "--wall 1"}, "line 1 could be", "--separator none", "", 2, "aaa#aa"},
        {{"0,\"\"\"\"\n0,0\n", "--wall '\"'"}, "line 1 has quotes", "--separator", "comma", 2, "a#aa"},
        {{"\"0\"\n\"0\"\n", "--wall '\"'"}, "line 1", "--separator none", "", 2, "#a##a#"},
        {{"\t \t#\n\t#\t \n", maze + "--ground ' '"}, "line 1", "--separator tab", "", 2, "aa#a#a"},
        {{"x y,z\n0,1\n0,0\n", "--wall 1 --labels top"}, "line 2", "--skip", "0", 2, "a#aa"},
    };
    for (const doubtful_map& each : maps) {
        expect_refusal(*this, {each.map, each.line});
        expect_refusal(*this, {each.map, each.cure});
        const outcome cured =
            read_map(*this, {each.map.text, each.map.options + ' ' + each.cure + ' ' + each.more_options});
        const int columns = static_cast<int>(each.picture.size()) / each.rows;
        BOOST_TEST(cured.out == values_of(each.rows, columns, each.picture), each.map.text << cured.err);
    }
}

BOOST_AUTO_TEST_CASE(a_slip_in_the_file_is_named_for_what_it_is) {
    const std::string floor = "--wall '#' --ground ' '";
    expect_refusal(*this, {{"1,\"1,000\",1\n1,1,1\n", "--ground 1 --wall 1000"},
                           "line 1, at row 0, column 1: the comma in '1,000' could mark thousands or decimals; write",
                           {"1,\"1000\",1\n1,1,1\n", "--ground 1 --wall 1000"}});
    expect_refusal(*this, {{"####\n#  # \n####\n", floor}, "line 2 ends in a space"});
    expect_refusal(*this, {{"####\n#\n####\n", floor}, "an editor has trimmed the spaces from the end of line 2"});
    expect_refusal(*this, {{"####\n\n####\n", floor}, "line 2 has no squares"});
    expect_refusal(*this, {{"0;\xE9\n0;0\n", "--wall é"}, "line 1 is not UTF-8; save the file as UTF-8"});
    expect_refusal(*this, {{"4\nS.#\n.#.\n..G\n", "--wall '#' --goal G"}, "the size on line 1, '4', is not"});
    BOOST_TEST(read_map(*this, {"3\nS.#\n.#.\n..G\n", "--wall '#' --goal G"}).out == values_of(3, 3, "aa#a#aaaG"));
}

BOOST_AUTO_TEST_CASE(a_chain_whose_squares_each_have_leaps_of_their_own) {
    // Square n goes on with a chance of n / 256. For the last two together that is 5025 / 8192.
    std::string chain;
    std::string rules = " --goal end";
    for (int square = 1; square <= 201; ++square) {
        const std::string name = 's' + std::to_string(square);
        chain += name + ',';
        rules +=
            " --ground '" + name + "=0,1," + std::to_string(square) + " 1,0," + std::to_string(256 - square) + '\'';
    }
    std::ofstream{folder / "chain.csv"} << chain << "end\n";
    BOOST_TEST((*this)("knightwalk --map chain.csv 9 0 199 --ask reach --type exact" + rules) == "5025/8192\n");
}

BOOST_AUTO_TEST_SUITE_END()

// With --round down or up, no decimal is on the other side of the true value.
#include "shell.hpp"
#include "support/dice.hpp"
#include "support/oracle.hpp"

#include <regex>

namespace {

std::string first_match(const std::string& text, const char* pattern) {
    std::smatch parts;
    BOOST_TEST_REQUIRE(std::regex_search(text, parts, std::regex{pattern}), text);
    return parts.str(1);
}

template <class Float>
void expect_decimals(const shell& sh, const any_walk& coin, int moves, kw::rounding way) {
    oracle truth{coin};
    truth.after(moves);
    const std::string command =
        "knightwalk 1 " + std::to_string(moves) + " --leap 0,0," + std::to_string(coin.leaps[0].weight) +
        " --leap 0,1," + std::to_string(coin.leaps[1].weight) + " --type " + (sizeof(Float) == 4 ? "float" : "double") +
        " --round " + (way == kw::rounding::up ? "up" : "down") + " --format ";
    const auto expect_on_side = [&](const std::string& decimal) {
        const int side = truth.against_decimal(0, 0, decimal);
        BOOST_TEST((way == kw::rounding::up ? side <= 0 : side >= 0), command << ": " << decimal);
    };
    for (const std::string& full :
         {first_match(sh(command + "csv"), "(.+)"), first_match(sh(command + "json"), R"(\[([-+.e\d]+)\])"),
          first_match(sh(command + "c"), R"(([-+.e\d]+)[fL]\})")}) {
        expect_on_side(full);
        const double read =
            sizeof(Float) == 4 ? std::strtof(full.c_str(), nullptr) : std::strtod(full.c_str(), nullptr);
        BOOST_TEST(read == *truth.rounded<Float>(0, 0, way), command << ": " << full);
    }
    expect_on_side(first_match(sh(command + "text"), R"(\n0 +[<>]?([-+.e\d]+)\n)"));
    expect_on_side(first_match(sh(command + "svg"), R"(fill='\w+'>(?:&lt;|&gt;)?([-+.e\d]+)<)"));
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(decimals, shell)

BOOST_AUTO_TEST_CASE(seven_elevenths) {
    // 7/11 is 0.63636363636363636..., and the double below it is 0.63636363636363635354...
    BOOST_TEST((*this)("knightwalk 1 1 0 0 --leap 0,0,7 --leap 0,1,4 --round down") == "0.6363636363636363\n");
    BOOST_TEST(has((*this)("knightwalk 1 1 --leap 0,0,7 --leap 0,1,4 --round up"), " 0.637\n"));
    // (7/11)^6 is 0.06641.
    BOOST_TEST(
        has((*this)("knightwalk 1 6 --leap 0,0,7 --leap 0,1,4 --round up --type exact --format svg"), "≈0.0665<"));
}

BOOST_AUTO_TEST_CASE(random_values_in_every_format) {
    for (std::uint64_t seed = 0; seed != 16; ++seed) {
        dice die{seed};
        const int stays = die.roll(1, 20);
        const any_walk coin{1,
                            1,
                            std::vector{kw::leap{0, 0}.weighted(stays),
                                        kw::leap{0, 1}.weighted(seed % 4 == 0 ? 32 - stays : die.roll(1, 20))},
                            {}};
        const int moves = seed % 2 == 0 ? die.roll(1, 12) : die.roll(1, 1200);
        for (const kw::rounding way : {kw::rounding::down, kw::rounding::up}) {
            expect_decimals<double>(*this, coin, moves, way);
            expect_decimals<float>(*this, coin, moves, way);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

// Runs the command as a user does, from a shell, in a folder of its own.
#pragma once

#include <boost/test/unit_test.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

inline std::string contents(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream{file, std::ios::binary}.rdbuf();
    return text.str();
}

struct outcome {
    int status;
    std::string out;
    std::string err;
};

class shell {
public:
    std::filesystem::path folder;

    shell() {
        std::string name = (std::filesystem::temp_directory_path() / "knightwalk-XXXXXX").string();
        BOOST_TEST_REQUIRE(mkdtemp(name.data()) != nullptr);
        folder = name;
        std::filesystem::create_directory(folder / "bin");
        // windows.sh puts another build of the command in the place of this one.
        const char* const other = std::getenv("KNIGHTWALK_COMMAND");
        std::filesystem::create_symlink(other != nullptr ? other : KNIGHTWALK_COMMAND, folder / "bin/knightwalk");
    }
    shell(const shell&) = delete;
    shell& operator=(const shell&) = delete;
    ~shell() { std::filesystem::remove_all(folder); }

    [[nodiscard]] outcome run(const std::string& line) const {
        const std::string whole = "cd '" + folder.string() +
                                  "' && unset NO_COLOR COLUMNS && PATH=\"$PWD/bin:$PATH\" && (" + line +
                                  ") >.out 2>.err </dev/null";
        const int status = std::system(whole.c_str());
        return {status, contents(folder / ".out"), contents(folder / ".err")};
    }

    /// What a line prints, which must succeed with nothing on standard error.
    std::string operator()(const std::string& line) const {
        const outcome ran = run(line);
        BOOST_TEST((ran.status == 0 && ran.err.empty()), line << ": " << ran.err);
        return ran.out;
    }
};

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

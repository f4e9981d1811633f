// An output file is whole, or as it was.
#include "shell.hpp"

#include <csignal>
#include <unistd.h>

BOOST_FIXTURE_TEST_SUITE(outputs, shell)

BOOST_AUTO_TEST_CASE(a_file_keeps_its_permissions_and_a_link_is_followed) {
    BOOST_TEST((*this)("umask 027 && knightwalk 2x3 1 -o new.CSV && cat new.CSV && stat -c %a new.CSV") ==
               "0.125,0,0.125\n0.125,0,0.125\n640\n");
    BOOST_TEST((*this)("seq 99 >old && chmod 604 old && ln -s old link && knightwalk 3 2 0 0 --output link && "
                       "cat old && stat -c %a old && readlink link") == "0.0625\n604\nold\n");
    BOOST_TEST((*this)("ln -s bin/made dangling && knightwalk 3 2 0 0 -o dangling && cat bin/made") == "0.0625\n");
    BOOST_TEST(!has((*this)("ls -A . bin"), ".knightwalk"));
}

BOOST_AUTO_TEST_CASE(no_one_gains_access_to_a_file) {
    if (run("touch probe && setfacl -m u:1234:r probe").status != 0) {
        BOOST_TEST_MESSAGE("access lists cannot be set here");
        return;
    }
    const auto expect_kept = [&](const std::string& file) {
        const std::string before = (*this)("getfacl -n " + file);
        BOOST_TEST((*this)("knightwalk 3 2 0 0 -o " + file + " && getfacl -n " + file) == before);
    };
    (*this)("touch listed && chmod 600 listed && setfacl -m u:1234:rw listed");
    expect_kept("listed");

    // A new file gets its folder's list, as any other does. One that was there before the list does not.
    (*this)("mkdir shared && touch shared/old && chmod 660 shared/old && setfacl -dm u:1234:rw,o::- shared");
    expect_kept("shared/old");
    BOOST_TEST((*this)("knightwalk 3 2 0 0 -o shared/new && getfacl -cn shared/new") ==
               (*this)("touch shared/other && getfacl -cn shared/other"));
}

BOOST_AUTO_TEST_CASE(a_group_that_cannot_be_kept_gives_nothing_to_another) {
    if (geteuid() != 0) {
        BOOST_TEST_MESSAGE("only root can give a file a group that its owner is not in");
        return;
    }
    (*this)("chmod 777 . && cp bin/knightwalk copy && echo >theirs && chown 1234:4321 theirs && chmod 664 theirs");
    BOOST_TEST((*this)("setpriv --reuid 1234 --regid 1234 --clear-groups ./copy 3 2 0 0 -o theirs && "
                       "stat -c '%a %g' theirs") == "644 1234\n");
}

BOOST_AUTO_TEST_CASE(a_stream_is_added_to) {
    BOOST_TEST((*this)("knightwalk 3 2 0 0 --output /dev/stdout | cat") == "0.0625\n");
    BOOST_TEST((*this)("echo old >log && knightwalk 3 2 0 0 -o /dev/stdout >>log && knightwalk 3 2 0 0 -o /dev/fd/3 "
                       "3>>log && cat log") == "old\n0.0625\n0.0625\n");
    BOOST_TEST((*this)("(echo head; knightwalk 3 2 0 0 -o /dev/stdout; echo tail) >f && cat f") ==
               "head\n0.0625\ntail\n");
    BOOST_TEST((*this)("mkfifo pipe && (knightwalk 3 2 0 0 -o pipe & cat pipe; wait) && test -p pipe") == "0.0625\n");
}

BOOST_AUTO_TEST_CASE(a_kill_leaves_the_file_as_it_was) {
    // Since a kill in fsync leaves it too, the new file is on the disk before it has the name.
    for (const std::string call : {"WRITE", "FSYNC"}) {
        (*this)("cc -shared -fPIC -DKILL_IN_" + call + " -o interrupt.so '" KNIGHTWALK_ROOT "/tests/cli/interrupt.c'");
        for (const std::string file : {"old.csv", "new.csv"}) {
            const std::string killed = "LD_PRELOAD=./interrupt.so knightwalk 100 3 -o " + file;
            BOOST_TEST(run("echo kept >old.csv; " + killed + "; echo $?").out == std::to_string(128 + SIGKILL) + '\n');
            BOOST_TEST(contents(folder / "old.csv") == "kept\n");
            BOOST_TEST(!std::filesystem::exists(folder / "new.csv"));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

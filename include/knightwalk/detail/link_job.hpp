// The chain that has the compiler work out a site's links.
#pragma once

#include "site.hpp"

namespace knightwalk::detail {

template <class Site>
struct link_job {
    struct state {
        uint64 links[static_cast<std::size_t>(link_words(Site::found))]{};
        int32 cell = 0;
        square at;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        constexpr survey found = Site::found;
        if (now.cell != found.folded.cells) {
            const int32 last = smaller(found.folded.cells, now.cell + ration / (16 * found.leaps));
            link_cells(Site::given, found, fixed_orbits<Site>{}, now.cell, last, now.at, now.links);
            now.cell = last;
        } else {
            finish_links(Site::given, found, now.links);
            now.done = true;
        }
    }
};

} // namespace knightwalk::detail

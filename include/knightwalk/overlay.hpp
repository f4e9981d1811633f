// A constant map with walls, hazards and goals laid over some of its squares at run time. The compiler reads the
// picture and classifies the rules, so a device links neither step, and its stack does not grow with the plan's rules.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/problem.hpp"
#include "detail/runtime/overlay_layout.hpp"
#include "grid_map.hpp"

namespace knightwalk {

/// The map `Plan` with these rules listed last. Each rule is a wall, a hazard or a goal that lists squares. The result
/// is accepted wherever a map is at run time. Like a map, it refers to the elements of a span and copies anything else.
///
/// A workspace that is sized for `Plan` is enough for any overlay of it.
template <auto Plan, class... Rules>
[[nodiscard]] constexpr auto overlay([[maybe_unused]] Rules&&... rules) {
    using plan_type = detail::lib::remove_cv_t<decltype(Plan)>;
    constexpr bool is_plain_map = detail::is_map<plan_type> && !detail::is_overlay<plan_type> &&
                                  detail::measure_of<plan_type> == detail::measure::stay;
    constexpr auto fault = detail::first_fault(detail::overlay_rule_of<detail::lib::remove_cvref_t<Rules>>...);

    if constexpr (!is_plain_map) {
        static_assert(detail::is_refused<plan_type>, "knightwalk: an overlay's plan is a constant from grid_map; a "
                                                     "question goes outside, as in reach(overlay<plan>(...))");
        return detail::refused_map{};
    } else if constexpr (detail::problem_for<Plan, 0>::refused) {
        detail::report<0>(static_cast<const typename detail::problem_for<Plan, 0>::cause*>(nullptr));
        return detail::refused_map{};
    } else if constexpr (fault != detail::overlay_rule::lists_squares) {
        detail::refuse_overlay_rule<fault>();
        return detail::refused_map{};
    } else {
        using rule_list = detail::rule_list<detail::lib::remove_cvref_t<Rules>...>;
        return detail::overlaid<detail::canonical<Plan>, detail::names_a_goal(Plan), rule_list>{
            {}, rule_list{detail::from_parts{}, static_cast<Rules&&>(rules)...}};
    }
}

} // namespace knightwalk

#include "detail/support/end.inc"

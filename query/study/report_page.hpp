#pragma once

#include <string>
#include <vector>

#include "query/answers/answers.hpp"

namespace stepbase {

// One HTML file about these tables of the answers' store.
std::string report_page(Answers& answers, const std::vector<std::string>& names,
                        const std::string& title);

}  // namespace stepbase

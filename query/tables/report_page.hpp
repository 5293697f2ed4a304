#pragma once

#include <string>

#include "query/answers.hpp"

namespace stepbase {

// One HTML file about all the tables of the answers' store.
std::string report_page(Answers& answers, const std::string& title);

}  // namespace stepbase

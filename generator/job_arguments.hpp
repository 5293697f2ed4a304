// Turns the arguments of the generator's commands into jobs.
#pragma once

#include "base/range.hpp"
#include "cli/command.hpp"
#include "generator/generate.hpp"

namespace stepbase {

constexpr Range thread_counts{1, 4096};

GenerateOptions options_of(const Arguments& arguments);

void add_boards_jobs(const Arguments& arguments, Jobs& jobs);
void add_goal_job(const Arguments& arguments, Jobs& jobs);
void add_patterns_job(const Arguments& arguments, Jobs& jobs);
void add_multiples_job(const Arguments& arguments, Jobs& jobs);
void add_words_job(const Arguments& arguments, Jobs& jobs);
void add_usual_jobs(const Arguments& arguments, Jobs& jobs);  // those of no command

}  // namespace stepbase

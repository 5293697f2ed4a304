#pragma once

#include "cli/command.hpp"

namespace stepbase {

// stepbase
Program query_program();

// Its commands.
ExitCode run_board(const Arguments& arguments);
ExitCode run_ladder(const Arguments& arguments);
ExitCode run_multiple(const Arguments& arguments);
ExitCode run_judge(const Arguments& arguments);
ExitCode run_targets(const Arguments& arguments);
ExitCode run_check(const Arguments& arguments);
ExitCode run_sample(const Arguments& arguments);
ExitCode run_pack(const Arguments& arguments);
ExitCode run_stats(const Arguments& arguments);
ExitCode run_report(const Arguments& arguments);
ExitCode run_sql(const Arguments& arguments);
ExitCode run_info(const Arguments& arguments);

}  // namespace stepbase

#include <csignal>

#include "cli/terminal.hpp"
#include "generator/commands.hpp"
#include "schema/sqlite.hpp"
#include "system/interrupt.hpp"

int main(int argc, char** argv) {
  stepbase::tune_sqlite_for_lookups();
  try {
    return stepbase::run_program(stepbase::generator_program(), argc, argv);
  } catch (const stepbase::Interrupted& interrupted) {
    stepbase::print_message(
        "stepbase-gen: interrupted; the same command resumes the work, but begins a goal or a "
        "sweep again");
    // Dying by the signal tells a calling script to stop too.
    std::raise(interrupted.signal);
    return 128 + interrupted.signal;
  }
}

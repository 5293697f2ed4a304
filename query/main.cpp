#include "query/commands/commands.hpp"
#include "schema/sqlite.hpp"

int main(int argc, char** argv) {
  stepbase::turn_off_sqlite_statistics();
  return stepbase::run_program(stepbase::query_program(), argc, argv);
}

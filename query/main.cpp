#include "query/commands/commands.hpp"
#include "schema/sqlite.hpp"

int main(int argc, char** argv) {
  stepbase::tune_sqlite_for_lookups();
  return stepbase::run_program(stepbase::query_program(), argc, argv);
}

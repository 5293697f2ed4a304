#include "query/commands/commands.hpp"

int main(int argc, char** argv) {
  return stepbase::run_program(stepbase::query_program(), argc, argv);
}

// One answer of each kind, from the database named on the command line, or live without one.
#include <iostream>
#include <stepbase/stepbase.hpp>

int main(int argc, char** argv) {
  try {
    const auto tablebase = argc > 1 ? stepbase::Tablebase(argv[1]) : stepbase::Tablebase();
    const stepbase::Answer board = tablebase.board("1111/0000/1110/0010", "1010/0101/1010/0101");
    std::cout << board.steps.value_or(-1) << '\n';
    std::cout << tablebase.multiple(23, 4).value_or("Impossible") << '\n';
    const char* between = "";
    for (const std::string& word : tablebase.ladder("cold", "warm").path) {
      std::cout << between << word;
      between = " ";
    }
    std::cout << '\n';
  } catch (const stepbase::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

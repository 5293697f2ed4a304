#include <gtest/gtest.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

// Two boards of one row, with the pieces at its left end and at its right.
std::string row_pair(int cells, int pieces) {
  const std::string ones(pieces, '1');
  const std::string zeros(cells - pieces, '0');
  return formatted("{0}{1}/ {1}{0}/", ones, zeros);
}

TEST(LongPath, IsPrintedInLessMemoryThanItsBoardsTake) {
  if (is_sanitized) GTEST_SKIP() << "sanitizers cannot start under a cap on memory";
  const Scratch folder;
  constexpr int boards = 6 * 4090 + 1;  // 100 MB
  for (const char* format : {"text", "json", "csv"}) {
    const std::string marks = format == std::string("text") ? "O@" : "/";
    const Outcome count = must(
        folder,
        formatted("(ulimit -v 50000; stepbase board {} --path --format {}) | tr -dc {} | wc -c",
                  row_pair(4096, 6), format, marks));
    EXPECT_EQ(std::stoi(count.out), marks == "/" ? boards + 2 : 6 * boards) << format;
  }
}

TEST(LongPath, IsWholeInJsonAndCsvThoughItIsWrittenInPieces) {
  const Scratch folder;
  const std::string command = "stepbase board --path --paths 2 " + row_pair(300, 3);
  const Json answer = must(folder, command + " --format json").json();
  for (const Json& path : {answer["path"], answer["paths"][0], answer["paths"][1]}) {
    EXPECT_EQ(path.size(), 3 * 297 + 1);
    EXPECT_TRUE(plain::is_board_path(path.get<Words>()));
  }
  must(folder, command + " --format csv >path.csv");
  const std::string cells =
      must(folder,
           "sqlite3 :memory: '.import --csv path.csv t' \"SELECT json_array(json(path), "
           "json(moves), json(paths)) FROM t\"")
          .out;
  EXPECT_TRUE(Json::parse(cells) ==
              Json::array({answer["path"], answer["moves"], answer["paths"]}));
}

}  // namespace
}  // namespace stepbase::testing

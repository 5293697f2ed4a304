// Everything that runs on several threads, in one program, so that TSan need build no other.
#include <gtest/gtest.h>

#include <thread>

#include "base/stop.hpp"
#include "generator/generate.hpp"
#include "generator/goals/goal_job.hpp"
#include "generator/multiples/multiples_job.hpp"
#include "generator/patterns/patterns_job.hpp"
#include "generator/sets/boards_job.hpp"
#include "generator/sets/set_jobs.hpp"
#include "generator/verify.hpp"
#include "generator/words/words_job.hpp"
#include "query/answers/answers.hpp"
#include "schema/sqlite_api.hpp"
#include "schema/store.hpp"
#include "system/parallel.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace stepbase::testing {
namespace {

constexpr int thread_count = 4;

TEST(StopCheck, AsksOnlyOnItsOwnThreadAndStopsTheOthersToo) {
  const std::function<bool()> should_stop = [own = std::this_thread::get_id()] {
    EXPECT_EQ(std::this_thread::get_id(), own);
    return true;
  };
  const auto work_for_ever = [](std::size_t /*item*/, int /*thread*/) {
    while (true) stop_if_asked();
  };
  {
    const StopCheck check(should_stop);
    EXPECT_THROW(for_each_in_parallel(thread_count, thread_count, work_for_ever), Stopped);
  }
  EXPECT_NO_THROW(stop_if_asked());
}

std::string generated(const Scratch& folder, int threads) {
  WordList words;
  for (int number = 1000; number < 9000; number += 7) words.add_text(std::to_string(number));
  Jobs jobs;
  jobs.push_back(std::make_unique<BoardsJob>(
      SetRequest{*BoardSet::named("3x5-7"), "3x5-7", Method::fast, true}));
  jobs.push_back(std::make_unique<BoardsJob>(
      SetRequest{*BoardSet::named("3x4-6"), "3x4-6", Method::full_bfs, false}));
  jobs.push_back(
      std::move(set_jobs({{*BoardSet::named("3x3-4"), "3x3-4"}}, Search::sweep, 1e9)[0]));
  for (const Method method : {Method::fast, Method::full_bfs}) {
    jobs.push_back(std::make_unique<GoalJob>(Goal{Board::parse("112/220/000"), MoveRule::slide},
                                             name_of(method), method));
  }
  jobs.push_back(std::make_unique<MultiplesJob>(Range{1, 200}, Range{1, 4}, Method::fast));
  jobs.push_back(std::make_unique<WordsJob>(
      DictionaryEntry{.name = "numbers", .has_histogram = true}, words, WordList()));
  std::string path = folder.path(std::to_string(threads) + ".db");
  generate(jobs, {.database = path, .threads = threads});
  return path;
}

TEST(Threads, GenerateAndVerifyWhatOneThreadDoes) {
  const Scratch folder;
  const std::string path = generated(folder, thread_count);
  EXPECT_EQ(Store(path).manifest.digest(), Store(generated(folder, 1)).manifest.digest());
  EXPECT_EQ(error_of([&] { verify(path, {.threads = thread_count}, ignore_note); }), "no error");
}

TEST(Threads, AFailureInOneReachesTheCaller) {
  const auto work = [](std::size_t item, int /*thread*/) {
    if (item == 50) throw bad_input("fifty");
  };
  EXPECT_EQ(error_of([&] { for_each_in_parallel(100, thread_count, work); }), "fifty");
}

TEST(Threads, ShareOneTablebase) {
  const Scratch folder;
  const Tablebase tablebase(generated(folder, 2));
  for_each_in_parallel(200, thread_count, [&](std::size_t /*item*/, int /*thread*/) {
    EXPECT_EQ(tablebase.board("11111/11000/00000", "11111/00011/00000").steps, 6);
    EXPECT_EQ(tablebase.board("10/00", "00/01").steps, 2);
    EXPECT_EQ(tablebase.multiple(23, 4), "1035");
    EXPECT_EQ(tablebase.ladder("1000", "1007").steps, 1);
  });
}

TEST(Threads, EachLoadTheExtensionOnAConnectionOfTheirOwn) {
  const Scratch folder;
  const std::string path = generated(folder, 2);
  for_each_in_parallel(24, thread_count, [&](std::size_t /*item*/, int /*thread*/) {
    sqlite3* connection = nullptr;
    ASSERT_EQ(sqlite3_open_v2(path.c_str(), &connection, SQLITE_OPEN_READONLY, nullptr), SQLITE_OK);
    sqlite3_enable_load_extension(connection, 1);
    ASSERT_EQ(sqlite3_load_extension(connection, build_path("lib/stepbase/stepbase.so").c_str(),
                                     nullptr, nullptr),
              SQLITE_OK);
    EXPECT_EQ(Database(connection)
                  .number("SELECT count(*) + stepbase_multiple(23, 4) + "
                          "stepbase_ladder_steps('1000', '1007') "
                          "FROM stepbase_board_targets('11111/11000/00000')"),
              6435 + 1035 + 1);
    EXPECT_EQ(sqlite3_close(connection), SQLITE_OK);  // it would be busy if a statement were left
  });
}

TEST(Threads, FillPatternsAndShareThemStoredOrLive) {
  const Scratch folder;
  const Goal goal{Board::parse("1234/5678/9AB0"), MoveRule::slide};
  Jobs jobs;
  jobs.push_back(std::make_unique<PatternsJob>(goal, std::nullopt, 1 << 20));
  generate(jobs, {.database = folder.path("any.db"), .threads = 4, .quiet = true});
  for (const Lookup lookup : {Lookup::table_only, Lookup::live_only}) {
    const auto shared = std::make_shared<PatternCache>();
    for_each_in_parallel(4, 4, [&](std::size_t /*item*/, int /*thread*/) {
      Answers own(std::make_unique<Store>(folder.path("any.db")), lookup,
                  {.seconds = 600, .threads = 2});
      own.boards.patterns = shared;
      EXPECT_EQ(own.boards.answer(Board::parse("0321/8765/4BA9"), goal, {}).steps, 53);
    });
  }
}

}  // namespace
}  // namespace stepbase::testing

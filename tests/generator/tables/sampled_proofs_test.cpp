#include <gmock/gmock.h>

#include "generator/verify.hpp"
#include "schema/manifest.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// What `verify` says when no whole proof is affordable, or the error.
std::string sampled_report(const Scratch& folder) {
  std::string report;
  const std::string error = error_of([&] {
    verify(folder.path("stepbase.db"), {.most_work = 0},
           [&](const std::string& line) { report += line; });
  });
  return error == "no error" ? report : error;
}

template <typename Entry, typename Change>
void forge(const Scratch& folder, const std::string& sql, Change change) {
  Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
  Manifest manifest = read_manifest(database);
  change(std::get<Entry>(manifest.tables[0]));
  write_manifest(database, manifest);
  database.execute(sql);
}

TEST(SampledProofs, PassASoundHistogramOfBoardsAndCatchAForgedOne) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 3x4 --no-distances --search blocks && cp stepbase.db sound.db");
  EXPECT_THAT(sampled_report(folder),
              HasSubstr("sampled the block search against plain BFS from 8 boards"));

  forge<SetEntry>(folder, "",
                  [](SetEntry& entry) { entry.pairs.hardest_target = entry.pairs.hardest_source; });
  EXPECT_THAT(sampled_report(folder), HasSubstr("the hardest pair is wrong"));

  // Nearly all pairs at 4 steps move to 3 and 5, which keeps every total.
  must(folder, "cp sound.db stepbase.db");
  const std::int64_t moved =
      (std::stoll(stock_sql(folder, "SELECT pairs FROM board_histogram WHERE steps = 4")) - 2) / 4 *
      2;
  const auto shift_pairs = [&] {
    forge<SetEntry>(folder,
                    formatted("UPDATE internal_board_histogram SET pairs = pairs + iif(steps = 4, "
                              "-2, 1) * {} WHERE steps BETWEEN 3 AND 5",
                              moved),
                    [&](SetEntry& entry) {
                      entry.pairs.steps.pairs[3] += moved;
                      entry.pairs.steps.pairs[4] -= 2 * moved;
                      entry.pairs.steps.pairs[5] += moved;
                    });
  };
  shift_pairs();
  EXPECT_THAT(sampled_report(folder), HasSubstr("the histogram lacks pairs"));

  must(folder, "stepbase-gen boards --size 3x4 --no-distances --search sweep --force");
  EXPECT_THAT(must(folder, "stepbase-gen verify").out,
              HasSubstr("the same histogram by the block search"));
  EXPECT_THAT(sampled_report(folder), HasSubstr("random pairs by the flow fit"));
  shift_pairs();
  EXPECT_THAT(sampled_report(folder), HasSubstr("random pairs do not fit"));
}

TEST(SampledProofs, PassASoundDictionaryAndCatchAForgedOne) {
  const Scratch folder;
  must(folder, "seq 1000 7 9000 | stepbase-gen words - --name numbers --histogram");
  EXPECT_THAT(sampled_report(folder), HasSubstr("but for length 4, where it sampled"));
  forge<DictionaryEntry>(folder, "UPDATE internal_words SET eccentricity = eccentricity - 1",
                         [](DictionaryEntry& /*entry*/) {});
  EXPECT_THAT(sampled_report(folder), HasSubstr("the eccentricity of"));
}

TEST(SampledProofs, CatchAMultiplePastTheProvedOnesThatIsNotTheSmallest) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1001..3100 --m 4");  // more than the sample holds
  EXPECT_THAT(sampled_report(folder),
              HasSubstr("for 2,100 values of n above 1,000; sampled 2,000"));
  Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
  Manifest manifest = read_manifest(database);
  RowSink rows(database, RowSink::Mode::insert);
  // A multiple with a 0 in it stays one, with the same digits, when another 0 follows.
  for (int n = 1010; n <= 3100; n += 10) {
    MultiplesRow row = MultiplesRow::read(database, manifest.multiples(), n);
    *row.cells[3] += '0';
    row.put(rows);
  }
  std::get<MultiplesEntry>(manifest.tables[0]).digest = multiples_digest(database);
  write_manifest(database, manifest);
  EXPECT_THAT(sampled_report(folder), HasSubstr("m = 4 is wrong"));
}

}  // namespace
}  // namespace stepbase::testing

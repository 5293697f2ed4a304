#include "generator/verify.hpp"

#include <algorithm>
#include <filesystem>

#include "generator/publish/target.hpp"
#include "generator/shard_set.hpp"
#include "generator/tables/kinds.hpp"
#include "schema/layout.hpp"

namespace stepbase {
namespace {

// Runs each check even after one has failed, so that the user learns of every damaged table.
class Findings {
 public:
  template <typename Check>
  void run(Check check) {
    try {
      check();
    } catch (const Damage& damage) {
      add(damage.finding());
    } catch (const Error& error) {
      add(error.what());
    }
  }

  [[nodiscard]] bool is_clean() const { return messages_.empty(); }

  [[nodiscard]] Error verdict() const {
    return storage_error(
        "{}. Generate what is damaged again with --force, or into a new file if that fails",
        joined(messages_, "; "));
  }

 private:
  void add(const std::string& message) {
    if (std::ranges::count(messages_, message) == 0) messages_.push_back(message);
  }

  std::vector<std::string> messages_;
};

void verify_structure(Store& store) {
  Statement result = store.database.query("PRAGMA integrity_check(1)");
  if (result.step() && result.bytes(0) != "ok") {
    throw store.database.damaged("SQLite's own check says " + excerpt(result.bytes(0)));
  }
  require_views(store.database);
}

std::string verify_shard(const std::string& path) {
  PartFile shard(path, Database::Access::read);
  const Jobs jobs = jobs_of(shard);
  const std::optional<Flaw> flaw = flaw_in(shard, cut(jobs));
  if (flaw) throw storage_error("{} is {}", path, flaw->text());
  return formatted("shard {}/{}: every block passes its checksum; nothing is proved before merging",
                   shard.shard().index, shard.shard().count);
}

void verify_store(Store& store, int threads, const std::function<void(std::string)>& report,
                  Findings& findings) {
  findings.run([&] { verify_structure(store); });
  RowSink rows(store.database, RowSink::Mode::compare);
  const Verification verification{store, rows, threads};
  const Manifest& manifest = store.manifest;
  for (const TableEntry& table : manifest.tables) {
    findings.run([&] { report(prove_table(verification, table)); });
  }
  if (manifest.shard) findings.run([&] { report(verify_shard(store.database.name())); });
  if (!findings.is_clean() || manifest.shard) return;
  put_fixed_rows(rows);
  rows.require_no_other_rows();
  report(formatted("{} is sound: every checksum, view and row was checked; digest {}",
                   store.database.name(), manifest.digest()));
}

}  // namespace

void verify(const std::string& path, int threads, const std::function<void(std::string)>& report) {
  const TargetPaths paths(existing_database(path));
  Findings findings;
  findings.run([&] {
    // Only a writer can undo what another program left half done.
    if (std::filesystem::exists(paths.file + "-journal")) {
      Database(paths.file, Database::Access::write, path).number("PRAGMA page_count");
    }
    Store store(path, Store::Lock::held);
    verify_store(store, threads, report, findings);
  });
  if (!findings.is_clean()) throw findings.verdict();
}

}  // namespace stepbase

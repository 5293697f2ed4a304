#include "generator/verify.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "generator/publish/target.hpp"
#include "generator/shard_set.hpp"
#include "generator/tables/table_types.hpp"
#include "schema/layout.hpp"
#include "schema/users_part.hpp"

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

void require_intact(Database& database, const std::string& subject) {
  Statement result = database.query(formatted("PRAGMA integrity_check({})", subject));
  if (result.step() && result.bytes(0) != "ok") {
    throw database.damaged("SQLite's own check says " + excerpt(result.bytes(0)));
  }
}

// What is the user's may need their functions, or a newer SQLite, to be checked. So beside it,
// SQLite checks only the free pages and those of our tables that carry no index of theirs.
void verify_structure(Database& database, const Layout& layout) {
  if (has_users_part(database)) {
    std::vector<std::string> tables = names_of(tables_of(layout.format));
    tables.emplace_back("sqlite_schema");
    for (const UsersIndex& index : users_indexes(database)) std::erase(tables, index.table);
    for (const std::string& table : tables) require_intact(database, table);
  } else {
    require_intact(database, "1");  // the whole file, to its first fault
  }
  require_views(database, layout);
}

std::string verify_shard(const std::string& path) {
  PartFile shard(path, Database::Access::read);
  const Jobs jobs = jobs_of(shard);
  const std::optional<Flaw> flaw = flaw_in(shard, cut(jobs));
  if (flaw) throw storage_error("{} is {}", path, flaw->text());
  return formatted("shard {}/{}: every block passes its checksum; nothing is proved before merging",
                   shard.shard().index, shard.shard().count);
}

void verify_store(Store& store, const VerifyOptions& options,
                  const std::function<void(std::string)>& report, Findings& findings) {
  if (store.is_empty()) return report(store.database.name() + " is empty, with nothing to check");
  findings.run([&] { verify_structure(store.database, store.manifest.layout); });
  RowSink rows(store.database, RowSink::Mode::compare);
  const Verification verification{store, rows, options.threads, options.most_work};
  const Manifest& manifest = store.manifest;
  for (const TableEntry& table : manifest.tables) {
    findings.run([&] { report(prove_table(verification, table)); });
  }
  if (manifest.shard) findings.run([&] { report(verify_shard(store.database.name())); });
  if (!findings.is_clean() || manifest.shard) return;
  put_fixed_rows(rows);
  for (const std::string& table : names_of(tables_of(manifest.layout.format))) {
    if (table != "internal_manifest") rows.require_no_others({table});
  }
  report(formatted("{} is sound: every checksum, view and row was checked; digest {}",
                   store.database.name(), manifest.digest()));
}

// It reads nothing of the other tables, so that its time does not grow with them.
void verify_named(Store& store, const VerifyOptions& options,
                  const std::function<void(std::string)>& report, Findings& findings) {
  const Manifest& manifest = store.manifest;
  findings.run([&] { require_views(store.database, manifest.layout); });
  const std::vector<std::string> held = names_of(tables_of(manifest.layout.format));
  for (const TableEntry& table : manifest.tables) {
    if (std::ranges::count(options.names, name_of(table)) == 0) continue;
    findings.run([&] {
      RowSink rows(store.database, RowSink::Mode::compare);
      const std::string proof =
          prove_table({store, rows, options.threads, options.most_work}, table);
      for (const OwnedRows& owned : rows_of(table)) {
        if (std::ranges::count(held, owned.table) > 0) rows.require_no_others(owned);
      }
      report(proof);
    });
  }
}

}  // namespace

void verify(const std::string& path, const VerifyOptions& options,
            const std::function<void(std::string)>& report) {
  const TargetPaths paths(existing_database(path));
  Findings findings;
  std::optional<Store> store;
  findings.run([&] { store.emplace(path, Store::Lock::held, options.note, Store::Schema::whole); });
  if (store) {
    for (const std::string& name : options.names) {
      require_choice("table", name, store->manifest.names());
    }
    const auto check = options.names.empty() ? verify_store : verify_named;
    findings.run([&] { check(*store, options, report, findings); });
  }
  if (!findings.is_clean()) throw findings.verdict();
}

}  // namespace stepbase

#include "generator/generate.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "base/names.hpp"
#include "cli/progress.hpp"
#include "generator/budget.hpp"
#include "generator/publish/finished_blocks.hpp"
#include "generator/publish/lock_wait.hpp"
#include "generator/publish/table_copy.hpp"
#include "generator/shard_set.hpp"
#include "schema/store.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

using ReadJobBlock =
    std::function<const Block&(const std::string& job, std::int64_t, std::int64_t)>;

std::vector<std::string> keys_of(const Jobs& jobs) {
  std::vector<std::string> keys;
  for (const auto& job : jobs) keys.push_back(job->key());
  return keys;
}

// One command's work on one target.
class Run {
 public:
  explicit Run(const GenerateOptions& options) : options_(options), target_(options.database) {
    if (!options.dry_run) lock_.emplace(target_, options.note);
  }

  std::string generate(const Jobs& jobs) {
    const Jobs planned = plan(jobs);
    if (options_.dry_run) return dry_run(planned) + replacements_;
    require_fit(planned, size_of(target_.part()));
    FinishedBlocks finished(target_.part(), open_part());
    std::string summary = nothing_to_do();
    saving_on_failure(finished, [&] {
      const Tasks tasks = cut(planned);
      for (const Task& task : tasks) compute(task, finished);
      if (!planned.empty()) {
        summary = publish(tasks, std::bind_front(&FinishedBlocks::read, &finished));
      }
    });
    std::vector<std::string> keys = keys_of(jobs);
    for (const auto& job : planned) keys.push_back(job->key());  // which may do more than was asked
    if (!finished.discard(keys)) {
      options_.note(
          formatted("{} holds another command's unfinished work; run that command again, "
                    "or delete the file",
                    target_.part()));
    }
    return summary + replacements_;
  }

  std::string generate_shard(const Jobs& jobs) {
    if (options_.dry_run) return dry_run(jobs);
    require_fit(jobs, target_.size());
    const Shard shard = *options_.shard;
    const Tasks tasks = cut(jobs);
    FinishedBlocks finished(target_.file, open_shard(keys_of(jobs), tasks));
    std::size_t computed = 0;
    saving_on_failure(finished, [&] {
      for (const Task& task : tasks) computed += compute(task, finished);
      finished.save();
    });
    return formatted("{} is shard {}/{}, finished: {} searched in {}\n{}", target_.name,
                     shard.index, shard.count, counted(computed, "block"),
                     duration_text(watch_.seconds()), replacements_);
  }

  std::string merge(const std::vector<std::string>& paths) {
    const Activity merging("merging " + counted(paths.size(), "shard"));
    ShardSet shards(paths);
    const Jobs planned = plan(shards.jobs());
    if (planned.empty()) return nothing_to_do();
    const std::vector<std::string> sharded = keys_of(shards.jobs());
    for (const auto& job : planned) {
      if (std::ranges::count(sharded, job->key()) > 0) continue;
      throw bad_input("{} holds more of {} than these shards do; drop it first, to replace it",
                      target_.name, job->name());
    }
    if (options_.dry_run) {
      return formatted("the {} are whole\n{}", counted(paths.size(), "shard"), replacements_);
    }
    defer_interrupts();
    return publish(cut(planned), std::bind_front(&ShardSet::read, &shards)) + replacements_;
  }

  std::string copy(const std::string& path, const std::vector<std::string>& names) {
    std::error_code missing;
    if (std::filesystem::equivalent(path, target_.file, missing)) {
      throw bad_input("{} is the file to copy into; name another with --db", path);
    }
    require_not_foreign(existing_database(path));
    Store from(path, Store::Lock::held, options_.note);
    if (from.manifest.shard) {
      throw bad_input("{} is a shard; `stepbase-gen merge` joins shards", path);
    }
    if (from.manifest.tables.empty()) throw bad_input("{} holds no table", path);
    for (const std::string& name : names) {
      if (from.manifest.named(name) == nullptr &&
          std::filesystem::path(name).extension() == ".db") {
        throw bad_input("{} has no table {}; the file to copy into is given by --db", path,
                        excerpt(name));
      }
      require_choice("table", name, from.manifest.names());
    }
    const std::vector<std::string> planned = plan_copies(from, names);
    if (planned.empty()) return nothing_to_do();
    if (options_.dry_run) {
      return formatted("would copy {} to {}\n{}", joined(planned, ", "), target_.name,
                       replacements_);
    }
    target_.require_writable();
    defer_interrupts();
    Edition edition = begin_edition();
    for (const std::string& name : planned) copy_table(from, *from.manifest.named(name), edition);
    finish(edition);
    return formatted("copied {} to {} ({}) in {}\n{}", joined(planned, ", "), target_.name,
                     size_text(file_bytes_of(edition.database())), duration_text(watch_.seconds()),
                     replacements_);
  }

  std::string drop(const std::string& name) {
    existing_database(target_.name);
    require_choice("table", name, held().names());
    if (options_.dry_run) return formatted("would drop {} from {}\n", name, target_.name);
    defer_interrupts();
    Edition edition = begin_edition();
    edition.remove(name);
    finish(edition);
    return formatted("dropped {} from {}, which is now {}\n", name, target_.name,
                     size_text(file_bytes_of(edition.database())));
  }

  std::string upgrade() {
    existing_database(target_.name);
    const Layout layout = held().layout;
    if (layout.format == format_version && layout.views_left_out.empty()) {
      return formatted("nothing to do: {} has format {}\n", target_.name, format_version);
    }
    if (!options_.dry_run) {
      defer_interrupts();
      Edition edition = begin_edition();
      finish(edition);
    }
    return formatted("{} {} to format {}\n", options_.dry_run ? "would upgrade" : "upgraded",
                     target_.name, format_version);
  }

 private:
  static double size_of(const std::string& path) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(path, missing);
    return missing ? 0 : static_cast<double>(size);
  }

  [[nodiscard]] std::string nothing_to_do() const {
    return formatted("nothing to do: {} already holds it all; --force redoes it\n", target_.name);
  }

  [[nodiscard]] Jobs plan(const Jobs& jobs) {
    const Manifest manifest = held();
    Jobs planned;
    for (const auto& job : jobs) {
      auto [left, replaced, remark] = job->remaining_work(manifest, options_.force);
      if (!replaced.empty()) {
        if (!options_.force) throw name_taken(job->name(), replaced, /*force_replaces=*/true);
        tell_of_replacing(job->name(), replaced);
      }
      if (!left && remark.empty()) remark = "already stored, skipped";
      if (!remark.empty()) options_.note(formatted("{}: {}", job->name(), remark));
      if (!left) continue;
      rewrites_rows_ |= manifest.named(left->name()) != nullptr;
      planned.push_back(std::move(left));
    }
    if (!planned.empty() && !options_.dry_run) target_.require_writable();
    return planned;
  }

  [[nodiscard]] std::vector<std::string> plan_copies(const Store& from,
                                                     const std::vector<std::string>& names) {
    const Manifest manifest = held();
    std::vector<std::string> planned;
    for (const std::string& name : from.manifest.names()) {
      if (!names.empty() && std::ranges::count(names, name) == 0) continue;
      const TableEntry* own = manifest.named(name);
      if (own != nullptr && !are_equal(*own, *from.manifest.named(name))) {
        if (!options_.force) {
          throw bad_input(
              "{} holds a different table called {}: {}, and not {}; name only the tables to copy, "
              "or replace it with --force",
              target_.name, excerpt(name), description_of(*own),
              description_of(*from.manifest.named(name)));
        }
        tell_of_replacing(name, description_of(*own));
      } else if (own != nullptr && !options_.force) {
        options_.note(name + ": already stored, skipped");
        continue;
      }
      planned.push_back(name);
    }
    return planned;
  }

  void tell_of_replacing(const std::string& name, const std::string& replaced) {
    replacements_ +=
        printable(formatted("{} {}, which held {}", options_.dry_run ? "would replace" : "replaced",
                            name, replaced)) +
        '\n';
  }

  // `saved_bytes` are on the disk already, from an earlier try.
  void measure(double saved_bytes) {
    std::error_code unknown;  // then the space is the largest number, and the writes will tell
    const std::uintmax_t free_disk = std::filesystem::space(target_.folder(), unknown).available;
    budget_ = {.threads = options_.threads ? *options_.threads : usable_cores(),
               .may_use_fewer_threads = !options_.threads,
               .memory = static_cast<double>(options_.memory ? *options_.memory : usable_memory()),
               .free_disk = static_cast<double>(free_disk) + saved_bytes,
               .journal_bytes = rewrites_rows_ ? static_cast<double>(target_.size()) : 0,
               .shard = options_.shard};
  }

  std::string dry_run(const Jobs& jobs) {
    if (jobs.empty()) return nothing_to_do();
    measure(0);
    const std::optional<std::string> objection = budget_.objection(jobs);
    return budget_.estimate(jobs) + (objection ? "it does not fit: " + *objection + '\n' : "");
  }

  void require_fit(const Jobs& jobs, double saved_bytes) {
    measure(saved_bytes);
    if (const auto objection = budget_.objection(jobs)) throw bad_input("{}", *objection);
  }

  // A part only saves time, so one that cannot be read is begun again.
  [[nodiscard]] std::unique_ptr<PartFile> open_part() const {
    if (size_of(target_.part()) > 0) {
      try {
        auto part = std::make_unique<PartFile>(target_.part(), Shard{}, std::vector<std::string>{});
        for (const std::string& job : part->jobs()) part->census(job);
        return part;
      } catch (const Error&) {
        options_.note(formatted("{} is damaged; its work starts again", target_.part()));
      }
    }
    remove_database(target_.part());
    return nullptr;
  }

  // --force begins a finished, damaged or different shard again, and resumes an unfinished one.
  [[nodiscard]] std::unique_ptr<PartFile> open_shard(const std::vector<std::string>& keys,
                                                     const Tasks& tasks) {
    const auto open = [&] {
      return std::make_unique<PartFile>(target_.file, *options_.shard, keys);
    };
    try {
      std::unique_ptr<PartFile> part = open();
      const bool is_ours = part->shard() == *options_.shard && part->jobs() == keys;
      if (is_ours && (!options_.force || flaw_in(*part, tasks))) return part;
      const std::string other = formatted("shard {}/{} of {}", part->shard().index,
                                          part->shard().count, excerpt(joined(part->jobs(), ", ")));
      if (!options_.force) {
        throw bad_input("{} is {}; name another file with --db, or replace it with --force",
                        target_.name, other);
      }
      if (!is_ours) tell_of_replacing(target_.name, other);
    } catch (const Error&) {
      if (!options_.force || !is_part_file(target_.file)) throw;
    }
    remove_database(target_.file);
    return open();
  }

  template <typename Work>
  static void saving_on_failure(FinishedBlocks& finished, Work work) {
    defer_interrupts();
    try {
      work();
    } catch (...) {
      try {
        finished.save();
      } catch (const Error&) {  // the first failure is the one to report
      }
      throw;
    }
  }

  // Returns how many blocks it searched.
  std::size_t compute(const Task& task, FinishedBlocks& finished) const {
    const Job& job = *task.job;
    const std::string key = job.key();
    const std::vector<std::int64_t> blocks =
        blocks_of(*task.work, options_.shard.value_or(Shard{}));
    if (auto* whole = dynamic_cast<WholeWork*>(task.work.get())) {
      const Cost cost = job.cost();
      Progress progress(job.name(), {cost.states}, options_.quiet);
      whole->solve({budget_.threads_for(cost), budget_.memory - Budget::program_bytes},
                   std::bind_front(&Progress::advance, &progress));
    }
    const std::vector<std::int64_t> missing = finished.missing(key, blocks);
    const std::size_t done = blocks.size() - missing.size();
    if (done > 0) {
      options_.note(formatted("{}: resuming with {} of {} done", job.name(), with_commas(done),
                              counted(blocks.size(), "block")));
    }
    if (missing.empty()) return 0;

    Progress progress(job.name(), {blocks.size(), done}, options_.quiet);
    const std::vector<Solver> solvers = task.work->solvers(budget_.threads_for(job.cost()));
    std::mutex turn;
    for_each_in_parallel(missing.size(), std::ssize(solvers), [&](std::size_t at, int thread) {
      Block records = solvers[thread](missing[at]);
      const std::scoped_lock lock(turn);
      finished.add(key, missing[at], std::move(records));
      progress.advance(1);
    });
    return missing.size();
  }

  [[nodiscard]] LockWait lock_wait() const {
    return {target_.name, std::max(options_.least_wait_seconds, watch_.seconds()), options_.note};
  }

  [[nodiscard]] Manifest held() const {
    return lock_wait().for_turn([&] { return held_by(target_, options_.note); });
  }

  [[nodiscard]] Edition begin_edition() const {
    return lock_wait().for_turn([&] { return Edition(target_, *lock_); });
  }

  void finish(Edition& edition) const {
    edition.publish();
    for (const std::string& view : edition.manifest().layout.views_left_out) {
      options_.note(
          formatted("{} is yours, so our view of that name is left out; rename yours, and the next "
                    "write adds ours",
                    view));
    }
  }

  [[nodiscard]] std::string publish(const Tasks& tasks, const ReadJobBlock& read) const {
    std::vector<std::string> tables;
    const Activity writing("writing " + target_.name);
    Edition edition = begin_edition();
    for (const Task& task : tasks) {
      const auto read_own = [&, key = task.job->key()](std::int64_t block,
                                                       std::int64_t records) -> const Block& {
        stop_if_interrupted();
        return read(key, block, records);
      };
      tables.push_back(task.work->store(read_own, edition));
    }
    finish(edition);
    return formatted("wrote {} to {} ({}) in {}\n", joined(tables, ", "), target_.name,
                     size_text(file_bytes_of(edition.database())), duration_text(watch_.seconds()));
  }

  const GenerateOptions& options_;
  TargetPaths target_;
  std::optional<TargetLock> lock_;
  Stopwatch watch_;
  Budget budget_;
  std::string replacements_;    // lines of the summary, since --quiet must not hide them
  bool rewrites_rows_ = false;  // a planned job is for a table that the file holds
};

}  // namespace

std::string generate(const Jobs& jobs, const GenerateOptions& options) {
  return options.shard ? Run(options).generate_shard(jobs) : Run(options).generate(jobs);
}

std::string merge(const std::vector<std::string>& shard_paths, const GenerateOptions& options) {
  return Run(options).merge(shard_paths);
}

std::string copy(const std::string& from, const std::vector<std::string>& names,
                 const GenerateOptions& options) {
  return Run(options).copy(from, names);
}

std::string drop(const std::string& name, const GenerateOptions& options) {
  return Run(options).drop(name);
}

std::string upgrade(const GenerateOptions& options) { return Run(options).upgrade(); }

}  // namespace stepbase

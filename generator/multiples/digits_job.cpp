#include "generator/multiples/digits_job.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "generator/publish/record.hpp"
#include "puzzles/multiples/digit_search.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "schema/tables/multiples/digits_rows.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "system/interrupt.hpp"

namespace stepbase {
namespace {

constexpr std::int64_t ns_in_digits_block = 250;

}  // namespace

class DigitsJob::DigitsWork final : public Work {
 public:
  explicit DigitsWork(const DigitsJob& job) : job_(job) {}

  [[nodiscard]] std::vector<std::int64_t> blocks() const override { return job_.blocks_; }

  [[nodiscard]] std::vector<Solver> solvers(int threads) const override {
    return std::vector<Solver>(threads,
                               [this](std::int64_t block) { return solve(job_.ns_of(block)); });
  }

  std::string store(const ReadBlock& read, Edition& edition) const override {
    DigitsEntry entry{.set = job_.set_, .name = job_.name_};
    if (const auto* held = edition.manifest().find<DigitsEntry>(job_.name_);
        held != nullptr && held->set == job_.set_) {
      entry = *held;
    } else {
      entry.id = edition.make_room_for(job_.name_);
    }
    put_digit_set(edition.rows(), entry);
    std::int64_t answers = 0;
    for (const std::int64_t block : job_.blocks_) {
      const Range ns = job_.ns_of(block);
      RecordReader cells(read(block, all_records)[0]);
      for (int n = ns.first; n <= ns.last; ++n) {
        put_digit_multiple(edition.rows(), entry, n, cells.text());
      }
      entry.ns.add(ns);
      answers += ns.size();
    }
    const bool is_all_ours = answers == entry.ns.count() || entry.method == name_of(job_.method_);
    entry.method = is_all_ours ? name_of(job_.method_) : "mixed";
    entry.digest = digits_digest(edition.database(), entry);
    edition.manifest().put(entry);
    return formatted("{} (n {})", job_.name_, job_.ns_.text());
  }

 private:
  [[nodiscard]] Block solve(Range ns) const {
    const auto search =
        job_.method_ == Method::fast ? smallest_multiple_from : digit_multiple_by_bfs;
    RecordWriter cells;
    for (int n = ns.first; n <= ns.last; ++n) {
      stop_if_interrupted();
      cells.put_text(cell_of(search(n, job_.set_)));
    }
    return {std::move(cells.bytes)};
  }

  const DigitsJob& job_;
};

DigitsJob::DigitsJob(const DigitSet& set, Range ns, Method method, std::string name)
    : set_(set),
      ns_(ns),
      method_(method),
      name_(std::move(name)),
      blocks_(all_blocks(ns.runs(ns_in_digits_block))) {
  require_table_name(name_);
}

std::string DigitsJob::standard_name(const DigitSet& set) {
  return formatted("{}-{}{}", multiples_name, set.text(),
                   set.base() == 10 ? "" : formatted("-base{}", set.base()));
}

std::string DigitsJob::key() const {
  return formatted("{} {} {} {} {} {}", tag, set_.base(), set_.text(), ns_.text(), name_of(method_),
                   name_);
}

std::unique_ptr<Job> DigitsJob::from_key(std::string_view after_tag) {
  const std::int64_t base = parse_number(take_token(after_tag), "the base");
  const DigitSet set = DigitSet::of(take_token(after_tag), base);
  const Range ns = parse_range(take_token(after_tag), "n", {1, max_n});
  const Method method = method_names.parse(take_token(after_tag));
  return std::make_unique<DigitsJob>(set, ns, method, std::string(trimmed(after_tag)));
}

Range DigitsJob::ns_of(std::int64_t block) const { return ns_.run(block, ns_in_digits_block); }

// Times were measured on the machine of docs/performance.md, and sizes on generated files.
Cost DigitsJob::cost() const {
  constexpr double row_bytes = 45;
  constexpr double bytes_per_remainder = 40;  // in lists that grow by doubling
  const auto blocks = static_cast<double>(blocks_.size());
  const double ns = std::min<double>(blocks * ns_in_digits_block, ns_.size());
  const double mean_n = static_cast<double>(ns_.first + ns_.last) / 2;
  double seconds = 2e-6 + 30e-9 * std::sqrt(mean_n);  // for one n
  if (method_ == Method::full_bfs) seconds = 6e-9 * mean_n;
  if (set_.digits().size() == 1) seconds = 2e-9 * mean_n;
  return {.states = static_cast<std::uint64_t>(ns),
          .blocks = blocks,
          .thread_bytes = bytes_per_remainder * static_cast<double>(ns_.last),
          .disk_bytes = ns * row_bytes,
          .core_seconds = ns * seconds,
          .serial_seconds = ns * 1.5e-6};
}

Job::Remainder DigitsJob::remaining_work(const Manifest& held, bool force) const {
  auto left = std::make_unique<DigitsJob>(*this);
  const auto* stored = held_as<DigitsEntry>(held, name_);
  if (stored == nullptr) return {std::move(left)};
  if (stored->set != set_) return {std::move(left), "the " + stored->set.description()};
  std::erase_if(left->blocks_, [&](std::int64_t block) {
    return !force && stored->ns.missing_from(ns_of(block)).count() == 0;
  });
  if (left->blocks_.empty()) return {};
  return {std::move(left)};
}

std::unique_ptr<Work> DigitsJob::cut() const { return std::make_unique<DigitsWork>(*this); }

}  // namespace stepbase

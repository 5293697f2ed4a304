#include "base/activity.hpp"
#include "query/study/table_types.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"

namespace stepbase {
namespace {

// The answers for one m and some n.
struct Lengths {
  void add(int n, const std::optional<Multiple>& answer) {
    if (!answer) {
      ++impossible;
      return;
    }
    ++answers;
    digits += answer->length();
    if (answer->length() <= longest) return;
    longest = answer->length();
    longest_n = n;
  }

  [[nodiscard]] std::optional<double> mean() const {
    if (answers == 0) return std::nullopt;
    return static_cast<double>(digits) / static_cast<double>(answers);
  }

  std::uint64_t answers = 0;
  std::uint64_t digits = 0;
  std::uint64_t impossible = 0;
  int longest = 0;
  int longest_n = 0;
};

// The lengths of all stored multiples, from one pass over them.
struct AllLengths {
  // The stored n are cut into about `most_bands` runs of equal count. None spans a gap.
  struct Band {
    Range ns;
    std::array<Lengths, max_m> by_m{};
  };
  static constexpr std::int64_t most_bands = 50;

  AllLengths(Database& database, const MultiplesEntry& entry) {
    const Ranges ns = entry.all_ns();
    const std::int64_t band_size = (ns.count() + most_bands - 1) / most_bands;
    Activity reading("reading the multiples", ns.count());
    for (const Range range : ns) {
      for (int n = range.first; n <= range.last; ++n) {
        if ((n - range.first) % band_size == 0) bands.push_back({{n, n}});
        bands.back().ns.last = n;
        reading.advance();
        const MultiplesRow row = MultiplesRow::read(database, entry, n);
        for (int m = 1; m <= max_m; ++m) {
          if (row.cells[m - 1]) add(n, m, row.answer(m, database));
        }
      }
    }
  }

  void add(int n, int m, const std::optional<Multiple>& answer) {
    by_m[m - 1].add(n, answer);
    bands.back().by_m[m - 1].add(n, answer);
    if (!answer) return;
    if (answer->length() > digits.diameter()) hardest = {std::to_string(n), std::to_string(m)};
    digits.add(answer->length(), 1);
  }

  Distribution digits;
  std::vector<std::string> hardest;  // n and m
  std::array<Lengths, max_m> by_m{};
  std::vector<Band> bands;
};

class MultiplesSummary final : public TableSummary {
 public:
  MultiplesSummary(Answers& answers, const MultiplesEntry& entry)
      : answers_(answers), entry_(entry) {}

  [[nodiscard]] TableInfo info() const override {
    std::vector<std::string> texts;
    Json ranges = Json::array();
    for (int first = 1, last = 1; first <= max_m; first = ++last) {
      const Ranges& ns = entry_.ns[first - 1];
      while (last < max_m && entry_.ns[last] == ns) ++last;
      for (const Range range : ns) {
        texts.push_back(formatted("n {} with m {}", range.text(), Range{first, last}.text()));
        ranges.push_back({{"n", {range.first, range.last}}, {"m", {first, last}}});
      }
    }
    return {
        entry_.method, joined(texts, "; "), {{"ranges", ranges}, {"answers", entry_.answers()}}};
  }

  [[nodiscard]] std::string puzzle() const override {
    return "The smallest multiple of n that is written with exactly m different digits.";
  }

  TableStats stats() override {
    const std::vector<std::string>& hardest = lengths().hardest;
    return {
        .description =
            formatted("{} for n {}", counted(entry_.answers(), "answer"), entry_.all_ns().text()),
        .measure = Measure::answers_by_digits,
        .values = lengths().digits,
        .all_items = entry_.answers(),
        .hardest = hardest,
        .remark =
            hardest.empty() ? "" : formatted("hardest: n = {}, m = {}", hardest[0], hardest[1])};
  }

  std::string html_figures() override {
    std::vector<HeatBand> bands;
    for (const AllLengths::Band& band : lengths().bands) {
      bands.push_back({band.ns});
      std::ranges::transform(band.by_m, bands.back().mean_digits.begin(), &Lengths::mean);
    }
    TextRows rows{{"m", "mean digits", "longest", "at n", "impossible"}};
    for (int m = 1; m <= max_m; ++m) {
      const Lengths& of_m = lengths().by_m[m - 1];
      if (!of_m.mean()) continue;
      rows.push_back({std::to_string(m), formatted("{:.2f}", *of_m.mean()),
                      with_commas(of_m.longest), with_commas(of_m.longest_n),
                      with_commas(of_m.impossible)});
    }
    return html_figure("Mean length by n and m", heat_map(bands).element("chart")) +
           html_figure("Lengths by m", html_table(rows));
  }

 private:
  const AllLengths& lengths() {
    if (!lengths_) lengths_.emplace(answers_.tables.store()->database, entry_);
    return *lengths_;
  }

  std::optional<AllLengths> lengths_;
  Answers& answers_;
  const MultiplesEntry& entry_;
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& answers, const MultiplesEntry& entry) {
  return std::make_unique<MultiplesSummary>(answers, entry);
}

}  // namespace stepbase

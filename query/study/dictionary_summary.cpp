#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

class DictionarySummary final : public TableSummary {
 public:
  DictionarySummary(Answers& answers, const DictionaryEntry& entry)
      : answers_(answers), entry_(entry) {}

  [[nodiscard]] TableInfo info() const override {
    const std::uint64_t words = entry_.total().words;
    TableInfo info{
        entry_.method,
        formatted("{}{}{}{}{}", counted(words, "word"), is_edited() ? ", edit moves" : "",
                  entry_.language.empty() ? "" : ", language " + entry_.language,
                  entry_.lowercase_only ? ", lower case only" : "",
                  entry_.has_histogram ? ", with histogram" : ""),
        {{"words", words},
         {"lowercase_only", entry_.lowercase_only},
         {"has_histogram", entry_.has_histogram}}};
    if (!entry_.language.empty()) info.members["language"] = entry_.language;
    if (is_edited()) info.members["moves"] = "edit";
    return info;
  }

  [[nodiscard]] std::string puzzle() const override {
    return formatted(
        "The shortest ladder from one word to another. A step {} one letter, and gives a word of "
        "the list.",
        is_edited() ? "changes, adds or removes" : "changes");
  }

  TableStats stats() override {
    const LengthEntry total = entry_.total();
    const std::string description = formatted(
        "{}, {}, {} (the largest has {}), {} with no neighbour", counted(total.words, "word"),
        counted(total.edges, "edge"), counted(total.components, "component"),
        with_commas(total.largest_component), with_commas(total.isolated));
    if (!entry_.has_histogram) {
      return {.description = description,
              .remark = "no distribution; `stepbase-gen words --histogram` stores one"};
    }
    std::uint64_t all_pairs = 0;
    for (const LengthEntry& length : entry_.graphs()) all_pairs += length.words * length.words;
    return stats_of_pairs(description, total.pairs, all_pairs);
  }

  std::string html_figures() override {
    TextRows rows{{"letters", "words", "edges", "components", "largest", "alone"}};
    if (entry_.has_histogram) rows[0].insert(rows[0].end(), {"diameter", "from", "to"});
    for (const LengthEntry& length : entry_.graphs()) {
      rows.push_back({is_edited() ? "any" : std::to_string(length.length),
                      with_commas(length.words), with_commas(length.edges),
                      with_commas(length.components), with_commas(length.largest_component),
                      with_commas(length.isolated)});
      if (!entry_.has_histogram) continue;
      rows.back().insert(rows.back().end(),
                         {std::to_string(length.pairs.steps.diameter()),
                          length.pairs.hardest_source, length.pairs.hardest_target});
    }
    return longest_ladder() + html_figure(is_edited() ? "Components" : "Components by word length",
                                          html_table(rows), true);
  }

 private:
  [[nodiscard]] bool is_edited() const { return entry_.moves == LadderMoves::edit; }

  [[nodiscard]] std::string longest_ladder() const {
    if (!entry_.has_histogram) {
      return html_figure("The longest ladder",
                         "<p>It needs <code>stepbase-gen words --histogram</code>.</p>");
    }
    const PairSummary pairs = entry_.total().pairs;
    const PairAnswer longest = answer_ladder(answers_.dictionaries.stored(entry_.name),
                                             pairs.hardest_source, pairs.hardest_target, {});
    return html_figure("The longest ladder: " + counted(pairs.steps.diameter(), "step"),
                       html_ladder(longest.path));
  }

  Answers& answers_;
  const DictionaryEntry& entry_;
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& answers, const DictionaryEntry& entry) {
  return std::make_unique<DictionarySummary>(answers, entry);
}

}  // namespace stepbase

#include "generator/publish/table_copy.hpp"

#include <deque>

#include "base/activity.hpp"
#include "schema/tables/goals/goal_writer.hpp"
#include "schema/tables/multiples/digits_rows.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "schema/tables/sets/set_reader.hpp"
#include "schema/tables/sets/set_writer.hpp"
#include "schema/tables/words/dictionary_rows.hpp"
#include "system/interrupt.hpp"

namespace stepbase {
namespace {

// Each `put` takes a table's entry in the store, and returns its entry in the edition.
class TableCopier {
 public:
  TableCopier(Store& from, Edition& edition)
      : from_(from), edition_(edition), rows_(edition.rows()) {}

  SetEntry put(const SetEntry& entry) {
    SetEntry copy = with_new_id(entry);
    put_set(rows_, copy);
    if (!entry.has_distances) return copy;
    SetReader reader(from_, entry);
    const BoardClasses classes(reader.index(), reader.symmetries());
    SetWriter writer(rows_, copy);
    for (const StateId least : classes.least) {
      stop_if_interrupted();
      writer.put_class(least, reader.profile(least), reader.packed_row(least));
    }
    require(writer.finish() == entry.distances_digest, entry.name);
    writer.put_boards(reader.index(), reader.symmetries(), classes);
    return copy;
  }

  GoalEntry put(const GoalEntry& entry) {
    const GoalIndex index(entry.goal);
    GoalEntry copy = with_chunks(entry, index.size());
    put_goal(rows_, copy, index,
             ChunkReader(from_.database, entry.chunks(), 1)
                 .bytes_at(0, entry.has_rows() ? index.size() : 0));
    return copy;
  }

  LayoutEntry put(const LayoutEntry& entry) {
    const LayoutTable table = entry.table_in(from_.database, entry.space());
    LayoutEntry copy = with_chunks(entry, table.size() * LayoutTable::record_bytes(table.space()));
    copy.put_rows(rows_, table);
    return copy;
  }

  PatternsEntry put(const PatternsEntry& entry) {
    PatternsEntry copy =
        with_chunks(entry, PatternSet::of(entry.goal, entry.partition)->table_bytes());
    copy.put_rows(rows_);
    return copy;
  }

  MultiplesEntry put(const MultiplesEntry& entry) {
    edition_.remove(std::string(entry.name));
    for_each_n(entry.all_ns(),
               [&](int n) { MultiplesRow::read(from_.database, entry, n).put(rows_); });
    require(multiples_digest(edition_.database()) == entry.digest, entry.name);
    return entry;
  }

  DigitsEntry put(const DigitsEntry& entry) {
    DigitsEntry copy = with_new_id(entry);
    put_digit_set(rows_, copy);
    for_each_n(entry.ns, [&](int n) {
      put_digit_multiple(rows_, copy, n, cell_of(read_digit_multiple(from_.database, entry, n)));
    });
    require(digits_digest(edition_.database(), copy) == entry.digest, entry.name);
    return copy;
  }

  DictionaryEntry put(const DictionaryEntry& entry) {
    if (!is_counted_as_stored(from_.database, entry)) {
      throw storage_error(
          "another version of Unicode counted the letters of {}; store its words again with "
          "`stepbase-gen words`, from the list or from the view `words`",
          excerpt(entry.name));
    }
    std::deque<WordGraph> graphs;
    std::vector<SolvedLength> lengths;
    for (const LengthEntry& length : entry.graphs()) {
      stop_if_interrupted();
      const WordGraph& words =
          graphs.emplace_back(read_words(from_.database, entry, length.length), length.length);
      const SolvedLength& solved = lengths.emplace_back(
          SolvedLength{&words, length.pairs, read_eccentricities(from_.database, entry, words)});
      const Range possible{0, length.pairs.steps.diameter()};
      require(std::ranges::all_of(solved.eccentricities,
                                  [&](int steps) { return possible.contains(steps); }),
              entry.name);
    }
    return put_dictionary(rows_, with_new_id(entry), lengths);
  }

 private:
  void require(bool holds, std::string_view table) const {
    if (!holds) {
      throw from_.database.damaged(formatted("the rows of {} do not match the manifest", table));
    }
  }

  template <typename Entry>
  Entry with_new_id(Entry entry) {
    entry.id = edition_.make_room_for(entry.name);
    return entry;
  }

  template <typename Entry>
  Entry with_chunks(const Entry& entry, std::uint64_t bytes) {
    Entry copy = with_new_id(entry);
    ChunkReader reader(from_.database, entry.chunks(), 1);
    ChunkWriter writer(rows_, copy.chunks());
    for (std::uint64_t at = 0; at < bytes; at += ChunkOwner::chunk_bytes) {
      stop_if_interrupted();
      writer.append(reader.bytes_from(at));
    }
    require(writer.finish() == entry.distances_digest, entry.name);
    return copy;
  }

  static void for_each_n(const Ranges& ns, const std::function<void(int n)>& visit) {
    for (const Range range : ns) {
      for (int n = range.first; n <= range.last; ++n) {
        stop_if_interrupted();
        visit(n);
      }
    }
  }

  Store& from_;
  Edition& edition_;
  RowSink& rows_;
};

std::string details_of(const SetEntry& entry) {
  return formatted("{}, {} distances", entry.set.rules(), entry.has_distances ? "with" : "without");
}
std::string details_of(const GoalEntry& entry) { return entry.goal.rules(); }
std::string details_of(const LayoutEntry& entry) { return entry.rules(); }
std::string details_of(const PatternsEntry& entry) { return entry.rules(); }
std::string details_of(const MultiplesEntry& entry) {
  return formatted("{} for n {}", counted(entry.answers(), "answer"), entry.all_ns().text());
}
std::string details_of(const DigitsEntry& entry) {
  return formatted("{}, n {}", entry.set.description(), entry.ns.text());
}
std::string details_of(const DictionaryEntry& entry) {
  return formatted("{}, {} a histogram", counted(entry.total().words, "word"),
                   entry.has_histogram ? "with" : "without");
}

}  // namespace

std::string description_of(const TableEntry& table) {
  return std::visit(
      [](const auto& entry) { return formatted("{} ({})", entry.noun, details_of(entry)); }, table);
}

bool are_equal(const TableEntry& one, const TableEntry& other) {
  return one.index() == other.index() &&
         Manifest{.tables = {one}}.digest() == Manifest{.tables = {other}}.digest();
}

void copy_table(Store& from, const TableEntry& table, Edition& edition) {
  const Activity copying(formatted("copying {}", name_of(table)));
  TableCopier copier(from, edition);
  std::visit([&](const auto& entry) { edition.manifest().put(copier.put(entry)); }, table);
}

}  // namespace stepbase

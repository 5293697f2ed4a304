#include "schema/tables/sets/set_writer.hpp"

#include <algorithm>
#include <charconv>

#include "schema/layout.hpp"

namespace stepbase {
namespace {

// Writes the number with leading zeros.
void write_field(char* start, std::size_t width, std::uint32_t number) {
  for (char* at = start + width; at != start; number /= 10) {
    *--at = static_cast<char>('0' + number % 10);
  }
}

}  // namespace

void put_set(RowSink& sink, const SetEntry& entry) {
  const BoardSet& set = entry.set;
  const Distribution& steps = entry.pairs.steps;
  const SetLayout layout(entry);
  const auto fitted = [&](std::string_view name, std::string_view digits) {
    std::int64_t number = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number < 0) sink.put("internal_large_counts", {entry.id, name, digits});
    return number;
  };
  sink.put("internal_sets",
           {entry.id, entry.name, set.shape().spelling(), set.shape().height(), set.shape().width(),
            set.shape().walls(), set.pieces(), set.rule().name(), as_value(set.boards()),
            fitted("edges", formatted("{}", set.edges())), as_value(set.components()),
            steps.diameter(), fitted("distance_sum", steps.sum()), steps.mean(),
            entry.has_distances ? 1 : 0, layout.packing.hex_digits, layout.packing.halved ? 1 : 0,
            as_value(2 * layout.row_bytes), as_value(layout.field_width)});
  for (const Distribution::Bar bar : steps.bars(set.pairs())) {
    sink.put("internal_board_histogram",
             {entry.id, bar.steps, fitted(std::to_string(bar.steps), formatted("{}", bar.pairs))});
  }
}

SetWriter::SetWriter(RowSink& sink, const SetEntry& entry)
    : sink_(sink), entry_(entry), layout_(entry), chunks_(sink, layout_.chunks) {}

void SetWriter::put_boards(const BoardIndex& index, const BoardSymmetries& symmetries,
                           const BoardClasses& classes) {
  const std::size_t width = layout_.field_width;
  std::vector<StateId> row_of_least(index.size());
  for (StateId row = 0; row < classes.least.size(); ++row) row_of_least[classes.least[row]] = row;
  // Each number is written many times, so all are spelt once.
  std::string fields(index.size() * width, '0');
  for (StateId id = 0; id < index.size(); ++id) write_field(&fields[id * width], width, id);

  struct Texts {
    std::string board;
    std::string images;
  };
  std::vector<Texts> texts(RowSink::rows_in_a_run,
                           {"", std::string(symmetries.size() * width, '0')});
  std::vector<Value> run;
  index.for_each_board([&](StateId id, Cells cells) {
    Texts& own = texts[id % texts.size()];
    own.board = index.spell(cells);
    StateId least = id;
    int first_symmetry = 0;
    for (int symmetry = 0; symmetry < symmetries.size(); ++symmetry) {
      const StateId image = index.id_of(symmetries.apply(symmetry, cells));
      std::copy_n(&fields[image * width], width, &own.images[symmetry * width]);
      first_symmetry = image < least ? symmetry : first_symmetry;
      least = std::min(least, image);
    }
    run.insert(run.end(), {entry_.id, own.board, least, row_of_least[least], first_symmetry,
                           index.parity(cells), own.images});
    if (&own != &texts.back() && id + 1 < index.size()) return;
    sink_.put_run("internal_boards", run);
    run.clear();
  });
}

void SetWriter::put_class(StateId least, const Distribution& profile, std::string_view row) {
  const std::size_t width = layout_.field_width;
  std::string fields((profile.pairs.size() + 1) * width, '0');
  for (const Distribution::Bar bar : profile.bars(entry_.set.boards())) {
    write_field(&fields[(bar.steps + 1) * width], width, bar.pairs);
  }
  sink_.put("internal_classes",
            {key_of(entry_.id, least), rows_, profile.diameter(), profile.mean(), fields,
             layout_.class_checksum(least, rows_, fields)});
  ++rows_;
  chunks_.append(row);
}

}  // namespace stepbase

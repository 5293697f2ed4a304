#include "query/api/steps_matrix.hpp"

#include "base/stop.hpp"
#include "query/api/board_array.hpp"

namespace stepbase {
namespace {

std::vector<std::uint8_t> as_bytes(const std::vector<int>& steps) {
  std::vector<std::uint8_t> row;
  row.reserve(steps.size());
  for (const int each : steps) {
    if (each >= StepsMatrix::no_solution) {
      throw bad_input("some boards are more than 254 steps apart, which is a matrix's limit");
    }
    row.push_back(each == unreached ? StepsMatrix::no_solution : each);
  }
  return row;
}

}  // namespace

StepsMatrix steps_matrix(BoardAnswers& answers, const BoardSet& set) {
  const BoardIndex index(set);
  const std::size_t boards = index.size();
  const Goal any{index.board(0), set.rule()};
  SetReader* const table = answers.set_table_for(any);
  if (table == nullptr) answers.allow_live(any);
  StepsMatrix matrix{array_for(set.shape(), boards, boards), zeros<std::uint8_t>(boards * boards)};

  const BoardSymmetries symmetries(index);
  std::vector<std::vector<StateId>> images(symmetries.size());
  index.for_each_board([&](StateId id, Cells cells) {
    put_board(matrix.boards, id, index.spell(cells));
    for (int symmetry = 0; symmetry < symmetries.size(); ++symmetry) {
      images[symmetry].push_back(index.id_of(symmetries.apply(symmetry, cells)));
    }
  });

  // A symmetry keeps distances, so one row gives those of its whole class.
  const Graph graph = table == nullptr ? index.graph() : Graph();
  for (const StateId least : BoardClasses(index, symmetries).least) {
    stop_if_asked();
    const std::vector<std::uint8_t> row = as_bytes(
        table != nullptr ? table->steps_from(index.board_at(least)) : steps_from(graph, least));
    for (const std::vector<StateId>& image : images) {
      std::uint8_t* const own = &matrix.steps[image[least] * boards];
      const std::uint8_t* steps = row.data();
      for (const StateId target : image) own[target] = *steps++;
    }
  }
  return matrix;
}

}  // namespace stepbase

#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/model/named_graphs.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {

// $STEPBASE_SEED, or else a fixed one, so that a run can be repeated.
inline std::uint64_t property_seed() {
  const char* chosen = std::getenv("STEPBASE_SEED");
  return chosen == nullptr ? 20261225 : std::stoull(chosen);
}

// Checks a RapidCheck property on `cases` inputs.
template <typename Property>
void expect_property(int cases, Property&& property) {
  rc::detail::TestParams parameters;
  parameters.seed = property_seed();
  std::cout << "STEPBASE_SEED=" << parameters.seed << '\n';
  parameters.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

// A number from `least` to `most`, over the whole range from the first case on.
inline int any_number(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

// A board of up to 12 cells, with some walls and any number of pieces.
inline std::string any_board() {
  const int height = any_number(1, 4);
  const int width = any_number(1, 12 / height);
  std::string board;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) board += "#0000111"[any_number(0, 7)];
    if (row + 1 < height || height == 1) board += '/';
  }
  return board;
}

// A board of up to 9 cells, of which at most 7 are free, with pieces of up to six kinds.
inline std::string any_board_with_kinds() {
  const int height = any_number(1, 3);
  const int width = any_number(2, 9 / height);
  const std::string_view symbols =
      *rc::gen::element<std::string_view>("0123AW9", "0112200", "0011133", "001A2B2", "0111211");
  std::string cells(symbols.substr(0, std::min<int>(any_number(5, 7), height * width)));
  cells.resize(height * width, '#');
  for (int at = 1; at < height * width; ++at) std::swap(cells[at], cells[any_number(0, at)]);
  std::string board;
  for (int row = 0; row < height; ++row) board += cells.substr(row * width, width) + '/';
  if (height > 1) board.pop_back();
  return board;
}

inline std::string any_rule() { return *rc::gen::element<std::string>("slide", "king", "knight"); }

struct AnyGraph {
  int vertices;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> links;
  std::string plain_rule = " ";
};

// Sparse or dense, and perhaps in pieces.
inline AnyGraph any_graph(int most_vertices) {
  AnyGraph graph{any_number(1, most_vertices)};
  const int sparseness = any_number(1, 4);
  for (int high = 0; high < graph.vertices; ++high) {
    for (int low = 0; low < high; ++low) {
      if (any_number(0, sparseness) > 0) continue;
      graph.links.emplace_back(low, high);
      graph.plain_rule += std::to_string(low) + '-' + std::to_string(high) + ' ';
    }
  }
  return graph;
}

// A goal with one empty cell and up to seven pieces, some of them alike.
struct AnyTiles {
  Goal goal;
  std::string plain_rule;
};

inline AnyTiles any_tiles() {
  const bool is_graph = any_number(0, 1) == 0;
  const AnyGraph graph = any_graph(8);
  const int height = is_graph ? 1 : any_number(1, 3);
  const int width = is_graph ? graph.vertices : any_number(2, height == 3 ? 3 : 4);
  std::string cells = *rc::gen::element<std::string>("01234567", "01122334", "0W21A111");
  cells.resize(std::min(height * width, any_number(6, is_sanitized ? 6 : 8)));
  cells.resize(height * width, '#');
  for (int at = 1; at < height * width; ++at) std::swap(cells[at], cells[any_number(0, at)]);
  std::string board;
  for (int row = 0; row < height; ++row) board += cells.substr(row * width, width) + '/';
  if (is_graph) {
    return {{Board::parse(board), Rule(graph_of(graph.vertices, graph.links))}, graph.plain_rule};
  }
  const std::string rule = any_rule();
  return {{Board::parse(board), parse_move_rule(rule)}, rule};
}

// The same pieces in any order.
inline Board any_order_of(const Board& board) {
  std::string spelling = board.spelling();
  std::vector<char*> cells;
  for (char& cell : spelling) {
    if (cell == '/' || cell == Board::wall) continue;
    cells.push_back(&cell);
    std::swap(cell, *cells[any_number(0, static_cast<int>(cells.size()) - 1)]);
  }
  return Board::parse(spelling);
}

template <typename Element>
Element any_of(const std::vector<Element>& elements) {
  return elements[any_number(0, static_cast<int>(elements.size()) - 1)];
}

}  // namespace stepbase::testing

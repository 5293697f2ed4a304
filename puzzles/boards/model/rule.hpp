#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

// Where a piece may go: by leaps on a rectangle, or along the links of a graph. A graph's board is
// one row, with a cell for each vertex. Cheap to copy.
class Rule {
 public:
  Rule(MoveRule leaps) : leaps_(leaps) {}
  // `source` is the family or the file that the user named, if any, and `first_vertices` are a few
  // of the file's names. Both are for messages, and make no two rules differ.
  explicit Rule(Graph graph, std::string source = "", std::string first_vertices = "");

  // Such as "king" or "cycle:6".
  static std::optional<Rule> named(std::string_view name);
  // One word that says all of it: "king", or "graph:" and its graph6.
  [[nodiscard]] std::string key() const;
  static Rule from_key(std::string_view key);

  [[nodiscard]] const Graph* graph() const { return linked_ ? &linked_->graph : nullptr; }
  [[nodiscard]] std::string_view name() const;  // "king", or "graph"
  // For tables' names: "king", "cycle:6", or a file's stem.
  [[nodiscard]] std::string label() const;
  // How a user chooses this rule. Slides need no setting.
  [[nodiscard]] Settings settings() const;

  // Throws unless a graph's board has its form.
  [[nodiscard]] CellGraph cells(const Board& board) const;
  void require_fit(const Board& board) const;

  bool operator==(const Rule& other) const;

 private:
  struct Linked {
    Graph graph;
    std::string source;
    std::string first_vertices;
  };

  MoveRule leaps_ = MoveRule::slide;
  std::shared_ptr<const Linked> linked_;
};

}  // namespace stepbase

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/names.hpp"
#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

// What counts as one step of a rigid piece: one cell, any distance in one direction, or any path.
enum class Metric { cell, line, piece };
inline constexpr Names<Metric, 3> metric_names{
    "metric", {{{Metric::cell, "cell"}, {Metric::line, "line"}, {Metric::piece, "piece"}}}};

// Pieces of several cells. Blocks have any shape and slide every way; cars are straight, and slide
// along their length.
struct RigidRule {
  bool has_cars;
  Metric metric = has_cars ? Metric::line : Metric::piece;

  bool operator==(const RigidRule&) const = default;
};

// Where a piece may go: by leaps on a rectangle, along the links of a graph, or as a rigid piece. A
// graph's board is one row, with a cell for each vertex. Cheap to copy.
class Rule {
 public:
  Rule(MoveRule leaps) : leaps_(leaps) {}
  Rule(RigidRule rigid) : rigid_(rigid) {}
  // `source` is the family or the file that the user named, if any, and `names` are the file's, by
  // vertex. Both are for people, and make no two rules differ.
  explicit Rule(Graph graph, std::string source = "", std::vector<std::string> names = {});

  // Such as "king", "cycle:6", "cars" or "blocks:cell".
  static std::optional<Rule> named(std::string_view name);
  // One word that says all of it: "king", or "graph:" and its graph6.
  [[nodiscard]] std::string key() const;
  static Rule from_key(std::string_view key);

  [[nodiscard]] const Graph* graph() const { return linked_ ? &linked_->graph : nullptr; }
  [[nodiscard]] const std::optional<RigidRule>& rigid() const { return rigid_; }
  [[nodiscard]] std::span<const std::string> vertex_names() const {
    return linked_ ? linked_->names : std::span<const std::string>();
  }
  [[nodiscard]] std::string_view name() const;  // "king", "graph", "cars" or "blocks:cell"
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
    std::vector<std::string> names;
  };

  MoveRule leaps_ = MoveRule::slide;
  std::optional<RigidRule> rigid_;
  std::shared_ptr<const Linked> linked_;
};

}  // namespace stepbase

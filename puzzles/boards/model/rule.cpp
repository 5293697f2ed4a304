#include "puzzles/boards/model/rule.hpp"

#include <array>

#include "base/error.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/model/named_graphs.hpp"

namespace stepbase {
namespace {

constexpr std::string_view graph_key_start = "graph:";

// The first name of each is its own.
constexpr std::array<std::pair<std::string_view, RigidRule>, 8> rigid_rules{
    {{"blocks", {false}},
     {"cars", {true}},
     {"blocks:cell", {false, Metric::cell}},
     {"cars:cell", {true, Metric::cell}},
     {"blocks:line", {false, Metric::line}},
     {"cars:line", {true, Metric::line}},
     {"blocks:piece", {false, Metric::piece}},
     {"cars:piece", {true, Metric::piece}}}};

}  // namespace

Rule::Rule(Graph graph, std::string source, std::vector<std::string> names)
    : linked_(std::make_shared<const Linked>(
          Linked{std::move(graph), std::move(source), std::move(names)})) {}

std::optional<Rule> Rule::named(std::string_view name) {
  for (const auto& [known, rigid] : rigid_rules) {
    if (name == known) return rigid;
  }
  if (std::optional<Graph> graph = family_graph(name)) {
    return Rule(std::move(*graph), std::string(name));
  }
  return move_rule_named(name);
}

std::string Rule::key() const {
  return linked_ ? formatted("{}{}", graph_key_start, graph6_of(linked_->graph))
                 : std::string(name());
}

Rule Rule::from_key(std::string_view key) {
  for (const auto& [known, rigid] : rigid_rules) {
    if (key == known) return rigid;
  }
  if (!key.starts_with(graph_key_start)) return parse_move_rule(key);
  return Rule(graph_from_graph6(key.substr(graph_key_start.size())));
}

std::string_view Rule::name() const {
  for (const auto& [known, rigid] : rigid_rules) {
    if (rigid_ == rigid) return known;
  }
  return linked_ ? "graph" : name_of(leaps_);
}

std::string Rule::label() const {
  if (!linked_ || linked_->source.empty() || linked_->source == "-") return std::string(name());
  const std::string file = linked_->source.substr(linked_->source.rfind('/') + 1);
  return file.substr(0, file.starts_with('.') ? std::string::npos : file.rfind('.'));
}

Settings Rule::settings() const {
  if (linked_) return {{"graph", linked_->source.empty() ? "FILE" : linked_->source}};
  return *this == MoveRule::slide ? Settings() : Settings{{"moves", std::string(name())}};
}

void Rule::require_fit(const Board& board) const {
  if (!linked_ ||
      (board.height() == 1 && board.width() == static_cast<int>(linked_->graph.size()))) {
    return;
  }
  throw bad_input("the board is {}x{}, but on this graph it is one row of {} that ends in '/'{}",
                  board.height(), board.width(), counted(linked_->graph.size(), "cell"),
                  linked_->names.empty()
                      ? ""
                      : formatted("; {} vertices were read, beginning with {}",
                                  linked_->graph.size(), first_vertices(linked_->names)));
}

CellGraph Rule::cells(const Board& board) const {
  require_fit(board);
  return linked_ ? CellGraph::of_vertices(board, linked_->graph)
                 : CellGraph::of_rectangle(board, leaps_);
}

bool Rule::operator==(const Rule& other) const {
  if (!linked_ || !other.linked_ || linked_ == other.linked_) {
    return linked_ == other.linked_ && leaps_ == other.leaps_ && rigid_ == other.rigid_;
  }
  return linked_->graph == other.linked_->graph;
}

}  // namespace stepbase

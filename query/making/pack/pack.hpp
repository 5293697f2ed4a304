// Puzzles with their solutions and hints, as one JSON document. docs/packs.md describes it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "query/answers/answers.hpp"
#include "query/output/json.hpp"

namespace stepbase {

// The page can work some hints out for itself, and so gets fewer tables.
enum class PackFor { page, program };

// The parts of the document that boards and ladders share.
class Pack {
 public:
  virtual ~Pack() = default;

  // Returns its steps. Throws if the two are no puzzle, or it has no solution.
  virtual int add(std::string_view source, std::string_view target) = 0;
  [[nodiscard]] std::size_t size() const { return puzzles_.size(); }
  // Orders the puzzles in rounds, which rise and have a place for every number of steps.
  void deal_into_ramps();
  Json document(const std::string& title);

 protected:
  explicit Pack(PackFor reader)
      : reader_(reader), room_(reader == PackFor::page ? 2'000'000 : 20'000'000) {}

  [[nodiscard]] bool is_for_page() const { return reader_ == PackFor::page; }
  int keep(PairAnswer puzzle);
  [[nodiscard]] const std::vector<PairAnswer>& puzzles() const { return puzzles_; }
  // Reserves room for a table's characters, unless too little is left.
  bool take_room(double characters);
  // A table's character for a state.
  static void append_steps(std::string& table, std::optional<int> steps);
  static constexpr int most_table_steps = 50'000;  // so that a character is one unit of UTF-16

 private:
  // Its "puzzle", "moves" and whatever else all of its puzzles share.
  virtual Json rules() = 0;
  // The hints towards its target, less the target itself; null if there are none.
  virtual Json table_for(const PairAnswer& puzzle) = 0;

  PackFor reader_;
  double room_;
  std::vector<PairAnswer> puzzles_;
  std::uint64_t path_bytes_ = 0;
};

// The arguments must outlive the pack.
std::unique_ptr<Pack> board_pack(Answers& answers, const Rule& rule, PackFor reader);
std::unique_ptr<Pack> ladder_pack(Dictionary& dictionary, PackFor reader);

// One HTML file in which the puzzles of such a document are played.
std::string game_page(const Json& document);

}  // namespace stepbase

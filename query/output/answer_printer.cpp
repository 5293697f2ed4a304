#include "query/output/answer_printer.hpp"

#include "cli/terminal.hpp"
#include "puzzles/boards/model/slides.hpp"
#include "query/output/board_drawing.hpp"

namespace stepbase {
namespace {

std::string_view name_of(Via via) {
  if (via == Via::patterns) return "patterns";
  return via == Via::table ? "table" : "live";
}

void print_arrows(std::string_view before, const PathView& path) {
  print(before);
  path.for_each([](const State& state, std::size_t step) {
    if (step > 0) print(" -> ");
    print(state);
  });
}

// These lists are cells of streamed rows, where a tree of JSON would take half as long again.
template <typename Append>
std::string json_list(std::size_t size, Append append) {
  std::string json = "[";
  for (std::size_t at = 0; at < size; ++at) {
    if (at > 0) json += ',';
    append(json, at);
  }
  json += ']';
  return json;
}

// The path is not empty.
void write_path_json(const PathView& path, const JsonSink& write) {
  std::string json;
  path.for_each([&](const State& state, std::size_t step) {
    json = step == 0 ? '[' : ',';
    append_json_string(json, state);
    write(json);
  });
  write("]");
}

std::string move_json(Move move) {
  return formatted("[{},{},{},{}{}]", move.from.row + 1, move.from.column + 1, move.to.row + 1,
                   move.to.column + 1, move.piece == 0 ? "" : formatted(",\"{}\"", move.piece));
}

std::string moves_json(const std::vector<Move>& moves) {
  return json_list(moves.size(),
                   [&](std::string& json, std::size_t at) { json += move_json(moves[at]); });
}

// "A+2 B-1" for cars, and otherwise each piece with its places.
std::string rigid_moves_text(const std::vector<Move>& moves, RigidRule rule) {
  std::vector<std::string> texts;
  for (const Move move : moves) {
    const int cells = move.to.row - move.from.row + move.to.column - move.from.column;
    texts.push_back(rule.has_cars ? formatted("{}{:+}", move.piece, cells) : move.text());
  }
  return joined(texts, rule.has_cars ? " " : ", ");
}

}  // namespace

std::string text_of(std::optional<int> steps) {
  return steps ? std::to_string(*steps) : "Impossible";
}

std::string text_of(const MultipleAnswer& answer) {
  if (!answer.multiple) return text_of(std::nullopt);
  if (answer.base != 10) return answer.multiple->spelling();
  return formatted("{}={}*{}", answer.multiple->spelling(), answer.n,
                   answer.multiple->factor(answer.n));
}

AnswerPrinter::AnswerPrinter(Format format, Listing listing, PuzzleType type,
                             const Request& request)
    : format_(format),
      listing_(listing),
      type_(type),
      request_(request),
      columns_(columns({"source", "target", "steps", "via"})),
      rows_(format, columns_) {}

AnswerPrinter::AnswerPrinter(Format format, Listing listing)
    : format_(format),
      listing_(listing),
      columns_(columns({"n", "m", "multiple", "factor", "length", "via"})),
      rows_(format, columns_) {}

std::vector<std::string> AnswerPrinter::columns(std::vector<std::string> first) const {
  std::vector<std::string> names = std::move(first);
  if (request_.path || type_ == PuzzleType::ladder) names.emplace_back("path");
  if (request_.path && type_ == PuzzleType::board) names.emplace_back("moves");
  if (request_.count) names.emplace_back("count");
  if (request_.hints) names.emplace_back("hints");
  if (request_.paths > 0) names.emplace_back("paths");
  if (request_.detour) names.emplace_back("detour");
  if (listing_ == Listing::input_rows) names.insert(names.end(), {"line", "error"});
  if (request_.slides) names.emplace_back("slides");
  return names;
}

std::optional<std::string> AnswerPrinter::slides_in(const PairAnswer& answer) const {
  if (!request_.slides || !answer.board_path ||
      std::ranges::count(answer.source, Board::empty) != 1) {
    return std::nullopt;
  }
  return slides_of(answer.board_path->moves);
}

Move AnswerPrinter::move_to(const Hint& hint, const PairAnswer& answer) const {
  return (rule_.rigid() ? rigid_move_between : move_between)(answer.source, hint.state);
}

std::string AnswerPrinter::hints_json(const PairAnswer& answer) const {
  return json_list(answer.hints.size(), [&](std::string& json, std::size_t at) {
    const Hint& hint = answer.hints[at];
    json += R"({"state":)";
    append_json_string(json, hint.state);
    json += R"(,"steps":)" + (hint.steps ? std::to_string(*hint.steps) : "null");
    if (type_ == PuzzleType::board) {
      json += R"(,"move":)" + move_json(move_to(hint, answer));
    }
    json += '}';
  });
}

void AnswerPrinter::draw(const PairAnswer& answer) const {
  const BoardPath& path = *answer.board_path;
  print_drawing(path, {Board::parse_any(answer.target), rule_}, labels_, terminal_width(),
                output_takes_colour());
  if (rule_.rigid() && !path.moves.empty()) {
    print_line("moves: " + rigid_moves_text(path.moves, *rule_.rigid()));
  }
}

void AnswerPrinter::print_as_line(const PairAnswer& answer) const {
  using stepbase::print;
  if (listing_ == Listing::pairs) print(formatted("{}\t{}\t", answer.source, answer.target));
  print(text_of(answer.steps));
  const bool is_drawn = listing_ == Listing::pairs && answer.board_path;
  if (request_.path && !(is_drawn && output_is_terminal())) print_arrows("\t", PathView(answer));
  if (request_.count) print('\t' + answer.count);
  if (request_.hints) print('\t' + hints_json(answer));
  for (const std::vector<State>& other : answer.paths) print_arrows("\t", PathView(other));
  if (const std::optional<std::string> slides = slides_in(answer)) print('\t' + *slides);
  print("\n");
  if (!is_drawn) return;
  draw(answer);
  print("\n");
}

void AnswerPrinter::print_as_page(const PairAnswer& answer) const {
  using stepbase::print;
  print(text_of(answer.steps) + '\n');
  if (!answer.path.empty()) {
    print_arrows("", PathView(answer));
    print("\n");
  } else if (answer.board_path) {
    draw(answer);
  }
  if (const std::string slides = slides_in(answer).value_or(""); !slides.empty()) {
    print(formatted("slides: {}\n", slides));
  }
  if (request_.count) print(formatted("shortest solutions: {}\n", answer.count));
  if (request_.hints) {
    print(answer.hints.empty() ? "no legal move\n" : "next, with the steps left:\n");
  }
  for (const Hint& hint : answer.hints) {
    print(formatted("  {}  {}", hint.state, text_of(hint.steps)));
    if (type_ == PuzzleType::board) print("  " + move_to(hint, answer).text());
    print("\n");
  }
  for (std::size_t at = 0; at < answer.paths.size(); ++at) {
    print_arrows(formatted("solution {}: ", at + 1), PathView(answer.paths[at]));
    print("\n");
  }
}

void AnswerPrinter::print_path(const PairAnswer& answer) {
  const PathView path(answer);
  if (path.empty()) {
    rows_.null();
    if (type_ == PuzzleType::board) rows_.null();
    return;
  }
  rows_.nested([&](const JsonSink& write) { write_path_json(path, write); });
  if (answer.board_path) rows_.nested(moves_json(answer.board_path->moves));
}

void AnswerPrinter::print_paths(const std::vector<std::vector<State>>& paths) {
  if (paths.empty()) return rows_.nested("[]");
  rows_.nested([&](const JsonSink& write) {
    for (std::size_t at = 0; at < paths.size(); ++at) {
      write(at == 0 ? "[" : ",");
      write_path_json(PathView(paths[at]), write);
    }
    write("]");
  });
}

void AnswerPrinter::print(const PairAnswer& answer) {
  if (format_ == Format::text && listing_ == Listing::single) return print_as_page(answer);
  if (format_ == Format::text) return print_as_line(answer);
  for (const State* state : {&answer.source, &answer.target}) {
    if (type_ == PuzzleType::board) {
      rows_.plain_text(*state);
    } else {
      rows_.text(*state);
    }
  }
  rows_.number(answer.steps);
  rows_.plain_text(name_of(answer.via));
  if (request_.path || type_ == PuzzleType::ladder) print_path(answer);
  if (request_.count) rows_.text(answer.count);
  if (request_.hints) rows_.nested(hints_json(answer));
  if (request_.paths > 0) print_paths(answer.paths);
  if (request_.detour) rows_.number(answer.detour);
  if (const std::optional<std::string> slides = slides_in(answer)) {
    rows_.skip_to(columns_.size() - 1);
    rows_.plain_text(*slides);
  }
  rows_.end_row();
}

void AnswerPrinter::print(const MultipleAnswer& answer) {
  const std::optional<Multiple>& multiple = answer.multiple;
  if (format_ == Format::text) {
    if (listing_ == Listing::pairs) {
      stepbase::print(formatted("{}\t{}\t", answer.n, answer.m ? std::to_string(*answer.m) : ""));
    }
    stepbase::print(text_of(answer) + '\n');
    if (listing_ != Listing::single || !multiple || answer.base == 10) return;
    return stepbase::print(
        formatted("in decimal, {}*{}\n", answer.n, multiple->factor(answer.n, answer.base)));
  }
  rows_.number(answer.n);
  rows_.number(answer.m);
  if (multiple) {
    rows_.text(multiple->spelling());
    rows_.text(multiple->factor(answer.n, answer.base));
    rows_.number(multiple->length());
  } else {
    rows_.null();
    rows_.null();
    rows_.null();
  }
  rows_.plain_text(name_of(answer.via));
  rows_.end_row();
}

void AnswerPrinter::print_bad_row(std::uint64_t line, const std::string& error) {
  if (format_ == Format::text) {
    return stepbase::print(formatted("error: line {}: {}\n", line, error));
  }
  rows_.skip_to(std::ranges::find(columns_, "line") - columns_.begin());
  rows_.number(line);
  rows_.text(error);
  rows_.end_row();
}

}  // namespace stepbase

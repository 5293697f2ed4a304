// A program of the kind that users compiled against a release; RELEASE is 110 for 1.1.0. It sees
// only that release's header, which is never edited, and it runs with today's library.
#include <iostream>
#include <stepbase/stepbase.hpp>
#include <utility>

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "FAILED: " << what << '\n';
  ++failures;
}

template <typename Action>
bool fails_as(stepbase::Error::Kind kind, Action action) {
  try {
    action();
  } catch (const stepbase::Error& error) {
    return error.kind() == kind && *error.what() != '\0';
  }
  return false;
}

}  // namespace

// The argument is the format-1 fixture.
int main(int /*count*/, char** arguments) {
  using Kind = stepbase::Error::Kind;
  using Texts = std::vector<std::string>;
  stepbase::Tablebase opened(arguments[1]);
  stepbase::Tablebase stored = std::move(opened);

  const stepbase::Answer board = stored.board("110/110/000", "110/100/001", {true, true});
  expect(board.steps == 2 && board.via == stepbase::Via::table, "a stored board");
  expect(board.path.size() == 3 && board.path.back() == "110/100/001", "its path");
  expect(board.hints.size() == 4 && board.hints[0].steps == 1, "its hints");
  expect(stored.board("10/00", "00/01", {}, stepbase::MoveRule::king).steps == 1, "a king");
  expect(!stored.board("10/00", "00/01", {}, stepbase::MoveRule::knight).steps, "a knight");
  expect(stored.multiple(23, 4) == "1035" && !stored.multiple(10, 1), "multiples");

  stored.use_dictionary("words");
  expect(stored.ladder("hit", "cog").steps == 4, "a stored dictionary");
  stored = stepbase::Tablebase();
  stored.use_words({"cot", "COG"});
  const stepbase::Answer ladder = stored.ladder("cat", "cog");
  expect(ladder.path == Texts{"cat", "cot", "cog"} && ladder.via == stepbase::Via::live, "words");

#if RELEASE >= 110
  expect(stored.board("123/405", "123/450").steps == 1, "kinds of piece");
  expect(stored.board_on("cycle:6", "111000/", "000111/").steps == 5, "a graph");
  expect(stored.digit_multiple(17, "01") == "11101", "a set of digits");
  expect(stored.digit_multiple(10, "01234567", 8, 1) == "2222", "a base");
  stored.use_ladder_moves(stepbase::LadderMoves::edit);
  expect(stored.ladder("coat", "cog").steps == 2, "edits");
  stored.use_ladder_moves(stepbase::LadderMoves::change);
  expect(!stored.ladder("coat", "cog").steps, "changes alone");
#endif

  expect(fails_as(Kind::bad_input, [&] { return stored.multiple(0, 1); }), "bad input");
  expect(fails_as(Kind::storage, [&] { return stepbase::Tablebase(arguments[0]); }), "a bad file");
  return failures;
}

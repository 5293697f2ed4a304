// Words out of a program's string literals: those that stand in a list or are split, else all.
#include <re2/re2.h>
#include <utility>
#include "base/text.hpp"
#include "input/word_forms.hpp"

namespace stepbase {
namespace {

// Gives `visit` each string with its quotes, and the tokens around it.
template <typename Visit>
void for_each_literal(std::string_view text, Visit visit) {
  // Blanks, a comment, a string or code. What is left open runs to its line's or the text's end.
  const RE2 token(R"re(\s+|(?://|#).*|(?s:/\*.*?(?:\*/|$)|""".*?(?:"""|$)|'''.*?(?:'''|$))|)re"
                  R"re(`[^`]*`?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\.?\w+|.)re");
  std::string_view before = " ";
  std::string_view last = " ";
  for (re2::StringPiece rest = text; RE2::Consume(&rest, token); text = rest) {
    const std::string_view next(text.data(), rest.data());
    if (is_blank(next[0]) || next[0] == '#' || (next[0] == '/' && next.size() > 1)) continue;
    if (last.size() > 2 && last.find_first_of("\"'`") == 0) visit(before[0], last, next);
    before = std::exchange(last, next);
  }
}

void add_literal(WordReading& file, std::string_view literal, bool is_split) {
  const std::size_t quotes = literal.find_first_not_of(literal[0]) == 3 ? 3 : 1;
  std::string text(literal.substr(quotes, literal.size() - 2 * quotes));
  for (std::size_t at = 0; (at = text.find("\\'", at)) != std::string::npos;) text.erase(at, 1);
  text = json_string_value('"' + text + '"').value_or(text);
  for (std::string_view rest = text; !rest.empty();) {
    file.add(take_token(rest, is_split ? "\n\t ,;|" : "\n"));
  }
}

}  // namespace

std::string read_source(WordReading& file) {
  const std::string text = file.whole_text(/*keeps_comments=*/true) + ";";
  std::string_view member;  // of an object
  for_each_literal(text, [&](char before, std::string_view literal, std::string_view after) {
    const bool is_split = is_one_of(after, {".split", ".splitlines", ".strip", ".trim"});
    const bool is_listed = is_one_of({&before, 1}, {"[", "{", "(", ","}) &&
                           is_one_of(after, {",", "]", "}", before == '(' ? "," : ")"});
    if (is_split || is_listed) add_literal(file, literal, is_split);
    if (before == ':' || after == ":") member = literal;
  });
  if (file.entries() == 0) {
    for_each_literal(text, [&](char, auto literal, auto) { add_literal(file, literal, false); });
    file.doubt(Doubt::strings, "it has no list of strings, so every string was taken");
  } else if (!member.empty()) {
    file.doubt(Doubt::strings, "keys and values such as " + excerpt(member) + " were skipped");
  }
  return "the strings of a program";
}

}  // namespace stepbase

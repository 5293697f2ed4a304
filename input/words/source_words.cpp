// Words out of a program's string literals, if they form one list.
#include <utility>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/words/word_forms.hpp"

namespace stepbase {
namespace {

// How surely a string holds words. An `argument` may be in a tuple, or in a call of listOf().
enum class Standing { alone, member, argument, listed };

struct Literal {
  std::string_view text;  // with its quotes
  Standing standing;
  bool is_split;
  bool is_under_key;
  std::size_t statement;  // the same for the strings of one list
};

// The values of `key` in objects count as listed.
void for_each_literal(std::string_view text, std::string_view key, const auto& visit) {
  // Blanks, a comment, a string or code. What is left open runs to its line's or the text's end.
  const Regex token(
      R"re(\s+|(?://|#|-- ).*|(?s:/\*.*?(?:\*/|$)|""".*?(?:"""|$)|'''.*?(?:'''|$))|)re"
      R"re(`[^`]*`?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|&'\w+ |\.?\w+|.)re");
  std::string_view name;  // the three tokens before the next
  std::string_view before = " ";
  std::string_view last = "[";  // a file may be the inside of a list
  std::string brackets = "[";
  std::size_t statement = 0;
  for (std::string_view rest = text; token.take_from(rest); text = rest) {
    const std::string_view next(text.data(), rest.data());
    const bool is_prefix =
        is_one_of(next, {"u", "b", "r", "l"}) && text.substr(1, 1).find_first_of("\"'") == 0;
    if (is_blank(next[0]) || is_prefix || (is_comment(next) && next != ";") ||
        next.starts_with("/*")) {
      continue;
    }
    if (last.size() > 2 && last.find_first_of("\"'`") == 0) {
      const bool is_split = is_one_of(next, {".split", ".splitlines", ".strip", ".trim"});
      const bool is_item = is_one_of(before, {"[", "{", "(", ","}) &&
                           is_one_of(next, {",", "]", "}", before == "(" ? "," : ")"});
      Standing standing = before == ":" ? Standing::member : Standing::alone;
      if (is_item) standing = brackets.back() == '(' ? Standing::argument : Standing::listed;
      const bool is_under_key = before == ":" && is_one_of(take_token(name, "\"'"), {key});
      if (is_split || is_under_key) standing = Standing::listed;
      visit(Literal{last, standing, is_split, is_under_key, statement});
    }
    if (is_one_of(next, {"[", "{", "("})) brackets += next;
    if (is_one_of(next, {"]", "}", ")"}) && brackets.size() > 1) brackets.pop_back();
    std::string_view label = before;
    label = take_token(label, "\"'");  // lists under "3" or "c" are parts of one
    if (next == "[" && last == ":" && label.size() > 1 && !is_digits(label)) ++statement;
    if (is_one_of(next, {"=", ";"}) || (brackets.size() == 1 && next == "]")) ++statement;
    name = std::exchange(before, std::exchange(last, next));
  }
}

std::string_view unquoted(std::string_view text) {
  const std::size_t quotes = text.find_first_not_of(text[0]) == 3 ? 3 : 1;
  return text.substr(quotes, text.size() - 2 * quotes);
}

void add_literal(WordReading& file, const Literal& literal) {
  std::string text(unquoted(literal.text));
  for (std::size_t at = 0; (at = text.find("\\'", at)) != std::string::npos;) text.erase(at, 1);
  text = json_string_value('"' + text + '"').value_or(text);
  for (std::string_view rest = text; !rest.empty();) {
    file.add(take_token(rest, literal.is_split ? "\n\t ,;|" : "\n"));
  }
}

}  // namespace

WordForm read_source(WordReading& file) {
  std::string text = file.whole_text(/*keeps_comments=*/true);
  if (is_json(text)) return read_json_text(file, text);
  text += ']';
  const std::string key = file.options.column.empty() ? "word" : file.options.column;
  Standing best = Standing::alone;
  bool has_key = false;
  for_each_literal(text, key, [&](const Literal& one) {
    best = std::max(best, one.standing);
    has_key |= one.is_under_key;
  });
  const Remedy every_string{"pattern", R"re(["\x27`]([^"\x27`]+)["\x27`])re", "takes every string"};
  if (best < Standing::argument) {
    file.refuse(0, "the program has no list of strings", {every_string});
  }
  std::optional<std::size_t> first_list;
  for_each_literal(text, key, [&](const Literal& one) {
    // Where objects name their words, their other values are surely not words.
    if (one.standing == Standing::alone || (one.standing == Standing::member && has_key)) return;
    if (one.standing != best || one.statement != first_list.value_or(one.statement)) {
      const std::uint64_t line = 1 + std::count(std::as_const(text).data(), one.text.data(), '\n');
      file.refuse(line,
                  formatted("{} is not in the same list as the other strings; copy the list of "
                            "words into a file of its own",
                            excerpt(unquoted(one.text))),
                  {every_string});
    }
    first_list = one.statement;
    add_literal(file, one);
  });
  return {"the strings of a program", Remedy{"column", key}};
}

}  // namespace stepbase

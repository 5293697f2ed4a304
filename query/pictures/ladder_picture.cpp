#include <algorithm>

#include "base/format.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/pictures/html.hpp"
#include "query/pictures/solution_pictures.hpp"

namespace stepbase {
namespace {

// The word of that step, escaped, with its new letter between two tags.
std::string highlighted_word(const std::vector<State>& ladder, std::size_t step,
                             std::string_view open, std::string_view close) {
  const std::vector<std::string_view> letters = letters_of(ladder[step]);
  const std::vector<std::string_view> before = letters_of(ladder[step == 0 ? 0 : step - 1]);
  const auto changed = std::ranges::mismatch(letters, before).in1;
  if (changed == letters.end() || letters.size() < before.size()) return escaped(ladder[step]);
  const std::string_view word = ladder[step];
  const std::size_t at = changed->data() - word.data();
  return formatted("{}{}{}{}{}", escaped(word.substr(0, at)), open, escaped(*changed), close,
                   escaped(word.substr(at + changed->size())));
}

// At most, in a typewriter face of 16 pixels, whose East Asian letters are square.
double width_of(const State& word) {
  double width = 0;
  for (const std::string_view letter : letters_of(word)) width += letter.size() < 3 ? 10 : 17;
  return width;
}

}  // namespace

Picture ladder_picture(const std::vector<State>& ladder) {
  constexpr double rung = 28;
  constexpr double left = 28;  // for the numbers
  constexpr std::size_t most_in_a_column = 16;
  const std::size_t columns = (ladder.size() - 1) / most_in_a_column + 1;
  const std::size_t rows = (ladder.size() - 1) / columns + 1;
  const double width = width_of(std::ranges::max(ladder, {}, width_of)) + 24;
  const std::string open = formatted(
      R"(<tspan fill="{}" font-weight="bold" text-decoration="underline">)", paper::accent);
  Picture all{formatted("{} from {} to {}", counted(ladder.size() - 1, "step"), ladder.front(),
                        ladder.back())};
  for (std::size_t step = 0; step < ladder.size(); ++step) {
    Picture word{"", left + width + 16, rung + 8};
    word.shapes =
        formatted(
            R"(<path d="M{0} 0v{2}m{1:g} 0v-{2}M{0} 4h{1:g}m0 {3}h-{1:g}" fill="none" stroke="{4}"/>)",
            left, width, rung + 8, rung, paper::faint) +
        formatted(
            R"(<text x="{:g}" y="23" text-anchor="middle" font-family="monospace" font-size="16" fill="{}">{}</text>)",
            left + width / 2, paper::ink, highlighted_word(ladder, step, open, "</tspan>"));
    word.write({left - 6, 22}, "end", std::to_string(step));
    const std::size_t column = step / rows;
    all.add({word.width * static_cast<double>(column), rung * static_cast<double>(step % rows)},
            word);
  }
  return all;
}

std::string html_ladder(const std::vector<State>& ladder) {
  std::string html = formatted(R"(<ol class="ladder" start="0" style="--letters: {}">)",
                               length_of(std::ranges::max(ladder, {}, width_of)));
  for (std::size_t step = 0; step < ladder.size(); ++step) {
    html += formatted(R"(<li><span dir="auto">{}</span></li>)",
                      highlighted_word(ladder, step, "<mark>", "</mark>"));
  }
  return html + "</ol>";
}

}  // namespace stepbase

#include "query/sql/collations.hpp"

#include <optional>
#include <tuple>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "puzzles/boards/model/board_notation.hpp"

namespace stepbase {
namespace {

// -0.035 is {-1, -1, "35"}: its sign times 0.35 times ten to the power -1.
struct Decimal {
  int sign = 0;
  std::int64_t power = 0;
  std::string digits{};  // with no zero at either end
};

std::optional<Decimal> decimal_in(std::string_view text) {
  static const Regex number(R"((-?)(\d+)(?:\.(\d*))?(?:[eE]([-+]?\d{1,9}))?)");
  if (text == "Inf" || text == "-Inf") return Decimal{text == "Inf" ? 1 : -1, INT64_MAX};
  std::string minus;
  std::string whole;
  std::string fraction;
  std::string exponent;
  if (!number.matches(text, &minus, &whole, &fraction, &exponent)) return std::nullopt;
  const std::string digits = whole + fraction;
  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos) return Decimal{};
  return Decimal{minus.empty() ? 1 : -1,
                 std::ssize(whole) - static_cast<std::int64_t>(first) +
                     (exponent.empty() ? 0 : std::stoi(exponent)),
                 digits.substr(first, digits.find_last_not_of('0') + 1 - first)};
}

template <typename Ordered>
int order_of(const Ordered& first, const Ordered& second) {
  return static_cast<int>(second < first) - static_cast<int>(first < second);
}

}  // namespace

std::string board_key(std::string_view text) {
  // Among other letters, a capital X is a car or a block, and not a wall.
  static const Regex with_letters(R"([0-9A-Z#/]*([A-W][0-9A-Z#/]*X|X[0-9A-Z#/]*[A-W])[0-9A-Z#/]*)");
  if (text.find('X') != std::string_view::npos && text.find('/') != std::string_view::npos &&
      with_letters.matches(text)) {
    return std::string(text);
  }
  const std::optional<Board> board = board_in(text);
  return board ? board->spelling() : std::string(text);
}

int compare_boards(std::string_view first, std::string_view second) {
  // Sorting meets only our own spellings, which need no parsing.
  const auto is_normal = [](std::string_view text) {
    return !text.ends_with('/') && text.find('/') != std::string_view::npos &&
           Board::has_only_symbols(text);
  };
  return is_normal(first) && is_normal(second) ? first.compare(second)
                                               : board_key(first).compare(board_key(second));
}

int compare_numbers(std::string_view first, std::string_view second) {
  const auto is_plain = [](std::string_view text) { return is_digits(text) && text[0] != '0'; };
  if (is_plain(first) && is_plain(second)) {
    return order_of(std::pair(first.size(), first), std::pair(second.size(), second));
  }
  const std::optional<Decimal> a = decimal_in(first);
  const std::optional<Decimal> b = decimal_in(second);
  if (!a || !b) return order_of(std::pair(!a, first), std::pair(!b, second));
  if (a->sign != b->sign) return order_of(a->sign, b->sign);
  return a->sign * order_of(std::tie(a->power, a->digits), std::tie(b->power, b->digits));
}

}  // namespace stepbase

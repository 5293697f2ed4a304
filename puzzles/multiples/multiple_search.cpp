#include "puzzles/multiples/multiple_search.hpp"

#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "puzzles/multiples/multiple_two_digits.hpp"

namespace stepbase {
namespace {

std::vector<std::uint32_t> prime_factors(std::uint32_t number) {
  std::vector<std::uint32_t> primes;
  for (std::uint32_t prime = 2; prime * prime <= number; prime += prime == 2 ? 1 : 2) {
    if (number % prime == 0) primes.push_back(prime);
    while (number % prime == 0) number /= prime;
  }
  if (number > 1) primes.push_back(number);
  return primes;
}

std::uint64_t power_of_ten(std::uint32_t exponent, std::uint32_t modulus) {
  std::uint64_t power = 1;
  for (std::uint64_t square = 10; exponent > 0; exponent /= 2, square = square * square % modulus) {
    if (exponent % 2 == 1) power = power * square % modulus;
  }
  return power;
}

// The least k with 10^k = 1. It divides Euler's totient of the modulus, which is prime to 10.
int order_of_ten(std::uint32_t modulus) {
  std::uint32_t order = modulus;
  for (const std::uint32_t prime : prime_factors(modulus)) order = order / prime * (prime - 1);
  for (const std::uint32_t prime : prime_factors(order)) {
    while (order % prime == 0 && power_of_ten(order / prime, modulus) == 1) order /= prime;
  }
  return static_cast<int>(order);
}

// Digit d written k times is d (10^k - 1) / 9, so n divides it when 10^k = 1 modulo 9n / gcd(n, d).
// For n = 37 and d = 1 the modulus is 333, and 10^3 = 1: the answer is 111.
std::optional<Multiple> with_one_digit(int n) {
  std::optional<Multiple> best;
  unsigned divisors_tried = 0;
  for (int digit = 1; digit <= 9; ++digit) {
    const int divisor = std::gcd(n, digit);
    if ((divisors_tried >> divisor & 1) != 0 || std::gcd(n / divisor, 10) != 1) continue;
    divisors_tried |= 1U << divisor;
    const int length = order_of_ten(9 * n / divisor);
    if (!best || length < best->repeats) best = Multiple{std::to_string(digit), length};
  }
  return best;
}

// A set of digits is a mask with bit d for digit d.
struct DigitTables {
  static constexpr std::uint32_t limb = 10'000;

  constexpr DigitTables() {
    for (std::uint32_t number = 1; number < limb; ++number) {
      bare[number] = bare[number / 10] | 1U << number % 10;
    }
    for (std::uint32_t number = 0; number < limb; ++number) {
      padded[number] = bare[number] | (number < limb / 10 ? 1 : 0);
    }
    for (unsigned digits = 0; digits < sizes.size(); ++digits) {
      sizes[digits] = std::popcount(digits);
    }
  }

  std::array<std::uint16_t, limb> bare{};
  std::array<std::uint16_t, limb> padded{};  // with leading zeros
  std::array<std::uint8_t, 1 << 10> sizes{};
};
constexpr DigitTables digit_tables;

unsigned digits_used(std::uint64_t number) {
  unsigned used = 0;
  for (; number >= DigitTables::limb; number /= DigitTables::limb) {
    used |= digit_tables.padded[number % DigitTables::limb];
  }
  return used | digit_tables.bare[number];
}

// Finds numbers that have exactly m distinct digits, counting those in `given`.
struct DigitGoal {
  int m = 0;
  unsigned given = 0;

  [[nodiscard]] bool is_met_by(std::uint64_t number) const {
    return digit_tables.sizes[digits_used(number) | given] == m;
  }

  [[nodiscard]] bool can_finish(std::uint64_t prefix, int places) const {
    const int used = digit_tables.sizes[digits_used(prefix) | given];
    return used <= m && m - used <= places;
  }

  // The least such number from `number` on: raise the longest prefix that can be raised, then add
  // the least digits that still allow a finish.
  [[nodiscard]] std::uint64_t least_from(std::uint64_t number) const {
    int places = 0;
    while (!can_finish(number, places)) {
      if (++number % 10 != 0) continue;
      number /= 10;
      ++places;
    }
    while (places-- > 0) {
      for (number *= 10; !can_finish(number, places);) ++number;
    }
    return number;
  }
};

// Steps through the multiples. Those with m digits are dense, but come in clumps with long gaps,
// so after a run of misses it jumps to the next clump.
Multiple by_stepping(int n, int m) {
  constexpr std::uint64_t shortest_run = 16;
  std::string zeros;
  for (; n % 10 == 0; n /= 10) zeros += '0';
  const DigitGoal goal{.m = m, .given = zeros.empty() ? 0U : 1U};
  for (std::uint64_t multiple = n, run = shortest_run;;) {
    const std::uint64_t skipped = (goal.least_from(multiple) - multiple + n - 1) / n;
    // A jump costs as much as dozens of steps, so after a short one the next run is longer.
    run = skipped < 4 * shortest_run ? run + shortest_run : shortest_run;
    multiple += skipped * n;
    for (const std::uint64_t end = multiple + run * n; multiple < end; multiple += n) {
      if (goal.is_met_by(multiple)) return {std::to_string(multiple) + zeros};
    }
  }
}

}  // namespace

std::optional<Multiple> smallest_multiple(int n, int m) {
  if (m == 1) return with_one_digit(n);
  if (m == 2 && n >= least_two_digit_n) return Multiple{two_digit_multiple(n)};
  return by_stepping(n, m);
}

}  // namespace stepbase

// libFuzzer's entry. $FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"
#include "tests/support/errors.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  static const auto target =
      stepbase::testing::fuzz_targets().at(name == nullptr ? "values" : name);
  stepbase::testing::error_of([&] { target({reinterpret_cast<const char*>(data), size}); });
  return 0;
}

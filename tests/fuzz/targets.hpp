// Each parser and decoder, as a function of any bytes. It may throw stepbase::Error, and aborts if
// a property fails. scripts/fuzz drives them with libFuzzer; the suite replays tests/fuzz/cases.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace stepbase::testing {

const std::map<std::string, void (*)(std::string_view bytes)>& fuzz_targets();

}  // namespace stepbase::testing

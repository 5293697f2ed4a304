// Spellings that are one edit apart. A text whose letters would run together, as the halves of two
// flags do, is no edit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzles/ladders/ladder_moves.hpp"

namespace stepbase {

// Each word that is this one less a letter, once: "aab" gives "ab" and "aa".
std::vector<std::string> with_a_letter_removed(std::string_view word);

// The steps between two words if every spelling were a word. Under `change` they have one length.
int least_steps(std::string_view from, std::string_view to, LadderMoves moves);

// The different letters of some words.
std::vector<std::string> alphabet_of(const std::vector<std::string>& words);

// Every word that one change, addition or removal makes, with those letters. Some come twice.
std::vector<std::string> edits_of(std::string_view word, const std::vector<std::string>& alphabet);

}  // namespace stepbase

#include "query/api/word_chooser.hpp"

#include <tuple>

#include "puzzles/ladders/word.hpp"

namespace stepbase {

WordList word_list_of(const std::vector<std::string>& words, const std::string& language) {
  WordList list(language);
  for (const std::string& word : words) list.add_text(word);
  return list;
}

Dictionary& WordChooser::choose(const LadderRules& rules) {
  if (rules.words && !rules.dictionary.empty()) {
    throw bad_input("give words or a dictionary, not both");
  }
  if (!rules.words && !rules.language.empty()) {
    throw bad_input("a language is only for a list of words");
  }
  Dictionary* dictionary = nullptr;
  if (!rules.words) {
    dictionary = rules.dictionary.empty() && chosen_ != nullptr
                     ? chosen_
                     : &dictionaries_.called(rules.dictionary);
  }
  if (rules.words || !rules.exclude.empty() || !rules.familiar.empty()) {
    dictionary = &made_for(rules, dictionary);
  }
  dictionary->use(rules.moves.value_or(moves_.value_or(dictionary->own_moves())));
  return *dictionary;
}

Dictionary& WordChooser::made_for(const LadderRules& rules, const Dictionary* from) {
  const auto lists_of = [](const LadderRules& of) {
    return std::tie(of.words, of.language, of.exclude, of.familiar);
  };
  if (made_ && made_->from == from && lists_of(made_->rules) == lists_of(rules)) {
    return made_->dictionary;
  }
  Dictionary dictionary =
      from != nullptr
          ? from->with_same_words()
          : Dictionary("the given words",
                       word_list_of(*rules.words,
                                    rules.language.empty() ? "" : language_code(rules.language)));
  dictionary.exclude(word_list_of(rules.exclude, dictionary.language()));
  dictionary.prefer(word_list_of(rules.familiar, dictionary.language()));
  return made_.emplace(Made{from, rules, std::move(dictionary)}).dictionary;
}

void WordChooser::use_stored(const std::string& name) { chosen_ = &dictionaries_.stored(name); }

void WordChooser::use_words(const std::vector<std::string>& words) {
  Dictionary dictionary("the given words", word_list_of(words, ""));
  made_.reset();
  chosen_ = &own_words_.emplace(std::move(dictionary));
}

}  // namespace stepbase

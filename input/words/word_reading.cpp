#include "input/words/word_reading.hpp"

#include "base/text.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

bool has_turkish_i(std::string_view entry) {
  const auto holds = [&](std::string_view part) { return entry.find(part) != std::string::npos; };
  return !is_ascii(entry) &&
         (holds("ı") || holds("İ") || holds("I\u0307") || holds("Ş") || holds("Ğ") || holds("ğ"));
}

// Which is ı in Turkish, and i elsewhere.
bool has_plain_capital_i(std::string_view entry) {
  for (auto at = entry.find('I'); at != std::string_view::npos; at = entry.find('I', at + 1)) {
    if (!entry.substr(at + 1).starts_with("\u0307")) return true;
  }
  return false;
}

// Large clean lists have a few odd entries.
bool is_common(std::uint64_t count, std::uint64_t entries) { return 200 * count > entries; }

}  // namespace

void require_list_entries(std::uint64_t count) {
  if (count > 20'000'000) throw bad_input("the list is past the limit of 20,000,000 entries");
}

bool is_comment(std::string_view line) {
  const auto begins = [text = trimmed(line)](auto... signs) {
    return (text.starts_with(signs) || ...);
  };
  return begins('#', "//", ';', "% ", "* ", "-- ", "```");
}

WordReading::WordReading(const std::string& path, WordFileOptions chosen)
    : options(std::move(chosen)), lines(path, options.text), list_(options.language) {}

void WordReading::for_each_line(bool begins_with_entry,
                                const std::function<void(std::string_view)>& take,
                                bool may_begin_empty) {
  const std::size_t length = begins_with_entry ? options.only_length : 0;
  // Whatever is cut from the end of such a line, it has too few letters or too many.
  const auto has_other_length = [length](std::string_view line) {
    if (line.empty() || !is_ascii_letter(line[0]) || line.size() == length) return false;
    return line.size() < length || (is_ascii({line.data(), length}) &&
                                    (is_ascii_letter(line[length]) || line[length] == '\''));
  };
  while (const std::optional<std::string_view> line = lines.next()) {
    if (is_comment(*line) &&
        !(may_begin_empty && line->starts_with(';') && !line->starts_with("; "))) {
      skip("comment line");
      notice_comment(*line);
    } else if (!trimmed(*line).empty()) {
      line_number_ = lines.line();
      take(line_ = *line);
    }
    if (length > 0) dropped_ += lines.drop_while(has_other_length);
  }
}

void WordReading::notice_comment(std::string_view line) {
  comment_signs_.emplace(trimmed(line).substr(0, 1));
}

std::string WordReading::whole_lines() const {
  return comment_signs_.empty() ? ".+" : formatted(R"(^\s*[^\s{}].*)", class_of(comment_signs_));
}

void WordReading::refuse(std::uint64_t line, std::string_view cause,
                         std::vector<Remedy> remedies) const {
  throw UnclearList(
      line == 0 ? bad_input("{}: {}", lines.name(), cause) : lines.error_at(line, cause),
      std::move(remedies));
}

std::string WordReading::whole_text(bool keeps_comments) {
  std::string text;
  lines.for_each([&](std::string_view line) {
    text_bytes_ = text.size() + line.size();
    if (text_bytes_ > max_line_bytes) throw bad_input("the text is past the limit of 64 MB");
    require_memory();
    text.append(keeps_comments || !is_comment(line) ? line : "").append("\n");
  });
  return text;
}

void WordReading::require_memory() const {
  if (2 * text_bytes_ + list_.peak_bytes() <= options.most_bytes) return;  // a string doubles
  throw CausedError(Cause::past_memory, bad_input("the list needs more memory than is available"));
}

void WordReading::keep(std::string_view entry) {
  const std::string word = normal_word(entry, options.language);
  const int length = length_of(word);
  require_list_entries(entries() - not_lowercase_);
  if (options.only_length != 0 && length != options.only_length) return;
  if (with_capital_i_.empty() && has_plain_capital_i(entry)) with_capital_i_ = entry;
  if ((word_bytes_ += word.size()) > 256 << 20) {
    throw bad_input("the words are past the limit of 256 MB");
  }
  require_memory();
  list_.add(word, length);
  if (firsts_.size() < 3) firsts_.push_back(excerpt(entry));
}

void WordReading::add(std::string_view entry) try {
  if ((entry = trimmed(entry)).empty()) return;
  ++entries_;
  // A cell of several lines has outlasted its first.
  if (punctuated_.add(entry, lines.line() == line_number_ ? line_ : "")) {
    if (punctuated_.count() == 1) first_punctuated_line_ = text_bytes_ > 0 ? 0 : lines.line();
    unseen_punctuated_ += is_ascii_letter(entry[0]) ? dropped_ / entries_ : 0;
  }
  turkish_entries_ += has_turkish_i(entry) ? 1 : 0;
  if (!options.lowercase_only || is_lowercase_word(entry)) return keep(entry);
  ++not_lowercase_;
} catch (const Error& error) {
  const Error at_entry = bad_input("{} entry {}: {}", lines.name(), entries_, error.what());
  throw CausedError(cause_of(error), text_bytes_ > 0 ? at_entry : lines.error(error.what()));
}

void WordReading::require_little_punctuation(const WordForm& form) const {
  if (form.is_exact || !options.column.empty() ||
      !is_common(punctuated_.count() + unseen_punctuated_, entries())) {
    return;
  }
  std::vector<Remedy> remedies;
  if (const auto remedy = punctuated_.remedy(comment_signs_, form.has_several_to_a_line)) {
    remedies.push_back(*remedy);
  }
  if (form.as_written) {
    remedies.push_back({form.as_written->setting, form.as_written->value, "keeps them"});
  }
  refuse(first_punctuated_line_,
         formatted("entries such as {} have quotes, brackets or other punctuation; take those out "
                   "if they are "
                   "no part of the words",
                   excerpt(punctuated_.first())),
         remedies);
}

void WordReading::require_clear_capitals() const {
  if (!options.language.empty() || with_capital_i_.empty() ||
      !is_common(turkish_entries_, entries())) {
    return;
  }
  refuse(0,
         formatted("the list has Turkish letters, so the I in {} could be ı or i",
                   excerpt(with_capital_i_)),
         {{"language", "tr", "reads it as ı"}, {"language", "en", "reads it as i"}});
}

WordList WordReading::finish(const WordForm& form) {
  std::string note = formatted("{}: {}", lines.name(), counted(list_.size(), "word"));
  if (options.only_length != 0) note += " of " + counted(options.only_length, "letter");
  if (!firsts_.empty()) note += formatted(" (first {})", joined(firsts_, ", "));
  note += formatted(", read as {}", form.name);
  for (const auto& [what, count] : skipped_) note += "; skipped " + counted(count, what);
  if (not_lowercase_ > 0) {
    note += formatted("; skipped {} with capitals or non-letters", with_commas(not_lowercase_));
  }
  if (entries() == not_lowercase_ && !options.may_be_empty) {
    throw CausedError(Cause::no_words, bad_input("{}", note));
  }
  require_little_punctuation(form);
  require_clear_capitals();
  options.text.note(note);
  return std::move(list_);
}

}  // namespace stepbase

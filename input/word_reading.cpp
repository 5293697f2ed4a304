#include "input/word_reading.hpp"

#include "base/text.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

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
    } else if (!trimmed(*line).empty()) {
      take(*line);
    }
    if (length > 0) dropped_ += lines.drop_while(has_other_length);
  }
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
  const auto holds = [&](std::string_view part) { return entry.find(part) != std::string::npos; };
  if (has_marks(entry)) {
    if (marked_.count++ == 0) marked_.first = entry;
    unseen_marks_ += is_ascii_letter(entry[0]) ? dropped_ / entries_ : 0;
  }
  const bool is_turkish = !is_ascii(entry) && (holds("ı") || holds("İ") || holds("I\u0307"));
  if (is_turkish && turkish_.count++ == 0) turkish_.first = entry;
  if (!options.lowercase_only || is_lowercase_word(entry)) return keep(entry);
  ++not_lowercase_;
} catch (const Error& error) {
  const Error at_entry = bad_input("{} entry {}: {}", lines.name(), entries_, error.what());
  throw CausedError(cause_of(error), text_bytes_ > 0 ? at_entry : lines.error(error.what()));
}

WordList WordReading::finish(std::string_view form) {
  std::string note = formatted("{}: {}", lines.name(), counted(list_.size(), "word"));
  if (options.only_length != 0) note += " of " + counted(options.only_length, "letter");
  if (!firsts_.empty()) note += formatted(" (first {})", joined(firsts_, ", "));
  note += formatted(", read as {}", form);
  for (const auto& [what, count] : skipped_) note += "; skipped " + counted(count, what);
  if (not_lowercase_ > 0) {
    note += formatted("; skipped {} with capitals or non-letters", with_commas(not_lowercase_));
  }
  if (entries() == not_lowercase_ && !options.may_be_empty) {
    throw CausedError(Cause::no_words, bad_input("{}", note));
  }
  const auto doubt_if_common = [&](Doubt kind, const char* what, const Tally& odd,
                                   std::uint64_t unseen) {
    if (200 * (odd.count + unseen) <= entries()) return;  // large clean lists have a few
    doubt(kind,
          formatted("{} in {} of its entries, such as {}", what, odd.count, excerpt(odd.first)));
  };
  const bool is_told = !options.pattern.empty() || !options.column.empty();
  if (!is_told) doubt_if_common(Doubt::marks, "quotes, brackets or marks", marked_, unseen_marks_);
  if (options.language.empty()) doubt_if_common(Doubt::turkish, "a Turkish ı or İ", turkish_, 0);
  options.text.note(note);
  for (const auto& [kind, cause] : doubts_) options.warn(kind, lines.name() + ": " + cause);
  return std::move(list_);
}

}  // namespace stepbase

#include "query/commands/setup.hpp"

#include <unistd.h>

#include "base/numbers.hpp"
#include "cli/advice.hpp"
#include "cli/terminal.hpp"
#include "cli/word_options.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

void require_options_for(const Arguments& arguments, std::string_view puzzle) {
  using Words = std::initializer_list<std::string_view>;
  const auto keep_to = [&](Words puzzles, Words options) {
    for (const std::string_view option : options) {
      if (arguments.has(option) && std::ranges::count(puzzles, puzzle) == 0) {
        throw bad_input("--{} is not for a {}", option, puzzle);
      }
    }
  };
  keep_to({"board"}, {"graph", "set", "no-mirrors", "metric", "like", "size", "walls"});
  keep_to({"ladder"}, {"words", "column", "pattern", "language", "lowercase-only", "dictionary",
                       "exclude", "familiar", "ends"});
  keep_to({"multiple"}, {"n", "m", "digits", "without", "base"});
  keep_to({"ladder", "multiple"}, {"length"});
  keep_to({"board", "ladder"}, {"steps", "moves", "target", "detour", "solutions", "one-solution",
                                "no-repeats", "path", "paths", "count", "hints"});
}

PuzzleType puzzle_type(const Arguments& arguments) {
  const PuzzleType type = puzzle_names.parse(arguments.operands[0]);
  require_options_for(arguments, arguments.operands[0]);
  return type;
}

Format format_of(const Arguments& arguments, Format usual) {
  return arguments.has("format") ? format_names.parse(arguments.text("format")) : usual;
}

bool wants_picture(const Arguments& arguments) {
  if (!arguments.has("format")) return false;
  require_choice("format", arguments.text("format"), {"text", "json", "csv", "svg"});
  if (arguments.text("format") != "svg") return false;
  for (const char* option : {"input", "count", "hints", "paths"}) {
    if (arguments.has(option)) {
      throw bad_input("--format svg draws one solution; leave out --{}", option);
    }
  }
  return true;
}

Lookup lookup_of(const Arguments& arguments) {
  arguments.forbid("live", {"no-live"});
  if (arguments.has("live")) return Lookup::live_only;
  return arguments.has("no-live") ? Lookup::table_only : Lookup::table_or_live;
}

SearchLimits limits_of(const Arguments& arguments) {
  SearchLimits limits{.threads = all_cores};
  if (arguments.has("seconds")) {
    limits.seconds = parse_seconds(arguments.text("seconds"), "--seconds");
  }
  if (arguments.has("memory")) limits.bytes = parse_bytes(arguments.text("memory"), "--memory");
  return limits;
}

Request request_of(const Arguments& arguments) {
  return {.path = arguments.has("path"),
          .count = arguments.has("count"),
          .hints = arguments.has("hints"),
          .paths = static_cast<std::uint64_t>(arguments.number("paths", {1, INT64_MAX}, 0))};
}

TextOptions input_options(const Arguments& arguments) {
  return {arguments.text("encoding"), arguments.notes(), flush_output};
}

Listing listing_of(const Arguments& arguments, std::string_view operands, std::size_t least) {
  if (arguments.has("input") && arguments.operands.empty()) return Listing::input_rows;
  if (!arguments.has("input") && arguments.operands.size() >= least) return Listing::single;
  throw bad_input("give {}, or else --input FILE; --help has examples", operands);
}

void BadRows::add(std::uint64_t line, const std::string& error) {
  if (count_++ > 0) return;
  first_line_ = line;
  first_error_ = error;
}

void BadRows::require_none(const LineReader& file) const {
  if (count_ == 0) return;
  throw file.error_at(
      first_line_,
      first_error_ +
          (count_ == 1 ? "" : formatted(" (and {})", counted(count_ - 1, "more bad row"))));
}

ExitCode answer_all(const Arguments& arguments, RowType type, Store* store, AnswerPrinter& printer,
                    const AnswerOne& answer, RowQueue* queue) {
  if (!arguments.has("input")) {
    const std::vector<std::string>& operands = arguments.operands;
    return answer(operands[0], operands.size() > 1 ? operands[1] : "") ? ExitCode::done
                                                                       : ExitCode::no;
  }
  // Taking the lock for each row would take six times as long. So it is held for a run of rows, but
  // not while the input, the output or a search keeps us waiting.
  constexpr std::uint64_t rows_in_a_run = 512;
  const auto let_writers_in = [store] {
    if (store != nullptr) store->pause();
  };
  BadRows bad_rows;
  const auto print_bad_row = [&](std::uint64_t line, const std::string& error) {
    printer.print_bad_row(line, error);
    bad_rows.add(line, error);
  };
  const RowQueue::TakeFailure take_failure = [&](std::uint64_t line, const Error& error) {
    if (error.kind() != Error::Kind::bad_input) throw prefixed("", error);
    print_bad_row(line, with_advice(error));
  };
  const auto catch_up = [&] {
    if (queue == nullptr || queue->is_empty()) return;
    let_writers_in();
    queue->finish(take_failure);
  };

  const BeforeOutput before_output(let_writers_in);
  TextOptions options = input_options(arguments);
  options.may_await_replies = true;
  options.before_wait = [&] {
    catch_up();
    let_writers_in();
    flush_output();
  };
  let_writers_in();
  QueryRows rows(arguments.text("input"), type, options);
  try {
    for (std::uint64_t count = 1; const std::optional<QueryRow> row = rows.next(); ++count) {
      if (count % rows_in_a_run == 0) let_writers_in();
      if (queue != nullptr && queue->is_full()) catch_up();
      if (queue != nullptr) queue->line = row->line;
      try {
        if (!row->error.empty()) throw bad_input("{}", row->error);
        answer(row->first, row->second);
      } catch (const Error& error) {
        catch_up();
        take_failure(row->line, error);
      }
    }
  } catch (const Error&) {
    catch_up();  // the rows before a fault in the file are answered
    throw;
  }
  catch_up();
  printer.finish();
  bad_rows.require_none(rows.file());
  return ExitCode::done;
}

std::vector<std::string> table_names(const Arguments& arguments, const Manifest& manifest) {
  for (const std::string& name : arguments.operands) {
    require_choice("table", name, manifest.names());
  }
  return arguments.operands.empty() ? manifest.names() : arguments.operands;
}

RowType row_type_of(const Dictionary& dictionary) {
  return dictionary.moves() == LadderMoves::edit ? RowType::words_of_any_lengths : RowType::words;
}

bool expects_database(const Arguments& arguments) {
  return arguments.named_database() || lookup_of(arguments) == Lookup::table_only ||
         access(arguments.database().c_str(), F_OK) == 0;
}

std::unique_ptr<Store> open_store(const Arguments& arguments, Store::Lock lock) {
  auto store = std::make_unique<Store>(arguments.database(), lock, arguments.notes());
  if (const std::optional<Shard> shard = store->manifest.shard) {
    arguments.notes()(formatted("{} is shard {}/{}, and holds no table until it is merged",
                                arguments.database(), shard->index, shard->count));
  }
  return store;
}

Answers open_answers(const Arguments& arguments, PuzzleType type) {
  const Lookup lookup = lookup_of(arguments);
  const bool needs_words = type == PuzzleType::ladder && !arguments.has("words");
  std::unique_ptr<Store> store;
  if (expects_database(arguments) || arguments.has("dictionary")) {
    existing_database(arguments.database());
    const bool reads_many_rows = arguments.has("input") && type != PuzzleType::ladder;
    if (lookup != Lookup::live_only || needs_words) {
      store =
          open_store(arguments, reads_many_rows ? Store::Lock::held : Store::Lock::for_each_read);
    }
  }
  return Answers(std::move(store), lookup, limits_of(arguments));
}

namespace {

const Arguments& with_one_list(const Arguments& arguments) {
  arguments.forbid("words", {"dictionary"});
  for (const char* option : {"column", "pattern", "language", "lowercase-only"}) {
    arguments.require(option, "words");
  }
  if (arguments.has("words") && arguments.has("no-live")) {
    throw storage_error("--no-live asks for a stored dictionary, and --words is a file");
  }
  require_one_standard_input(arguments, arguments.text("words"));
  return arguments;
}

}  // namespace

ChosenWords::ChosenWords(const Arguments& arguments, int only_length)
    : answers_(open_answers(with_one_list(arguments), PuzzleType::ladder)) {
  const LadderMoves moves = ladder_moves_names.parse(arguments.text("moves", "change"));
  if (arguments.has("words")) {
    WordFileOptions options = word_file_options(arguments);
    options.only_length = moves == LadderMoves::edit ? any_length : only_length;
    dictionary_ = &from_file_.emplace(arguments.text("words"),
                                      read_word_file(arguments.text("words"), options));
  } else if (arguments.has("dictionary")) {
    dictionary_ = &answers_.dictionaries.stored(arguments.text("dictionary"));
  } else {
    dictionary_ = &answers_.dictionaries.usual();
    const Manifest& manifest = answers_.tables.manifest();
    if (manifest.all<DictionaryEntry>().size() > 1 &&
        manifest.find<DictionaryEntry>(english_name) == nullptr) {
      arguments.notes()(
          formatted("using {}, as no stored dictionary is \"english\"; --dictionary names one",
                    dictionary_->name()));
    }
  }
  if (arguments.has("moves")) dictionary_->use(moves);
  dictionary_->exclude(side_lists(arguments, "exclude", dictionary_->language()));
  dictionary_->prefer(side_lists(arguments, "familiar", dictionary_->language()));
}

}  // namespace stepbase

// The module stepbase._native: the C++ API under its own names. The package in stepbase/ gives it
// Python's manners.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include "stepbase/stepbase.hpp"

namespace py = pybind11;
using py::literals::operator""_a;

namespace stepbase {
namespace {

using Texts = std::vector<std::string>;
using Text = std::optional<std::string>;
using Bounds = std::optional<Interval>;
using CellArray = py::array_t<std::uint8_t, py::array::c_style>;
using WithoutGil = py::call_guard<py::gil_scoped_release>;

// Runs any signal handlers that are due. If one raises, as Ctrl-C's does, its exception stays set
// for `raise_as_python`. Only the main thread has handlers.
bool has_been_interrupted() {
  if (gettid() != getpid()) return false;
  const py::gil_scoped_acquire gil;
  return PyErr_CheckSignals() != 0;
}

void raise_as_python(std::exception_ptr failure) {
  try {
    if (failure) std::rethrow_exception(std::move(failure));
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::stopped) return;
    const char* type = error.kind() == Error::Kind::bad_input ? "InputError" : "StorageError";
    py::set_error(py::module_::import("stepbase._errors").attr(type), error.what());
  }
}

// The array takes over the values' memory.
template <typename Value>
py::array_t<Value> array_of(std::vector<Value> values, std::vector<py::ssize_t> shape) {
  auto owned = std::make_unique<std::vector<Value>>(std::move(values));
  const py::capsule owner(owned.get(),
                          [](void* held) { delete static_cast<std::vector<Value>*>(held); });
  return py::array_t<Value>(std::move(shape), owned.release()->data(), owner);
}

template <typename Value>
py::array_t<Value> array_of(std::vector<Value> values) {
  const py::ssize_t size = std::ssize(values);
  return array_of(std::move(values), {size});
}

py::array_t<std::uint8_t> array_of(BoardArray boards) {
  const py::ssize_t count = std::ssize(boards.cells) / std::max(1, boards.rows * boards.columns);
  return array_of(std::move(boards.cells), {count, boards.rows, boards.columns});
}

BoardArray boards_of(const CellArray& cells) {
  return {static_cast<int>(cells.shape(1)),
          static_cast<int>(cells.shape(2)),
          {cells.data(), cells.data() + cells.size()}};
}

BoardList list_of(const py::object& boards) {
  if (py::isinstance<py::array>(boards)) return boards_of(boards.cast<CellArray>());
  return boards.cast<Texts>();
}

template <typename Call>
auto without_gil(Call call) {
  const py::gil_scoped_release released;
  return call();
}

void add_inputs(py::module_& module) {
  py::enum_<LadderMoves>(module, "LadderMoves")
      .value("change", LadderMoves::change)
      .value("edit", LadderMoves::edit);
  py::class_<Interval>(module, "Interval").def(py::init<std::int64_t, std::int64_t>());
  py::class_<BoardRules>(module, "BoardRules")
      .def(py::init<std::string, std::string>(), "moves"_a, "graph"_a);
  py::class_<LadderRules>(module, "LadderRules")
      .def(py::init<std::string, std::optional<Texts>, std::string, std::optional<LadderMoves>,
                    Texts, Texts>(),
           "dictionary"_a, "words"_a, "language"_a, "moves"_a, "exclude"_a, "familiar"_a);
  py::class_<MultipleRules>(module, "MultipleRules")
      .def(py::init<Text, Text, std::int64_t>(), "digits"_a, "without"_a, "base"_a);
  py::class_<Details>(module, "Details")
      .def(py::init<bool, bool, bool, std::uint64_t>(), "path"_a, "hints"_a, "count"_a, "paths"_a)
      .def_readonly("path", &Details::path)
      .def_readonly("hints", &Details::hints)
      .def_readonly("count", &Details::count)
      .def_readonly("paths", &Details::paths);
  py::class_<SampleOptions>(module, "SampleOptions")
      .def(py::init<Interval, bool, std::int64_t, std::int64_t, Bounds, Bounds, bool, Details>(),
           "steps"_a, "farthest"_a, "number"_a, "seed"_a, "solutions"_a, "detour"_a, "no_repeats"_a,
           "details"_a);
  py::class_<BoardsToSample>(module, "BoardsToSample")
      .def(py::init<Text, Text, Text, std::optional<std::pair<int, int>>, Bounds, bool>(), "set"_a,
           "target"_a, "like"_a, "size"_a, "walls"_a, "no_mirrors"_a);
  py::class_<LaddersToSample>(module, "LaddersToSample")
      .def(py::init<Bounds, Text, std::optional<Texts>>(), "length"_a, "target"_a, "ends"_a);
  py::class_<MultiplesToSample>(module, "MultiplesToSample")
      .def(py::init<Interval, Bounds>(), "n"_a, "m"_a);
  py::class_<WordListFormat>(module, "WordListFormat")
      .def(py::init<std::string, std::string, std::string, std::string, bool>(), "column"_a,
           "pattern"_a, "language"_a, "encoding"_a, "lowercase_only"_a);
}

template <typename Item>
void add_sample(py::module_& module, const char* name) {
  py::class_<Sample<Item>>(module, name)
      .def_readonly("items", &Sample<Item>::items)
      .def_readonly("notes", &Sample<Item>::notes);
}

void add_results(py::module_& module) {
  py::enum_<Via>(module, "Via")
      .value("table", Via::table)
      .value("live", Via::live)
      .value("patterns", Via::patterns);
  py::class_<Hint>(module, "Hint")
      .def_readonly("state", &Hint::state)
      .def_readonly("steps", &Hint::steps);
  py::class_<FullAnswer>(module, "FullAnswer")
      .def_readonly("source", &FullAnswer::source)
      .def_readonly("target", &FullAnswer::target)
      .def_readonly("steps", &FullAnswer::steps)
      .def_readonly("via", &FullAnswer::via)
      .def_readonly("path", &FullAnswer::path)
      .def_readonly("slides", &FullAnswer::slides)
      .def_readonly("count", &FullAnswer::count)
      .def_readonly("hints", &FullAnswer::hints)
      .def_readonly("paths", &FullAnswer::paths)
      .def_readonly("detour", &FullAnswer::detour);
  py::class_<FoundMultiple>(module, "FoundMultiple")
      .def_readonly("n", &FoundMultiple::n)
      .def_readonly("m", &FoundMultiple::m)
      .def_readonly("digits", &FoundMultiple::digits);
  add_sample<FullAnswer>(module, "PairSample");
  add_sample<FoundMultiple>(module, "MultipleSample");
}

Tablebase open(const Text& path, bool live, double seconds, std::uint64_t bytes) {
  return without_gil([&] {
    return Tablebase(
        path,
        {.live = live, .seconds = seconds, .bytes = bytes, .should_stop = has_been_interrupted});
  });
}

py::array steps(const Tablebase& base, const py::object& sources, const py::object& targets,
                const BoardRules& rules) {
  const BoardList from = list_of(sources);
  const std::optional<BoardList> to =
      targets.is_none() ? std::nullopt : std::optional(list_of(targets));
  return array_of(without_gil([&] { return base.steps(from, to, rules); }));
}

py::tuple matrix(const Tablebase& base, const std::string& set) {
  StepsMatrix found = without_gil([&] { return base.matrix(set); });
  const py::array boards = array_of(std::move(found.boards));
  return py::make_tuple(boards,
                        array_of(std::move(found.steps), {boards.shape(0), boards.shape(0)}));
}

py::tuple draw(const Tablebase& base, const std::string& goal, std::int64_t number,
               std::int64_t seed, Interval wanted, const BoardRules& rules) {
  DrawnBoards drawn = without_gil([&] { return base.draw(goal, number, seed, wanted, rules); });
  return py::make_tuple(array_of(std::move(drawn.boards)), array_of(std::move(drawn.steps)));
}

void add_functions(py::module_& module) {
  py::class_<Tablebase>(module, "Tablebase")
      .def(py::init(&open))
      .def("solve_board", &Tablebase::solve_board, WithoutGil())
      .def("solve_ladder", &Tablebase::solve_ladder, WithoutGil())
      .def("solve_multiple", &Tablebase::solve_multiple, WithoutGil())
      .def("board_targets", &Tablebase::board_targets, WithoutGil())
      .def("ladder_targets", &Tablebase::ladder_targets, WithoutGil())
      .def("sample_boards", &Tablebase::sample_boards, WithoutGil())
      .def("sample_ladders", &Tablebase::sample_ladders, WithoutGil())
      .def("sample_multiples", &Tablebase::sample_multiples, WithoutGil())
      .def("table_names", &Tablebase::table_names, WithoutGil())
      .def("histogram", &Tablebase::histogram, WithoutGil())
      .def("board_svg", &Tablebase::board_svg, WithoutGil())
      .def("steps", steps)
      .def("matrix", matrix)
      .def("draw", draw);
  module.def("ladder_svg", ladder_svg)
      .def("read_word_list", read_word_list, WithoutGil())
      .def("array_of_boards", [](const Texts& boards) { return array_of(array_of_boards(boards)); })
      .def("spellings_of", [](const CellArray& cells) { return spellings_of(boards_of(cells)); });
}

}  // namespace
}  // namespace stepbase

PYBIND11_MODULE(_native, module) {
  py::register_local_exception_translator(stepbase::raise_as_python);
  stepbase::add_inputs(module);
  stepbase::add_results(module);
  stepbase::add_functions(module);
}
